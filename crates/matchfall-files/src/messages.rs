//! Formats the errors and notes of the input readers. Where a flag would make the program read the input in another
//! way, the message names that flag.

use std::path::Path;

use matchfall::internal::terminal_safe;
use matchfall::text::{Cells, Note, ReadError, Reading};
use unicode_width::UnicodeWidthStr;

/// A path that is safe to print.
pub fn display_path(path: &Path) -> String {
    terminal_safe(&path.to_string_lossy())
}

/// Names the flags that select the readings, in brackets. The result is empty if no flag does.
fn flag_advice(readings: &[Reading]) -> String {
    let advice: Vec<String> = readings.iter().filter_map(|&reading| describe_flag(reading)).collect();
    if advice.is_empty() { String::new() } else { format!(" ({})", advice.join("; ")) }
}

fn describe_flag(reading: Reading) -> Option<String> {
    let advice = match reading {
        Reading::SkipLines(lines) => &format!("--skip-lines {lines} starts the data at line {}", lines + 1),
        Reading::SkipColumns(columns) => {
            &format!("--skip-columns {columns} starts the grid at column {}", columns + 1)
        }
        Reading::Cells(Cells::Chars) => "--cells chars reads each character as a tile or ball",
        Reading::Cells(Cells::Numbers) => "--cells numbers accepts only whole numbers as tiles",
        Reading::Cells(Cells::Words) => "--cells words accepts any word as one tile or ball",
        Reading::NoComments => "--no-comments reads such lines as data",
        Reading::KeepBlanks => "--keep-blanks reads them as empty cells",
        Reading::Unlimited => "`matchfall zuma --unlimited` needs no hand, and \"\" is an empty hand",
        _ => return None,
    };
    Some(advice.to_owned())
}

pub fn describe_note(note: &Note) -> String {
    format!("{note}{}", flag_advice(note.other_reading().as_slice()))
}

/// Formats an error on one line. `first_line` is the line number at which the parsed text starts in its file.
pub fn describe_error(error: &ReadError, first_line: usize) -> String {
    let line = first_line + error.line() - 1;
    let column = error.column();
    format!("line {line}, column {column}: {}{}", error.message(), flag_advice(error.other_readings()))
}

/// Formats an error, followed by the line of `text` that has the error and a `^` under the position.
pub fn error_with_excerpt(error: &ReadError, text: &str) -> String {
    const CONTEXT_CHARACTERS: usize = 36;
    let batch_advice = if error.is_second_input() { " (--batch reads one input per line)" } else { "" };
    let description = describe_error(error, 1) + batch_advice;
    let line = text.split('\n').nth(error.line() - 1).unwrap_or_default();
    if line.trim().is_empty() {
        return description;
    }
    let skipped = (error.column() - 1).saturating_sub(CONTEXT_CHARACTERS);
    let mut characters = line.chars().skip(skipped);
    let mut take = |count| terminal_safe(&characters.by_ref().take(count).collect::<String>());
    let before = [if skipped > 0 { "…" } else { "" }, &take(error.column() - 1 - skipped)].concat();
    let after = take(CONTEXT_CHARACTERS) + if take(1).is_empty() { "" } else { "…" };
    format!("{description}\n  {before}{after}\n  {}^", " ".repeat(before.width()))
}
