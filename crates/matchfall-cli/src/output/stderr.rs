//! Prints errors and notes on standard error.

use std::io::Write;
use std::path::Path;

use anstyle::AnsiColor;
use matchfall_files::messages::display_path;
use matchfall_view::text::style::labelled;

pub fn error(message: &str) {
    line(&labelled(AnsiColor::Red, "error", message));
}

pub fn note(message: &str) {
    line(&labelled(AnsiColor::Cyan, "note", message));
}

pub fn line(text: &str) {
    // If standard error is closed, there is nowhere left to report that.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// The note that says what was saved where.
pub fn saved_message(what: &str, path: &Path) -> String {
    format!("saved {what} in {}", display_path(path))
}
