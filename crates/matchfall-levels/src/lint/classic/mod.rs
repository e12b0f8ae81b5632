//! The checks of a version 1 level.

mod goals;
pub mod reach;

use crate::engine::classic::game::ClassicGame;
use crate::level::definition::Level;
use crate::lint::classic::reach::Reach;
use crate::lint::finding::{Findings, Severity};

/// A level that is being checked.
struct ClassicLinter<'a> {
    level: &'a Level,
    game: &'a ClassicGame,
    /// What can happen on the board.
    with_blasts: Reach,
    /// What can happen on the board without the help of specials.
    without_blasts: Reach,
    findings: &'a mut Findings,
}

/// `game` has the level's board after its pieces have fallen, and before the deal.
pub fn check(level: &Level, game: &ClassicGame, findings: &mut Findings) {
    let [with_blasts, without_blasts] = [true, false].map(|with_blasts| Reach::of(game, with_blasts));
    let mut linter = ClassicLinter { level, game, with_blasts, without_blasts, findings };
    linter.check_goals();
    linter.check_filling();
}

impl ClassicLinter<'_> {
    /// Reports the cells that new tiles cannot reach.
    fn check_filling(&mut self) {
        if !self.game.rules.refills() {
            return;
        }
        let never_filled = self.with_blasts.open - self.with_blasts.refillable;
        self.findings.add_at(Severity::Warning, "never-fills", never_filled, |cells| {
            format!("cells never fill, since new tiles cannot get past what stands above them: {cells}")
        });
        let needs_blast = self.without_blasts.open - self.without_blasts.refillable - never_filled;
        self.findings.add_at(Severity::Warning, "fills-after-blast", needs_blast, |cells| {
            format!("cells never fill unless a blast opens the way, since no match breaks what is above them: {cells}")
        });
    }
}
