//! What lint reports.

use std::fmt;

use serde::Serialize;

use crate::engine::cell_set::CellSet;
use crate::model::place::Place;

/// A message names at most this many cells.
const MAX_NAMED_CELLS: usize = 6;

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

/// The findings so far.
#[derive(Default)]
pub struct Findings(pub Vec<Finding>);

impl Findings {
    pub fn add(&mut self, severity: Severity, code: &'static str, message: String) {
        self.0.push(Finding { severity, code, message, cells: Vec::new() });
    }

    /// Adds a finding about some cells, unless the set is empty. `message` receives the cells as a list of places.
    pub fn add_at(
        &mut self,
        severity: Severity,
        code: &'static str,
        cells: CellSet,
        message: impl Fn(&str) -> String,
    ) {
        if !cells.any() {
            return;
        }
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        let mut names = Vec::from_iter(cells.iter().take(MAX_NAMED_CELLS).map(Place::to_string));
        if cells.len() > MAX_NAMED_CELLS {
            names.push(format!("and {} more", cells.len() - MAX_NAMED_CELLS));
        }
        self.0.push(Finding { severity, code, message: message(&names.join(" ")), cells });
    }
}
