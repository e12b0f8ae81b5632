//! Match-three levels with specials and blockers: a fast engine, an exact solver, playtests and a puzzle generator.
//!
//! A [`Level`] is read from a level file. With a seed it starts a [`Game`], which plays [`Move`]s, tells their
//! [`Event`]s, gives a [`Hint`], finds a shortest [`Solution`], and can be saved and restored. A [`Playtest`] lets a
//! [`Bot`] play a level many times, and gives a [`Report`] of how hard it is.
//!
//! ```
//! use matchfall_levels::{Budget, Game, Level, Status};
//!
//! let level: Level = r#"
//!     colours = 4
//!     moves = 10
//!     board = "?????/?????/?????/?????"
//!     goals = { collect = { A = 9 } }
//! "#.parse()?;
//! let mut game = level.start(7)?;
//! while let Some(hint) = game.hint(Budget::default()) {
//!     for event in game.play_with_events(hint.step)? {
//!         println!("{event:?}");
//!     }
//! }
//! assert_eq!(game.status(), Status::Won);
//! assert_eq!(Game::restore(&game.save())?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! One level, seed and list of moves give one game on every machine. The library reads no file and no clock,
//! prints nothing, and starts threads only if a [`Budget`] allows them.

#[doc(hidden)]
#[allow(missing_docs, reason = "it is no interface")]
pub mod agent;
mod board;
mod bot;
mod dice;
mod engine;
mod event;
mod examples;
mod file;
mod game;
mod generator;
mod illegal;
mod level;
mod lint;
mod place;
mod playtest;
mod rules;
mod solver;
#[cfg(test)]
mod tests;

pub use board::{Board, Cell, Colour, Content, Layer, Power};
pub use bot::{Bot, UnknownBot};
pub use engine::{Moves, StartError};
pub use event::Event;
pub use examples::{Example, examples};
pub use file::LevelText;
pub use game::{Game, Loss, Status};
pub use generator::{GenerateError, Generated, Generator};
pub use illegal::{IllegalMove, Reason};
pub use level::Level;
pub use lint::{Finding, Severity};
pub use matchfall::text::ReadError;
pub use matchfall::{Budget, Limit, Progress};
pub use place::{BadMove, MAX_SIDE, Move, Place};
pub use playtest::{
    Comparison, Leftover, MergeError, Playtest, PlaytestError, Rate, Replay, Report, Shortfall, Spread,
    Target,
};
pub use rules::{Goal, Refill, Swaps};
pub use solver::{Hint, Solution};
