//! The state that all of lint's checks share.

use crate::engine::cell_set::CellSet;
use crate::engine::game::Game;
use crate::engine::opening::Opening;
use crate::lint::finding::{Finding, Severity};
use crate::lint::reach::Reach;
use crate::model::level::Level;
use crate::model::place::Place;

/// A message names at most this many cells.
const MAX_NAMED_CELLS: usize = 6;

/// A level that is being checked, with the findings so far.
pub struct Linter<'a> {
    pub level: &'a Level,
    pub opening: &'a Opening,
    /// What can happen on the board.
    pub with_blasts: Reach,
    /// What can happen on the board without the help of specials.
    pub without_blasts: Reach,
    pub findings: Vec<Finding>,
}

impl<'a> Linter<'a> {
    pub fn new(level: &'a Level, opening: &'a Opening) -> Self {
        let with_blasts = Reach::of(&opening.game, true);
        let without_blasts = Reach::of(&opening.game, false);
        Self { level, opening, with_blasts, without_blasts, findings: Vec::new() }
    }

    /// The game after its pieces have fallen, and before the deal.
    pub fn game(&self) -> &'a Game {
        &self.opening.game
    }

    pub fn add(&mut self, severity: Severity, code: &'static str, message: String) {
        self.findings.push(Finding { severity, code, message, cells: Vec::new() });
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
        self.findings.push(Finding { severity, code, message: message(&names.join(" ")), cells });
    }
}
