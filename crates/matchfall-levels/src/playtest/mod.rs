//! Many games of a level by a bot, and what they show.

mod comparison;
mod counts;
mod json;
mod report;
mod run;
mod saved;
mod statistics;

use std::ops::Range;

pub use comparison::Comparison;
use matchfall::{Budget, Limit};
pub use report::{Leftover, MergeError, Replay, Report, Shortfall, Target};
pub use statistics::{Rate, Spread};

use crate::dice::{Purpose, Roll};
use crate::{Bot, Level, StartError};

/// A way to test levels: a bot, a seed, and how far games go.
///
/// Its games are numbered from 0, and each depends only on the level, these settings and its number. So any threads
/// or machines can play any of them, and their reports merge into exactly that of the whole.
///
/// ```
/// use matchfall_levels::{Bot, Budget, Level, Playtest, examples};
///
/// let level: Level = examples()[2].text.parse()?;
/// let playtest = Playtest::new(Bot::Greedy).with_seed(7);
/// let report = playtest.run(&level, 0..100, Budget::default().with_threads(2))?;
/// println!("{} wins {}", report.bot(), report.win_rate());
///
/// let mut parts = playtest.run(&level, 60..100, Budget::default())?;
/// parts.merge(&playtest.run(&level, 0..60, Budget::default())?)?;
/// assert_eq!(parts, report);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playtest {
    bot: Bot,
    seed: u64,
    max_moves: Option<u32>,
}

/// Why a playtest gave no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaytestError {
    /// One of its games could not start. It is the first such game.
    #[error("with seed {seed}, {error}")]
    #[non_exhaustive]
    Start {
        /// The game's.
        seed: u64,
        /// Why.
        error: StartError,
    },
    /// The budget stopped it.
    #[error("the playtest was stopped")]
    Stopped(Limit),
}

impl Playtest {
    /// How far games go by default in a level with no limit of its own.
    pub const DEFAULT_MAX_MOVES: u32 = 200;

    /// With the seed 0.
    pub fn new(bot: Bot) -> Self {
        Self { bot, ..Self::default() }
    }

    /// Picks the games. Two seeds have none in common.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How far a game goes on past the level's limit, to show what other limits would give. With `None`, that is
    /// twice the limit, or 200 moves if there is none.
    #[must_use]
    pub fn with_max_moves(self, max_moves: Option<u32>) -> Self {
        Self { max_moves, ..self }
    }

    /// The seed that starts one of its games, in any level.
    pub fn seed_of(&self, game: u64) -> u64 {
        Roll::apart(self.seed, Purpose::Games, game).seed()
    }

    /// Plays some of its games. Memory does not grow with their number.
    ///
    /// # Errors
    /// If a game cannot be dealt, or the budget's watcher stops it.
    pub fn run(&self, level: &Level, games: Range<u64>, budget: Budget<'_>) -> Result<Report, PlaytestError> {
        let ([report], _) = run::run(self, [level], games, budget)?;
        Ok(report)
    }

    /// Plays two versions of a level on the same seeds.
    ///
    /// # Errors
    /// If a game of either cannot be dealt, or the budget's watcher stops it.
    pub fn compare(
        &self,
        new: &Level,
        old: &Level,
        games: Range<u64>,
        budget: Budget<'_>,
    ) -> Result<Comparison, PlaytestError> {
        let ([new, old], shared_wins) = run::run(self, [new, old], games, budget)?;
        Ok(Comparison { gained: new.wins() - shared_wins, lost: old.wins() - shared_wins, new, old })
    }

    fn max_moves(&self, level: &Level) -> u32 {
        self.max_moves
            .unwrap_or(level.moves().map_or(Self::DEFAULT_MAX_MOVES, |limit| limit.saturating_mul(2)))
    }

    /// The move after which a game is judged.
    fn limit(&self, level: &Level) -> u32 {
        self.max_moves(level).min(level.moves().unwrap_or(u32::MAX))
    }
}
