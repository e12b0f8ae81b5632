//! Bytes to text: byte-order marks, UTF-16, line ends and binary files.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Turns UTF-16 with a byte-order mark into UTF-8, and every line end into a line feed.
pub fn decode(bytes: impl Read) -> impl Read {
    let inner = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    LineFeeds { inner, after_return: false }
}

struct LineFeeds<R> {
    inner: R,
    after_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.inner.read(buffer)?;
            if length == 0 {
                return Ok(0);
            }
            let mut next = usize::from(self.after_return && buffer[0] == b'\n');
            self.after_return = buffer[length - 1] == b'\r';
            let mut kept = 0;
            while next < length {
                let end =
                    memchr::memchr(b'\r', &buffer[next..length]).map_or(length, |index| next + index + 1);
                let is_return = buffer[end - 1] == b'\r';
                if kept != next {
                    buffer.copy_within(next..end, kept);
                }
                kept += end - next;
                if is_return {
                    buffer[kept - 1] = b'\n';
                }
                next = end + usize::from(end < length && buffer[end] == b'\n');
            }
            // Returning no bytes would mean the end of the input.
            if kept > 0 {
                return Ok(kept);
            }
        }
    }
}

/// The start of a stream without its last character, which may be cut in two.
pub fn whole_characters(bytes: &[u8]) -> &[u8] {
    let is_continuation = |byte: &&u8| **byte & 0xc0 == 0x80;
    &bytes[..bytes.len().saturating_sub(1 + bytes.iter().rev().take(3).take_while(is_continuation).count())]
}

/// A byte that cannot be part of a text.
#[derive(Debug, thiserror::Error)]
#[error(
    "line {line}, column {column}: found the byte 0x{byte:02X}, expected text in UTF-8, or in UTF-16 with a byte-order mark{advice}"
)]
pub struct NotText {
    line: usize,
    column: usize,
    byte: u8,
    advice: &'static str,
}

/// The bytes as text. An error counts lines from `first_line`.
pub fn as_text(bytes: &[u8], first_line: usize) -> Result<&str, NotText> {
    let zero = memchr::memchr(0, bytes);
    let place = match (str::from_utf8(&bytes[..zero.unwrap_or(bytes.len())]), zero) {
        (Ok(text), None) => return Ok(text),
        (Ok(text), Some(_)) => text.len(),
        (Err(error), _) => error.valid_up_to(),
    };
    let before = String::from_utf8_lossy(&bytes[..place]);
    let line = first_line + before.matches('\n').count();
    let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
    let advice = if bytes.starts_with(b"PK\x03\x04") { " (save a workbook as CSV first)" } else { "" };
    Err(NotText { line, column, byte: bytes[place], advice })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_become_line_feeds_wherever_a_read_ends() {
        let text = "\r\nab\r\n\r\r\nc\n\rd\r";
        for cut in 0..=text.len() {
            let (start, end) = text.as_bytes().split_at(cut);
            let read = io::read_to_string(LineFeeds { inner: start.chain(end), after_return: false });
            assert_eq!(read.unwrap(), "\nab\n\n\nc\n\nd\n", "cut at {cut}");
        }
    }
}
