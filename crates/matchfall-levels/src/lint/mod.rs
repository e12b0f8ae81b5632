//! Lint: finds the problems of a level that can be detected without playing it.

mod board;
pub mod finding;
mod goals;
mod linter;
pub mod reach;

use crate::lint::finding::Finding;
use crate::lint::linter::Linter;
use crate::model::level::Level;

impl Level {
    /// Finds goals that cannot be met, cells that never fill, and some likely mistakes. The most severe findings come
    /// first.
    ///
    /// If a finding says that something is impossible, that is true for every seed and all moves. A level without
    /// findings may still be impossible to win, which a playtest can show.
    ///
    /// ```
    /// let level: matchfall_levels::Level = "colours = 4 \n board = '????/????' \n goals.collect.F = 9".parse()?;
    /// let message = "the goal needs 9 orange (F) tiles, but F never appears: only A, B, C and D are dealt";
    /// assert_eq!(level.lint()[0].message, message);
    /// # Ok::<(), matchfall_levels::ReadError>(())
    /// ```
    pub fn lint(&self) -> Vec<Finding> {
        let opening = self.opening();
        let mut linter = Linter::new(self, &opening);
        linter.check_goals();
        linter.check_filling();
        linter.check_start();
        linter.findings.sort_by_key(|finding| finding.severity);
        linter.findings
    }
}
