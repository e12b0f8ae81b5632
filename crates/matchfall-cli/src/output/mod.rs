//! What the program prints. The views that other crates need too are in `matchfall-view`.

pub mod import;
pub mod stderr;
pub mod verdict;

use std::io::{self, BufWriter, Write};

/// Gives `write` standard output, which drops colours where they are not wanted: in a pipe, or with NO_COLOR.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    write(&mut out)?;
    out.flush()
}

pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    print(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}
