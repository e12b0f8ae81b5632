//! Why a text could not be read.

use super::Reading;

/// A fault in a text, with its place. The message is safe to print: control characters in it are escaped.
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
    pub(super) other_reading: Option<Reading>,
}

impl ReadError {
    /// The line of the fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of the fault, in characters counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What was found and what was expected, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether no text that followed could mend the fault, as when it is past a limit on size. If the start of
    /// a stream has such a fault, the rest need not be read.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    /// Whether the fault is that another grid or board follows the first.
    pub fn is_second_input(&self) -> bool {
        self.second_input
    }

    /// Another way to read the text, under which this would be no fault.
    pub fn other_reading(&self) -> Option<Reading> {
        self.other_reading
    }

    pub(crate) fn or_read(mut self, reading: Reading) -> Self {
        self.other_reading = Some(reading);
        self
    }

    pub(crate) fn advising(mut self, advice: &str) -> Self {
        self.message = format!("{}; {advice}", self.message);
        self.other_reading = None;
        self
    }

    pub(crate) fn made_final(mut self) -> Self {
        self.is_final = true;
        self
    }
}
