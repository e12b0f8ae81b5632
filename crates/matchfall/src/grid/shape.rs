//! The sizes that a grid may have.

/// The most rows, and the most columns, that a grid may have.
pub const MAX_SIDE: usize = 65_536;

/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 25_000_000;

/// Why some cells do not make a grid.
///
/// ```
/// use matchfall::grid::Grid;
///
/// let error = Grid::from_rows([vec![1, 2], vec![3]]).unwrap_err();
/// assert_eq!(error.to_string(), "row 1 has a length of 1, but the rows above have 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There is no row or no column.
    #[error("a grid needs at least one row and one column")]
    Empty,
    /// There are more than [`MAX_SIDE`] rows.
    #[error("the grid is past the limit of {MAX_SIDE} rows")]
    TooManyRows,
    /// There are more than [`MAX_SIDE`] columns.
    #[error("the grid is past the limit of {MAX_SIDE} columns")]
    TooManyColumns,
    /// There are more than [`MAX_CELLS`] cells.
    #[error("the grid is past the limit of {MAX_CELLS} cells")]
    TooManyCells,
    /// The rows differ in length.
    #[error("row {row} has a length of {found}, but the rows above have {expected}")]
    Ragged {
        /// The first row that differs, counted from 0.
        row: usize,
        /// The length of that row.
        found: usize,
        /// The length of the rows above it.
        expected: usize,
    },
    /// The cells do not fill the rectangle exactly.
    #[error("{found} cells do not make a grid of {rows} by {columns}")]
    CellCount {
        /// The requested number of rows.
        rows: usize,
        /// The requested number of columns.
        columns: usize,
        /// The number of cells that were given.
        found: usize,
    },
}

pub(super) fn check(rows: usize, columns: usize) -> Result<(), ShapeError> {
    if rows == 0 || columns == 0 {
        Err(ShapeError::Empty)
    } else if rows > MAX_SIDE {
        Err(ShapeError::TooManyRows)
    } else if columns > MAX_SIDE {
        Err(ShapeError::TooManyColumns)
    } else if rows.saturating_mul(columns) > MAX_CELLS {
        Err(ShapeError::TooManyCells)
    } else {
        Ok(())
    }
}
