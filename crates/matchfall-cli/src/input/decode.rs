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
            if length == 0 || (!self.after_return && memchr::memchr(b'\r', &buffer[..length]).is_none()) {
                return Ok(length);
            }
            let mut kept = 0;
            for index in 0..length {
                let byte = buffer[index];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.after_return && byte == b'\n'));
                self.after_return = byte == b'\r';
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

/// The bytes as text, or a message with the place of the first that is not, counting from `first_line`.
pub fn as_text(bytes: &[u8], first_line: usize) -> Result<&str, String> {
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
    Err(format!(
        "line {line}, column {column}: found the byte 0x{:02X}, expected text in UTF-8, or in UTF-16 with a byte-order mark{advice}",
        bytes[place]
    ))
}
