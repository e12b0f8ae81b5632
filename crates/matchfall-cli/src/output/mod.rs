//! Prints the program's output. The views that other crates also need are in `matchfall-view`.

mod findings;
pub mod import;
pub mod stderr;
pub mod verdict;

use std::io::{self, BufWriter, Write};

/// Calls `write` with buffered standard output. Colours are removed if the output is not a terminal, or if `NO_COLOR`
/// is set.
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

/// Prints a JSON list in which each entry is a result or an error, with nothing around it.
pub fn print_json_results(
    results: &[Result<impl serde::Serialize, impl serde::Serialize>],
) -> io::Result<()> {
    let entries = results.iter().map(|result| match result {
        Ok(value) => serde_json::value::to_raw_value(value),
        Err(error) => serde_json::value::to_raw_value(error),
    });
    print_json(&entries.collect::<Result<Vec<_>, _>>()?)
}
