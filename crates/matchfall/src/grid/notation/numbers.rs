//! The public reader for grids whose cells are integers or obstacles, and not tiles to match.

use super::reader::read_cells;
use crate::text::clean::clean;
use crate::text::error::ReadError;
use crate::text::note::Note;
use crate::text::options::{GridContent, ReadOptions};
use crate::text::source::Source;

/// A rectangle of numbers, read from any of the notations that [`GridText`](super::GridText) takes.
///
/// ```
/// use matchfall::{grid::NumbersText, text::ReadOptions};
///
/// let costs = NumbersText::read_integers("-19 57\n-40 -5", ReadOptions::default())?;
/// assert_eq!((costs.rows, costs.columns, costs.cells), (2, 2, vec![-19, 57, -40, -5]));
///
/// let maze = NumbersText::read_obstacles("../#.", ReadOptions::default())?;
/// assert_eq!(maze.cells, [0, 0, 1, 0]);
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NumbersText {
    /// The number of rows, at least 1.
    pub rows: usize,
    /// The number of columns, at least 1.
    pub columns: usize,
    /// The cells, row after row.
    pub cells: Vec<i64>,
    /// Notes on what was skipped, and on how ambiguous input was read.
    pub notes: Vec<Note>,
}

impl NumbersText {
    /// Reads integers from -4,294,967,295 to 4,294,967,295.
    ///
    /// # Errors
    /// If the text is not one rectangle of such numbers within the limits of a grid.
    pub fn read_integers(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        Self::read(text, ReadOptions { content: GridContent::Integers, ..options })
    }

    /// Reads blocked cells, written `1` or `#`, as 1. Free cells, written `0`, `.` or blank, are 0.
    ///
    /// # Errors
    /// If the text is not one rectangle of such cells within the limits of a grid.
    pub fn read_obstacles(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        Self::read(text, ReadOptions { content: GridContent::Obstacles, ..options })
    }

    fn read(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let text = clean(text, options);
        let mut source = Source::new(&text, options);
        let (collector, _) = read_cells(&mut source)?;
        let rows = collector.rows();
        let columns = collector.columns();
        Ok(Self { rows, columns, cells: collector.into_numbers(&source)?, notes: source.notes })
    }
}
