//! Zuma chains: insert balls from a hand into a row, and clear it in the fewest moves.
//!
//! A ball that becomes part of a run of three or more takes the run with it. The two sides close up, and if
//! they make such a run, that goes too.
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

mod ball;
mod notation;
mod position;
mod puzzle;
pub mod reference;
mod shortage;
mod solution;
mod solver;

pub use ball::{Ball, Move, Pop};
pub use notation::PuzzleText;
pub use puzzle::{IllegalMove, MAX_BALLS, MAX_COLOURS, Puzzle};
pub use shortage::Shortage;
pub use solution::Solution;
