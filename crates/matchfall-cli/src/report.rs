//! Errors and notes on standard error, with the flags that they suggest.

use std::io::Write;
use std::path::Path;

use anstyle::{AnsiColor, Style};
use matchfall::text::{Cells, Note, ReadError, Reading};
pub use matchfall_learn::words::count;
use unicode_width::UnicodeWidthStr;

pub fn error(message: &str) {
    print(AnsiColor::Red, "error", message);
}

pub fn note(message: &str) {
    print(AnsiColor::Cyan, "note", message);
}

fn print(colour: AnsiColor, label: &str, message: &str) {
    line(&labelled(colour, label, message));
}

pub fn labelled(colour: AnsiColor, label: &str, message: &str) -> String {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{label}:{style:#} {message}")
}

pub fn line(text: &str) {
    // With standard error closed, there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Users' text with nothing in it that a terminal would obey, character for character.
pub fn harmless(text: &str) -> String {
    let is_hidden = |character: char| {
        character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace('\t', " ").replace(is_hidden, "\u{fffd}")
}

pub fn name_of(path: &Path) -> String {
    harmless(&path.to_string_lossy())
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
pub fn show_error(error: &ReadError, text: &str) -> String {
    const AROUND: usize = 36;
    let batch = if error.is_second_input() { " (--batch reads one a line)" } else { "" };
    let description = describe_error(error, 1) + batch;
    let line = text.split('\n').nth(error.line() - 1).unwrap_or_default();
    if line.trim().is_empty() {
        return description;
    }
    let skipped = (error.column() - 1).saturating_sub(AROUND);
    let mut characters = line.chars().skip(skipped);
    let mut take = |count| harmless(&characters.by_ref().take(count).collect::<String>());
    let before = [if skipped > 0 { "…" } else { "" }, &take(error.column() - 1 - skipped)].concat();
    let after = take(AROUND) + if take(1).is_empty() { "" } else { "…" };
    format!("{description}\n  {before}{after}\n  {}^", " ".repeat(before.width()))
}
