//! The errors that an import reports to its caller.

use std::fmt::Display;

use matchfall::internal::count;
use matchfall_files::InputError;

use crate::sheets::cell_description::DescriptionError;

/// An error that stops the whole import, because no level can be read until it is fixed.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Input(#[from] InputError),
    /// A sheet is too large, or the legend, the level table or the map is wrong.
    #[error(transparent)]
    Source(#[from] SourceError),
    /// The meaning that is given for blank cells cannot be read.
    #[error(transparent)]
    BlankMeaning(#[from] MeaningError),
}

/// A mistake in the designer's input, with its location.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{location}: {message}{}", describe_others(*unlisted, *repeats))]
pub struct SourceError {
    /// A file, a sheet, a level, a cell or a flag.
    location: String,
    message: String,
    /// The number of further errors on the same sheet that are not reported.
    pub unlisted: usize,
    /// The number of other places in a game's files that have the same mistake.
    pub(crate) repeats: usize,
}

impl SourceError {
    pub(crate) fn new(location: impl Display, message: impl Display) -> Self {
        Self { location: location.to_string(), message: message.to_string(), unlisted: 0, repeats: 0 }
    }
}

fn describe_others(unlisted: usize, repeats: usize) -> String {
    match (unlisted, repeats) {
        (0, 0) => String::new(),
        (0, _) => format!(" (and in {})", count(repeats, "other place")),
        _ => format!(" (and {unlisted} more on this sheet)"),
    }
}

/// A meaning in the legend that cannot be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{error} ({location})")]
pub struct MeaningError {
    pub(crate) error: DescriptionError,
    /// The cell or the flag that has the meaning.
    pub(crate) location: String,
}
