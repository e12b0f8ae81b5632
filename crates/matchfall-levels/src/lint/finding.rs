//! What lint reports.

use std::fmt;

use serde::Serialize;

use crate::model::place::Place;

/// How serious a [`Finding`] is. As text and in JSON it is the variant's name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Severity {
    /// The level cannot be won, or cannot be dealt.
    Error,
    /// The designer probably did not intend this.
    Warning,
    /// The designer may have intended this, but it makes the level much harder.
    Note,
}

/// A problem, or a possible problem, in a level. It displays as its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Finding {
    /// How serious the problem is.
    pub severity: Severity,
    /// A short name for the kind of problem, which stays the same from release to release.
    pub code: &'static str,
    /// A description for a person to read.
    pub message: String,
    /// The cells that have the problem, row by row.
    pub cells: Vec<Place>,
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["error", "warning", "note"][*self as usize].fmt(formatter)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}
