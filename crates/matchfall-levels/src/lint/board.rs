//! The checks that do not depend on a goal: whether every cell can fill, and whether the level starts.

use matchfall::internal::count;

use crate::engine::status::{Loss, Status};
use crate::lint::finding::Severity;
use crate::lint::linter::Linter;

/// The number of seeds that are tried to see whether a random level starts.
const SEEDS_TO_TRY: u64 = 8;

impl Linter<'_> {
    /// Reports the cells that new tiles cannot reach.
    pub fn check_filling(&mut self) {
        if !self.game().rules.refills() {
            return;
        }
        let never_filled = self.with_blasts.open - self.with_blasts.refillable;
        self.add_at(Severity::Warning, "never-fills", never_filled, |cells| {
            format!("cells never fill, since new tiles cannot get past what stands above them: {cells}")
        });
        let needs_blast = self.without_blasts.open - self.without_blasts.refillable - never_filled;
        self.add_at(Severity::Warning, "fills-after-blast", needs_blast, |cells| {
            format!("cells never fill unless a blast opens the way, since no match breaks what is above them: {cells}")
        });
    }

    /// Reports a level that cannot be dealt, or that is over before the first move.
    pub fn check_start(&mut self) {
        let seeds = if self.level.is_random() { SEEDS_TO_TRY } else { 1 };
        let mut games = Vec::new();
        for seed in 0..seeds {
            match self.opening.start(seed) {
                Ok(game) => games.push(game),
                Err(error) => {
                    return self.add(Severity::Error, "no-start", format!("with seed {seed}, {error}"));
                }
            }
        }
        // In a random level, other seeds may start differently. So the finding is only a warning.
        let (severity, tried) = match seeds {
            1 => (Severity::Error, String::new()),
            _ => (Severity::Warning, format!(" with each of {}", count(seeds as usize, "seed"))),
        };
        if games.iter().all(|game| game.status == Status::Won) {
            self.add(
                Severity::Warning,
                "won-at-start",
                format!("the level is won before the first move{tried}"),
            );
        } else if games.iter().all(|game| game.loss == Some(Loss::Stuck)) {
            self.add(severity, "no-move", format!("no first move is legal{tried}"));
        } else if games.iter().all(|game| game.loss == Some(Loss::OutOfMoves)) {
            self.add(severity, "no-move", "the limit is 0 moves".into());
        }
    }
}
