//! Errors and notes, as the page receives them.

use std::fmt::Display;

use matchfall::text::{Note, ReadError};
use matchfall_learn::quiz::QuizError;
use matchfall_learn::{PythonError, UnknownAlgorithm, UnknownProblem};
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
    /// For an ambiguous input, an entry for each of its readings.
    #[serde(skip_serializing_if = "Option::is_none")]
    other_readings: Option<Vec<String>>,
    /// On the static site, the key of a command for Python that has no reply yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    python_command: Option<Box<str>>,
}

impl Diagnostic {
    /// A message with no place in the input.
    pub fn new(message: impl Display) -> Self {
        Self {
            message: message.to_string(),
            line: None,
            column: None,
            other_reading: None,
            other_readings: None,
            python_command: None,
        }
    }

    /// The same message about a file that the page does not show.
    pub fn in_file(self, file: &str) -> Self {
        Self::new(format!("{file}: {}", self.message))
    }
}

impl From<ReadError> for Diagnostic {
    fn from(error: ReadError) -> Self {
        let names = Vec::from_iter(error.other_readings().iter().copied().filter_map(readings::name));
        Self {
            message: error.to_string(),
            line: Some(error.line()),
            column: Some(error.column()),
            other_reading: names.first().cloned(),
            other_readings: (names.len() > 1).then_some(names),
            python_command: None,
        }
    }
}

impl From<PythonError> for Diagnostic {
    fn from(error: PythonError) -> Self {
        let python_command =
            if let PythonError::NotLoaded(key) = &error { Some(key.as_str().into()) } else { None };
        Self { python_command, ..Self::new(error) }
    }
}

impl From<QuizError> for Diagnostic {
    fn from(error: QuizError) -> Self {
        if let QuizError::Python(error) = error { error.into() } else { Self::new(error) }
    }
}

impl From<UnknownProblem> for Diagnostic {
    fn from(error: UnknownProblem) -> Self {
        Self::new(error)
    }
}

impl From<UnknownAlgorithm> for Diagnostic {
    fn from(error: UnknownAlgorithm) -> Self {
        Self::new(error)
    }
}

impl From<&Note> for Diagnostic {
    fn from(note: &Note) -> Self {
        Self { other_reading: note.other_reading().and_then(readings::name), ..Self::new(note) }
    }
}
