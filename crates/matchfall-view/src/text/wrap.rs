//! Wraps prose to the width of a terminal.

use std::io::{self, Write};

/// The width of prose, which is comfortable to read and fits the usual terminal.
pub const PAGE_WIDTH: usize = 80;

/// Wraps a text, with `start` before its first line and as many spaces before the others.
pub fn wrap(start: &str, text: &str, width: usize) -> Vec<String> {
    let indent = " ".repeat(start.chars().count());
    let options = textwrap::Options::new(width).initial_indent(start).subsequent_indent(&indent);
    let lines = textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

pub fn paragraph(out: &mut dyn Write, start: &str, text: &str) -> io::Result<()> {
    wrap(start, text, PAGE_WIDTH).iter().try_for_each(|line| writeln!(out, "{line}"))
}

pub fn numbered(out: &mut dyn Write, steps: &[String]) -> io::Result<()> {
    (1..).zip(steps).try_for_each(|(number, step)| paragraph(out, &format!("{number:>3}. "), step))
}
