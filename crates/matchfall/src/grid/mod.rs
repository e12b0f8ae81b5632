//! Candy Crush grids: runs of equal tiles go, the rest fall, and rounds repeat until no run is left.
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

mod cascade;
mod engine;
mod notation;
mod palette;
pub mod reference;
mod rules;
mod shape;

use std::fmt;

use fearless_simd::Level;

pub use cascade::{Cascade, Crush, Fall, Round};
use engine::Planes;
pub use notation::{GridText, Notation, NumbersText, SizeText};
use palette::Palette;
pub use rules::{Outcome, Rules};
pub use shape::{MAX_CELLS, MAX_SIDE, ShapeError};

/// A rectangle of tiles. A tile is any positive number, 0 is an empty cell, and row 0 is the top.
///
/// A grid is kept in the form that the engine works on, so cloning and settling it converts nothing. To read
/// one from text, see [`GridText`].
///
/// ```
/// use matchfall::grid::Grid;
///
/// let grid = Grid::new(2, 3, &[0, 7, 0, 1, 7, 2])?;
/// assert_eq!((grid.rows(), grid.columns()), (2, 3));
/// assert_eq!(grid.get(1, 2), Some(2));
/// assert_eq!(grid.to_string(), "[[0,7,0],[1,7,2]]");
/// # Ok::<(), matchfall::grid::ShapeError>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    planes: Planes,
    palette: Palette,
}

impl Grid {
    /// Makes a grid from its cells, row after row.
    ///
    /// # Errors
    /// If a side is 0, the grid is past [`MAX_SIDE`] or [`MAX_CELLS`], or `cells` has another length.
    pub fn new(rows: usize, columns: usize, cells: &[u32]) -> Result<Self, ShapeError> {
        shape::check(rows, columns)?;
        if cells.len() != rows * columns {
            return Err(ShapeError::CellCount { rows, columns, found: cells.len() });
        }
        let (palette, codes) = Palette::encode(cells);
        Ok(Self { planes: Planes::pack(Level::new(), rows, columns, &codes), palette })
    }

    /// Makes a grid from its rows, the top one first.
    ///
    /// # Errors
    /// If the rows differ in length, and as for [`Grid::new`].
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[u32]>>) -> Result<Self, ShapeError> {
        let (mut cells, mut count, mut columns) = (Vec::new(), 0, 0);
        for row in rows {
            let row = row.as_ref();
            if count > 0 && row.len() != columns {
                return Err(ShapeError::Ragged { row: count, found: row.len(), expected: columns });
            }
            (count, columns) = (count + 1, row.len());
            shape::check(count, columns)?;
            cells.extend_from_slice(row);
        }
        Self::new(count, columns, &cells)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.planes.rows()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.planes.columns()
    }

    /// The tile in a cell, 0 if the cell is empty, or `None` outside the grid.
    pub fn get(&self, row: usize, column: usize) -> Option<u32> {
        (row < self.rows() && column < self.columns()).then(|| self.tile(row, column))
    }

    fn tile(&self, row: usize, column: usize) -> u32 {
        self.palette.tile(self.planes.code(row, column))
    }

    /// All the cells, row after row.
    pub fn to_cells(&self) -> Vec<u32> {
        let mut cells = self.planes.unpack(Level::new());
        self.palette.decode(&mut cells);
        cells
    }

    /// The rows, the top one first.
    pub fn to_rows(&self) -> Vec<Vec<u32>> {
        self.to_cells().chunks(self.columns()).map(<[u32]>::to_vec).collect()
    }

    /// Crushes runs of three or more and lets tiles fall until no run is left.
    ///
    /// A round that finds no run moves nothing, so floating tiles on a grid with no run stay.
    pub fn settle(&mut self) -> Outcome {
        self.settle_with(Rules::default())
    }

    /// Settles the grid under other [`Rules`].
    pub fn settle_with(&mut self, rules: Rules) -> Outcome {
        engine::settle(Level::new(), &mut self.planes, rules.min_run())
    }

    /// Settles the grid one [`Round`] at a time, for a game to animate. See [`Cascade`].
    pub fn cascade(&mut self) -> Cascade<'_> {
        self.cascade_with(Rules::default())
    }

    /// Settles the grid one [`Round`] at a time under other [`Rules`].
    pub fn cascade_with(&mut self, rules: Rules) -> Cascade<'_> {
        Cascade::new(self, rules)
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.columns() == other.columns() && self.to_cells() == other.to_cells()
    }
}

impl Eq for Grid {}

/// Writes the grid as a compact literal, such as `[[0,7],[1,7]]`.
impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Notation::default().write(self))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Grid({self})")
    }
}
