//! Fits the bots to real players, and tunes levels to the win rates that a designer wants.
//!
//! `profile` measures how each bot does on a level, `fit` finds the blend of bots that is nearest to the players' own
//! rates, and `players` holds and stores that model. `tune` looks for a move limit, and `variants` lists what else it
//! may change. `docs/reference/balance.md` describes the methods. This crate is not a public API.
#![doc(hidden)]

mod audience;
mod curve;
mod fit;
mod least_squares;
mod model;
mod players;
mod profile;
mod tune;
mod tuned;
mod variants;

use std::ops::Range;

pub use audience::Audience;
pub use fit::{Fit, FitError, FittedLevel, Observation};
use matchfall_levels::{Level, Playtest, PlaytestError, Report};
pub use players::{Errors, Players, Predicted, Prediction};
pub use profile::Profile;
pub use tune::Tuner;
pub use tuned::{Change, Measured, Tuned};

/// Plays some games of a playtest. The caller supplies it, and so decides on the threads, the progress and the limits.
pub type Play<'a> = &'a mut dyn FnMut(Playtest, &Level, Range<u64>) -> Result<Report, PlaytestError>;

/// A higher move limit is treated as this one, so that a level that cannot be won does not take hours.
pub const MAX_LIMIT: u32 = 1_000;

/// The move limit at which a level's own win rate is measured.
fn limit_of(level: &Level) -> u32 {
    level.moves().unwrap_or(Playtest::DEFAULT_MAX_MOVES).min(MAX_LIMIT)
}
