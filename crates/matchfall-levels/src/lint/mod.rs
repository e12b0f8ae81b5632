//! Lint: finds the problems of a level that can be detected without playing it.

pub mod classic;
pub mod custom;
pub mod finding;
mod start;

use crate::engine::game::Engine;
use crate::level::definition::Level;
use crate::lint::finding::{Finding, Findings};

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
        let mut findings = Findings::default();
        match &opening.game.0 {
            Engine::Classic(game) => classic::check(self, game, &mut findings),
            Engine::Custom(game) => custom::check(game, &mut findings),
        }
        findings.check_start(self, &opening);
        findings.0.sort_by_key(|finding| finding.severity);
        findings.0
    }
}
