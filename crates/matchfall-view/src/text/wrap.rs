//! Wraps prose to the width of a terminal.

use std::io::{self, Write};

/// The width of wrapped text. It is comfortable to read, and fits a standard terminal.
pub const PAGE_WIDTH: usize = 80;

/// Wraps text. `prefix` starts the first line, and the other lines are indented to line up with it.
pub fn wrap(prefix: &str, text: &str, width: usize) -> Vec<String> {
    let indent = " ".repeat(prefix.chars().count());
    let options = textwrap::Options::new(width).initial_indent(prefix).subsequent_indent(&indent);
    let lines = textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

pub fn write_paragraph(out: &mut dyn Write, prefix: &str, text: &str) -> io::Result<()> {
    for line in wrap(prefix, text, PAGE_WIDTH) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

pub fn write_numbered_list(out: &mut dyn Write, steps: &[String]) -> io::Result<()> {
    for (number, step) in (1..).zip(steps) {
        write_paragraph(out, &format!("{number:>3}. "), step)?;
    }
    Ok(())
}
