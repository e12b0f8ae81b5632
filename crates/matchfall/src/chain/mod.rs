//! Zuma chains: insert balls from a hand into a row, and clear the row in the fewest moves.
//!
//! When an inserted ball makes a run of three or more balls of one colour, the run *pops*: it is removed. The two
//! sides then join, and if they make another such run, that run pops too.
//!
//! ```
//! use matchfall::chain::Puzzle;
//!
//! let mut puzzle = Puzzle::new("RRWWRRBBRR", "WB")?;
//! let solution = puzzle.solve();
//! assert_eq!(solution.min(), Some(2));
//!
//! for step in solution.moves() {
//!     puzzle.play(step)?;
//! }
//! assert!(puzzle.is_cleared());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod ball;
pub(crate) mod ball_lists;
mod limits;
mod notation;
mod position;
pub(crate) mod puzzle;
pub mod reference;
mod shortage;
mod solution;
mod solver;
mod splitting;

pub use ball::{Ball, Move, Pop};
pub use limits::{MAX_BALLS, MAX_COLOURS};
pub use notation::PuzzleText;
pub use puzzle::{IllegalMove, Puzzle};
pub use shortage::Shortage;
pub use solution::Solution;
