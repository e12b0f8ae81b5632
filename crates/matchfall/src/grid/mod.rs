//! Candy Crush grids: runs of equal tiles are removed, the tiles above them fall, and such rounds repeat until no
//! run is left.
//!
//! ```
//! use matchfall::grid::Grid;
//!
//! let mut grid = Grid::from_rows([[1, 3, 4], [2, 5, 6], [2, 7, 8], [2, 1, 1]])?;
//! let outcome = grid.settle();
//! assert_eq!(grid.to_rows(), [[0, 0, 0], [0, 3, 4], [0, 5, 6], [0, 7, 8]]);
//! assert_eq!((outcome.rounds, outcome.crushed), (2, 6));
//! # Ok::<(), matchfall::grid::ShapeError>(())
//! ```

mod board;
mod cascade;
mod engine;
mod notation;
mod palette;
pub mod reference;
mod rules;
mod shape;

pub use board::Grid;
pub use cascade::{Cascade, Crush, Fall, Round};
pub use notation::{GridText, Notation, NumbersText, SizeText};
pub use rules::{Outcome, Rules};
pub use shape::{MAX_CELLS, MAX_SIDE, ShapeError};
