//! The [`Grid`] type. Its `cascade` methods are in `cascade.rs`, and its conversions to and from text in `notation`.

use fearless_simd::Level;

use super::engine::{self, Planes};
use super::palette::Palette;
use super::rules::{Outcome, Rules};
use super::shape::{self, ShapeError};

/// A rectangle of tiles. A tile is any positive number, 0 is an empty cell, and row 0 is the top.
///
/// A grid is stored in the form that the engine works on, so cloning and settling need no conversion. To read a
/// grid from text, see [`GridText`](super::GridText).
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
    pub(super) planes: Planes,
    palette: Palette,
}

impl Grid {
    /// Makes a grid from its cells, row after row.
    ///
    /// # Errors
    /// If a side is 0, the grid is past the limit of [`MAX_SIDE`](super::MAX_SIDE) or
    /// [`MAX_CELLS`](super::MAX_CELLS), or the length of `cells` is not `rows * columns`.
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
    /// If the rows differ in length, or for the same reasons as [`Grid::new`].
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[u32]>>) -> Result<Self, ShapeError> {
        let mut cells = Vec::new();
        let mut row_count = 0;
        let mut columns = 0;
        for row in rows {
            let row = row.as_ref();
            if row_count > 0 && row.len() != columns {
                return Err(ShapeError::Ragged { row: row_count, found: row.len(), expected: columns });
            }
            row_count += 1;
            columns = row.len();
            shape::check(row_count, columns)?;
            cells.extend_from_slice(row);
        }
        Self::new(row_count, columns, &cells)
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

    /// The tile in a cell, which must be inside the grid.
    pub(super) fn tile(&self, row: usize, column: usize) -> u32 {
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

    /// Removes runs of three or more and lets tiles fall, until no run is left.
    ///
    /// Tiles fall only after a run is removed. So if the grid has no run, tiles above empty cells stay where they
    /// are.
    pub fn settle(&mut self) -> Outcome {
        self.settle_with(Rules::default())
    }

    /// Settles the grid under the given [`Rules`].
    pub fn settle_with(&mut self, rules: Rules) -> Outcome {
        engine::settle(Level::new(), &mut self.planes, rules.min_run())
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.columns() == other.columns() && self.to_cells() == other.to_cells()
    }
}

impl Eq for Grid {}
