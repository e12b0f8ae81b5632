//! Results as a person reads them.

pub mod chain;
mod colour;
pub mod grid;
pub mod import;
pub mod lesson;
pub mod level;
pub mod panels;
pub mod playtest;
pub mod question;
pub mod transcript;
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

/// The width of prose, which is comfortable to read and fits the usual terminal.
const PAGE_WIDTH: usize = 80;

/// Wraps a text, with `start` before its first line and as many spaces before the others.
pub fn wrap(start: &str, text: &str, width: usize) -> Vec<String> {
    let indent = " ".repeat(start.chars().count());
    let options = textwrap::Options::new(width).initial_indent(start).subsequent_indent(&indent);
    let lines = textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

fn paragraph(out: &mut dyn Write, start: &str, text: &str) -> io::Result<()> {
    wrap(start, text, PAGE_WIDTH).iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn numbered(out: &mut dyn Write, steps: &[String]) -> io::Result<()> {
    (1..).zip(steps).try_for_each(|(number, step)| paragraph(out, &format!("{number:>3}. "), step))
}
