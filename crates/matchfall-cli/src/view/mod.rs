//! Results as a person reads them.

pub mod chain;
mod colour;
pub mod grid;

use std::io::{self, BufWriter, Write};

/// Gives `write` standard output, which drops colours where they are not wanted: in a pipe, or with NO_COLOR.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    write(&mut out)?;
    out.flush()
}
