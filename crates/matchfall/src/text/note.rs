//! What a reader decided on its own.

use std::fmt;

use super::Reading;

/// Says that part of a text was set aside, or which of two readings was taken. Show it to the user.
///
/// ```
/// use matchfall::{grid::GridText, text::Reading};
///
/// let notes = GridText::read("My level\n1 2 3\n4 5 6")?.notes;
/// assert_eq!(notes[0].to_string(), "line 1, `My level`, was set aside as a title");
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

    /// The choice that gives the other reading, where there is one.
    pub fn other_reading(&self) -> Option<Reading> {
        self.other_reading
    }
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}
