//! Tables with one row for each level.

use std::io::{self, Write};
use std::path::Path;

use anstream::adapter::strip_str;
use matchfall::internal::terminal_safe;
use unicode_width::UnicodeWidthStr;

use super::style::{FAINT, STRONG};

pub const NAME_WIDTH: usize = 28;
pub const BAR_WIDTH: usize = 10;

/// Writes each column as wide as its widest cell. A column with no text is left out. The cells must be safe to print.
pub fn write_table(
    out: &mut dyn Write,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let rows = Vec::from_iter(rows);
    let width = |cell: &str| strip_str(cell).map(UnicodeWidthStr::width).sum::<usize>();
    let column = |(index, heading): (usize, &&str)| {
        let widest = rows.iter().filter_map(|row| row.get(index)).map(|cell| width(cell)).max()?;
        (widest > 0).then_some((index, widest.max(heading.len())))
    };
    let columns = Vec::from_iter(headings.iter().enumerate().filter_map(column));
    let line = |cells: &[&str]| {
        let pad = |&(index, size): &(usize, usize)| {
            cells.get(index).map(|cell| format!("{cell}{}", " ".repeat(size - width(cell))))
        };
        Vec::from_iter(columns.iter().filter_map(pad)).join("  ").trim_end().to_owned()
    };
    writeln!(out, "{STRONG}{}{STRONG:#}", line(headings))?;
    rows.iter().try_for_each(|row| writeln!(out, "{}", line(&Vec::from_iter(row.iter().map(String::as_str)))))
}

pub fn bar(share: f64) -> String {
    let filled = ((share * BAR_WIDTH as f64).round() as usize).min(BAR_WIDTH);
    format!("{}{FAINT}{}{FAINT:#}", "█".repeat(filled), "·".repeat(BAR_WIDTH - filled))
}

/// The name of a level's file, followed by the level's own name unless the file name already ends with it. It is
/// shortened to `NAME_WIDTH` columns.
pub fn name_cell(file: &str, name: &str) -> String {
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let letters =
        |text: &str| text.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "");
    shorten(&if letters(&stem).ends_with(&letters(name)) { stem.into() } else { format!("{stem} {name}") })
}

pub fn shorten(name: &str) -> String {
    let mut name = String::from_iter(terminal_safe(name).chars().take(2 * NAME_WIDTH));
    if name.width() > NAME_WIDTH {
        while name.width() >= NAME_WIDTH {
            name.pop();
        }
        name.push('…');
    }
    name
}
