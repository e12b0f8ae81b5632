//! What the project's other crates share with this one. It is no interface, and any version may change it.

use std::ops::ControlFlow;

use crate::Budget;
pub use crate::budget_tracker::{BudgetTracker, ChargeWork};
pub use crate::search_result::SearchResult;
pub use crate::text::separator::{CellContent, Separator};
pub use crate::text::source::{count, normalize, quote, terminal_safe};
use crate::text::{Note, ReadError, ReadOptions, Source};

/// An error at a byte of a text.
pub fn error_at(text: &str, offset: usize, message: String) -> ReadError {
    let before = crate::text::prefix(text, offset);
    Source::new(text, ReadOptions::default()).error(&text[before.len()..], message)
}

pub fn note(message: String) -> Note {
    Note::new(message, None)
}

/// A search calls its watcher about every millisecond, so this is a time limit that needs no clock.
pub fn budget_of_calls(calls: usize) -> Budget<'static> {
    let mut calls = 0..calls;
    Budget::default()
        .with_watcher(move |_| calls.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(())))
}
