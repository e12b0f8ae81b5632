//! Decodes bytes as text. It handles byte-order marks, UTF-16 and all three kinds of line end, and detects binary
//! files.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Turns UTF-16 with a byte-order mark into UTF-8, and every line end into a line feed.
pub fn decode(bytes: impl Read) -> impl Read {
    let inner = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    LineEndNormaliser { inner, after_carriage_return: false }
}

/// A reader that replaces each `\r\n` and each lone `\r` with `\n`.
struct LineEndNormaliser<R> {
    inner: R,
    /// Whether the previous read ended in `\r`. If so, a `\n` at the start of the next read is dropped.
    after_carriage_return: bool,
}

impl<R: Read> Read for LineEndNormaliser<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.inner.read(buffer)?;
            if length == 0 {
                return Ok(0);
            }
            let mut read_position = usize::from(self.after_carriage_return && buffer[0] == b'\n');
            self.after_carriage_return = buffer[length - 1] == b'\r';
            let mut write_position = 0;
            while read_position < length {
                let end = memchr::memchr(b'\r', &buffer[read_position..length])
                    .map_or(length, |index| read_position + index + 1);
                let ends_in_carriage_return = buffer[end - 1] == b'\r';
                if write_position != read_position {
                    buffer.copy_within(read_position..end, write_position);
                }
                write_position += end - read_position;
                if ends_in_carriage_return {
                    buffer[write_position - 1] = b'\n';
                }
                read_position = end + usize::from(end < length && buffer[end] == b'\n');
            }
            // Returning no bytes would mean the end of the input.
            if write_position > 0 {
                return Ok(write_position);
            }
        }
    }
}

/// Removes the last character from the first bytes of a UTF-8 stream, because that character may be incomplete.
pub fn without_last_character(bytes: &[u8]) -> &[u8] {
    let is_continuation = |byte: &&u8| **byte & 0xc0 == 0x80;
    &bytes[..bytes.len().saturating_sub(1 + bytes.iter().rev().take(3).take_while(is_continuation).count())]
}

/// A byte that cannot be part of a text.
#[derive(Debug, thiserror::Error)]
#[error(
    "line {line}, column {column}: found the byte 0x{byte:02X}, expected text in UTF-8, or in UTF-16 with a \
     byte-order mark{advice}"
)]
pub struct NotTextError {
    line: usize,
    column: usize,
    byte: u8,
    advice: &'static str,
}

/// Checks that the bytes are UTF-8 with no NUL. `first_line` is the line number of the first byte, for the error.
pub fn as_text(bytes: &[u8], first_line: usize) -> Result<&str, NotTextError> {
    let first_nul = memchr::memchr(0, bytes);
    let error_offset = match (str::from_utf8(&bytes[..first_nul.unwrap_or(bytes.len())]), first_nul) {
        (Ok(text), None) => return Ok(text),
        (Ok(text), Some(_)) => text.len(),
        (Err(error), _) => error.valid_up_to(),
    };
    let before = String::from_utf8_lossy(&bytes[..error_offset]);
    let line = first_line + before.matches('\n').count();
    let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
    let advice = match bytes[error_offset] {
        _ if bytes.starts_with(b"PK\x03\x04") => " (save a workbook as CSV first)",
        0 => "",
        _ => " (save the file as UTF-8, which Excel calls \"CSV UTF-8\")",
    };
    Err(NotTextError { line, column, byte: bytes[error_offset], advice })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_become_line_feeds_wherever_a_read_ends() {
        let text = "\r\nab\r\n\r\r\nc\n\rd\r";
        for split in 0..=text.len() {
            let (start, end) = text.as_bytes().split_at(split);
            let read = io::read_to_string(LineEndNormaliser {
                inner: start.chain(end),
                after_carriage_return: false,
            });
            assert_eq!(read.unwrap(), "\nab\n\n\nc\n\nd\n", "split at {split}");
        }
    }
}
