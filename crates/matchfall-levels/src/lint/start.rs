//! The check of whether a level starts, which is the same for all rules.

use matchfall::internal::count;

use crate::engine::opening::Opening;
use crate::engine::status::{Loss, Status};
use crate::level::definition::Level;
use crate::lint::finding::{Findings, Severity};

/// The number of seeds that are tried to see whether a random level starts.
const SEEDS_TO_TRY: u64 = 8;

impl Findings {
    /// Reports a level that cannot be dealt, or that is over before the first move.
    pub fn check_start(&mut self, level: &Level, opening: &Opening) {
        let seeds = if level.is_random() { SEEDS_TO_TRY } else { 1 };
        let mut games = Vec::new();
        for seed in 0..seeds {
            match opening.start(seed) {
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
        if games.iter().all(|game| game.status() == Status::Won) {
            self.add(
                Severity::Warning,
                "won-at-start",
                format!("the level is won before the first move{tried}"),
            );
        } else if games.iter().all(|game| game.loss() == Some(Loss::Stuck)) {
            self.add(severity, "no-move", format!("no first move is legal{tried}"));
        } else if games.iter().all(|game| game.loss() == Some(Loss::OutOfMoves)) {
            self.add(severity, "no-move", "the limit is 0 moves".into());
        }
    }
}
