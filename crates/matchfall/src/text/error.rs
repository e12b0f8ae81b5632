//! The error that the readers return.

use super::options::Reading;

/// An error in the input, with its line and column. The message is safe to print, because control characters in it
/// are escaped.
///
/// ```
/// let error = "1 2 3\n4 -5 6".parse::<matchfall::grid::Grid>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 3));
/// assert_eq!(
///     error.to_string(),
///     "line 2, column 3: found the negative number `-5`, expected a tile from 0 to 4294967295"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct ReadError {
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) message: String,
    pub(super) is_final: bool,
    pub(super) second_input: bool,
    pub(super) other_readings: Vec<Reading>,
}

impl ReadError {
    /// The line of the error, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of the error, in characters counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What was found and what was expected, without the line and column.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether more input could not fix the error, for example because a size limit was passed. If the start of a
    /// stream has a final error, the rest does not need to be read.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    /// Whether the error is that a second grid or board follows the first.
    pub fn is_second_input(&self) -> bool {
        self.second_input
    }

    /// Another way to read the input that would avoid this error.
    pub fn other_reading(&self) -> Option<Reading> {
        self.other_readings.first().copied()
    }

    /// Every way to read the input that would avoid this error. An ambiguous input has one for each of its meanings.
    ///
    /// ```
    /// use matchfall::text::{Cells, Reading};
    ///
    /// let error = r#""cat dog" "R""#.parse::<matchfall::chain::Puzzle>().unwrap_err();
    /// assert_eq!(error.other_readings(), [Reading::Cells(Cells::Words), Reading::Cells(Cells::Chars)]);
    /// ```
    pub fn other_readings(&self) -> &[Reading] {
        &self.other_readings
    }

    pub(crate) fn suggest_reading(mut self, reading: Reading) -> Self {
        self.other_readings.push(reading);
        self
    }

    /// Appends advice to the message. The advice replaces any suggested reading.
    pub(crate) fn with_advice(mut self, advice: &str) -> Self {
        self.message = format!("{}; {advice}", self.message);
        self.other_readings.clear();
        self
    }

    pub(crate) fn into_final(mut self) -> Self {
        self.is_final = true;
        self
    }
}
