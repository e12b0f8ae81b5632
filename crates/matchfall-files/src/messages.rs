//! The readers' errors and notes as messages, each with the flag that gives another reading.

use std::path::Path;

use matchfall::internal::terminal_safe;
use matchfall::text::{Cells, Note, ReadError, Reading};
use unicode_width::UnicodeWidthStr;

/// A path that is safe to print.
pub fn display_path(path: &Path) -> String {
    terminal_safe(&path.to_string_lossy())
}

fn advice(reading: Option<Reading>) -> String {
    let advice = match reading {
        Some(Reading::SkipLines(lines)) => {
            &format!("--skip-lines {lines} starts the data at line {}", lines + 1)
        }
        Some(Reading::SkipColumns(columns)) => {
            &format!("--skip-columns {columns} starts the grid at column {}", columns + 1)
        }
        Some(Reading::Cells(Cells::Chars)) => "--cells chars takes each character for a tile",
        Some(Reading::Cells(Cells::Numbers)) => "--cells numbers takes only whole numbers for tiles",
        Some(Reading::Cells(Cells::Words)) => "--cells words takes any word for a tile",
        Some(Reading::NoComments) => "--no-comments reads such lines as data",
        Some(Reading::KeepBlanks) => "--keep-blanks reads them as empty cells",
        Some(Reading::Unlimited) => "`matchfall zuma --unlimited` needs no hand, and \"\" is an empty one",
        _ => return String::new(),
    };
    format!(" ({advice})")
}

pub fn describe_note(note: &Note) -> String {
    format!("{note}{}", advice(note.other_reading()))
}

/// An error on one line, as if its text had started at `first_line`.
pub fn describe_error(error: &ReadError, first_line: usize) -> String {
    let (line, column) = (first_line + error.line() - 1, error.column());
    format!("line {line}, column {column}: {}{}", error.message(), advice(error.other_reading()))
}

/// An error with the line that it is in, and a mark under its place.
pub fn error_with_excerpt(error: &ReadError, text: &str) -> String {
    const AROUND: usize = 36;
    let batch = if error.is_second_input() { " (--batch reads one a line)" } else { "" };
    let description = describe_error(error, 1) + batch;
    let line = text.split('\n').nth(error.line() - 1).unwrap_or_default();
    if line.trim().is_empty() {
        return description;
    }
    let skipped = (error.column() - 1).saturating_sub(AROUND);
    let mut characters = line.chars().skip(skipped);
    let mut take = |count| terminal_safe(&characters.by_ref().take(count).collect::<String>());
    let before = [if skipped > 0 { "…" } else { "" }, &take(error.column() - 1 - skipped)].concat();
    let after = take(AROUND) + if take(1).is_empty() { "" } else { "…" };
    format!("{description}\n  {before}{after}\n  {}^", " ".repeat(before.width()))
}
