//! Match-three levels with specials and blockers: a fast engine, an exact solver, playtests and a puzzle generator.
//!
//! A [`Level`] is read from a level file, or made with a [`LevelBuilder`]. A level and a seed start a [`Game`], which
//! plays [`Move`]s, reports their [`Event`]s, gives a [`Hint`], finds a shortest [`Solution`], and can be saved and
//! restored. A [`Playtest`] lets a [`Bot`] play a level many times, and gives a [`Report`] of how hard the level is.
//! A level has the classic rules, or a [`RuleSet`] that states another game's pieces, moves and gravity as data.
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
//! The same level, seed and moves give the same game on every machine. The library reads no file and no clock,
//! prints nothing, and starts threads only if a [`Budget`] allows them.

// The modules are layers. Each layer uses only the layers that come before it in this list:
//
//   model      Plain data: places, cells, boards, goals, settings and events.
//   rng        The random streams.
//   syntax     TOML and JSON as one kind of tree.
//   rules      Rule sets, and the reader of their tables.
//   level      Levels, and the builder that checks a level.
//   engine     The state of a game, and the rules of play.
//   solver     Shortest wins and hints.
//   bot        The players of a playtest.
//   playtest   Many games of one level, and their statistics.
//   lint       Problems of a level that can be found without playing it.
//   generator  Random puzzles with a solution of a given length.
//   file       Level files, saved games and saved reports.
//   agent      Observations, actions and rewards, for the Python package.
//
// A later layer may add methods to an earlier layer's type. For example, `Game::solve` is in `solver`. Code in this
// crate imports each item from the module that defines it, and never through the re-exports below.

#[doc(hidden)]
#[allow(missing_docs, reason = "it is not a public interface")]
pub mod agent;
mod bot;
mod engine;
mod examples;
mod file;
mod generator;
mod level;
mod lint;
mod model;
mod playtest;
mod rng;
mod rules;
mod solver;
mod syntax;
#[cfg(test)]
mod tests;
#[cfg(feature = "unstable-ts")]
mod typescript;

pub use bot::choose::{Bot, UnknownBot};
pub use bot::player::{Player, SkillError};
pub use engine::game::Game;
pub use engine::illegal::{IllegalMove, Reason};
pub use engine::moves::Moves;
pub use engine::status::{Loss, StartError, Status};
pub use examples::{Example, examples, rule_examples};
pub use file::read::LevelText;
pub use file::reader::LevelReader;
pub use generator::{GenerateError, Generated, Generator};
pub use level::builder::LevelBuilder;
pub use level::definition::Level;
pub use level::error::BuildError;
pub use lint::finding::{Finding, Severity};
pub use matchfall::text::ReadError;
pub use matchfall::{Budget, Limit, Progress};
pub use model::band::{BadBand, Band};
pub use model::board::Board;
pub use model::cell::{Cell, Content, Layer, Power};
pub use model::cell_check::CellError;
pub use model::colour::Colour;
pub use model::event::{Cause, Event};
pub use model::goal::Goal;
pub use model::name::Name;
pub use model::place::{BadMove, MAX_SIDE, Move, Place};
pub use model::settings::{Refill, Swaps};
pub use playtest::comparison::Comparison;
pub use playtest::leftover::Leftover;
pub use playtest::report::{MergeError, Replay, Report, Shortfall, StarShare};
pub use playtest::run::PlaytestError;
pub use playtest::settings::Playtest;
pub use playtest::statistics::{Rate, Spread};
pub use playtest::target::Target;
pub use rules::rule_set::RuleSet;
pub use rules::thing::{Slot, Thing};
pub use solver::solution::{Hint, Solution};
