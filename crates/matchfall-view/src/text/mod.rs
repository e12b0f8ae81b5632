//! Results as text for a terminal. The text has ANSI styles, which the caller removes where they are not wanted.

pub mod balance;
pub mod chain;
pub mod comparison;
pub mod grid;
pub mod lesson;
pub mod level;
pub mod panels;
pub mod playtest;
pub mod question;
pub mod style;
pub mod table;
pub mod transcript;
pub mod wrap;

use std::io::{self, Write};

/// Collects what `write` writes, without the final line feed. The styles stay only if `is_coloured`.
pub fn to_string(is_coloured: bool, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory cannot fail");
    let styled = String::from_utf8_lossy(bytes.trim_ascii_end());
    if is_coloured { styled.into() } else { anstream::adapter::strip_str(&styled).to_string() }
}
