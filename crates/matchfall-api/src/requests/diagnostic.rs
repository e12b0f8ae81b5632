//! Errors and notes, as the page receives them.

use std::fmt::Display;

use matchfall::text::{Note, ReadError};
use serde::Serialize;

use super::readings;

/// An error, or a note on how an input was read.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Diagnostic {
    message: String,
    line: Option<usize>,
    column: Option<usize>,
    /// An entry for the request's `readings` that would read the input in another way.
    other_reading: Option<String>,
}

impl Diagnostic {
    /// A message with no place in the input.
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), line: None, column: None, other_reading: None }
    }
}

impl From<ReadError> for Diagnostic {
    fn from(error: ReadError) -> Self {
        Self {
            message: error.to_string(),
            line: Some(error.line()),
            column: Some(error.column()),
            other_reading: error.other_reading().and_then(readings::name),
        }
    }
}

impl From<&Note> for Diagnostic {
    fn from(note: &Note) -> Self {
        Self { other_reading: note.other_reading().and_then(readings::name), ..Self::new(note) }
    }
}
