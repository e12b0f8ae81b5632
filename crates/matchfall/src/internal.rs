//! Helpers that this crate shares with the project's other crates. They are not part of the public API, and any
//! version may change them.

use std::ops::ControlFlow;

use crate::budget::Budget;
pub use crate::budget_tracker::{BudgetTracker, ChargeWork};
pub use crate::search_result::SearchResult;
use crate::text::error::ReadError;
use crate::text::note::Note;
use crate::text::options::ReadOptions;
pub use crate::text::separator::{CellContent, Separator};
use crate::text::source::Source;
use crate::text::strings::prefix;
pub use crate::text::strings::{count, normalize, quote, terminal_safe};

/// Makes an error whose line and column are those of the byte at `offset` in `text`.
pub fn error_at(text: &str, offset: usize, message: String) -> ReadError {
    let before = prefix(text, offset);
    Source::new(text, ReadOptions::default()).error(&text[before.len()..], message)
}

/// Makes a note that suggests no other reading.
pub fn note(message: String) -> Note {
    Note::new(message, None)
}

/// A budget that stops the search after `calls` calls of its watcher. A search calls its watcher about once per
/// millisecond, so this is an approximate time limit that needs no clock.
pub fn budget_of_calls(calls: usize) -> Budget<'static> {
    let mut calls_left = calls;
    Budget::default().with_watcher(move |_| {
        if calls_left == 0 {
            return ControlFlow::Break(());
        }
        calls_left -= 1;
        ControlFlow::Continue(())
    })
}
