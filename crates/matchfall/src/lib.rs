//! An engine and exact solver for match-and-fall puzzles.
//!
//! - [`grid`] settles Candy Crush grids, at once or round by round.
//! - [`chain`] plays Zuma boards and finds the fewest moves that clear them.
//! - [`text`] holds the errors, notes and options of the readers, which accept text in the forms that people paste.
//!
//! ```
//! use matchfall::chain::Puzzle;
//! use matchfall::grid::Grid;
//!
//! let mut grid: Grid = "[[2,1,3],[1,1,1],[4,1,5]]".parse()?;
//! grid.settle();
//! assert_eq!(grid.to_string(), "[[0,0,0],[2,0,3],[4,0,5]]");
//!
//! let solution = Puzzle::new("RRWWRRBBRR", "WB")?.solve();
//! assert_eq!(solution.min(), Some(2));
//! # Ok::<(), matchfall::text::ReadError>(())
//! ```
//!
//! The library does not read files or clocks, and prints nothing. A long search takes a [`Budget`] from its
//! caller, and starts threads only if the budget allows them.

mod budget;

mod budget_tracker;
pub mod chain;
pub mod grid;
#[doc(hidden)]
pub mod internal;
mod search_result;
#[cfg(test)]
mod simd_levels;
pub mod text;

pub use budget::{Budget, Limit, Progress};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
