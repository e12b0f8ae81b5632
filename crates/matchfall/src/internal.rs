//! Helpers that this crate shares with the project's other crates. They are not part of the public API, and any
//! version may change them.

use std::ops::ControlFlow;

use crate::budget::Budget;
pub use crate::budget_tracker::{BudgetTracker, ChargeWork};
pub use crate::chain::ball::ball_separator;
pub use crate::chain::ball_lists::ListError;
pub use crate::chain::puzzle::read_parts;
pub use crate::search_result::SearchResult;
pub use crate::text::batch::{BatchLine, BatchLines, Columns};
use crate::text::error::ReadError;
use crate::text::note::Note;
use crate::text::options::{ReadOptions, Reading};
pub use crate::text::prose::is_colour_word;
pub use crate::text::separator::{CellContent, Separator};
use crate::text::source::Source;
use crate::text::strings::prefix;
pub use crate::text::strings::{count, normalize, quote, terminal_safe};
pub use crate::text::symbol::is_zero_width;

/// Makes an error whose line and column are those of the byte at `offset` in `text`.
pub fn error_at(text: &str, offset: usize, message: String) -> ReadError {
    let before = prefix(text, offset);
    Source::new(text, ReadOptions::default()).error(&text[before.len()..], message)
}

/// Adds a reading that would avoid the error.
pub fn suggest_reading(error: ReadError, reading: Reading) -> ReadError {
    error.suggest_reading(reading)
}

/// Whether the options say what the cells are.
pub fn has_cells(options: ReadOptions) -> bool {
    options.cells.is_some()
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
