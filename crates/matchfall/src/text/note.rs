//! The notes in which a reader reports its guesses.

use std::fmt;

use super::options::Reading;

/// A message that part of the input was skipped, or that says how ambiguous input was read. Show it to the user.
///
/// ```
/// use matchfall::{grid::GridText, text::Reading};
///
/// let notes = GridText::read("My level\n1 2 3\n4 5 6")?.notes;
/// assert_eq!(notes[0].to_string(), "line 1, `My level`, was skipped as a title");
/// assert_eq!(notes[0].other_reading(), Some(Reading::SkipLines(0)));
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    message: String,
    other_reading: Option<Reading>,
}

impl Note {
    pub(crate) fn new(message: impl Into<String>, other_reading: impl Into<Option<Reading>>) -> Self {
        Self { message: message.into(), other_reading: other_reading.into() }
    }

    /// The option that would make the reader decide differently, if there is such an option.
    pub fn other_reading(&self) -> Option<Reading> {
        self.other_reading
    }
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}
