//! Grids whose cells are numbers to compute with, and not tiles to match.

use super::read_cells;
use crate::text::{Content, Note, ReadError, ReadOptions, Source, normalize};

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
    /// What was set aside, and which of two readings was taken.
    pub notes: Vec<Note>,
}

impl NumbersText {
    /// Reads whole numbers of either sign, each at most 4,294,967,295 from zero.
    ///
    /// # Errors
    /// If the text is not one rectangle of such numbers within the limits of a grid.
    pub fn read_integers(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        Self::read(text, ReadOptions { content: Content::Integers, ..options })
    }

    /// Reads blocked cells, written `1` or `#`, as 1. Free cells, written `0`, `.` or blank, are 0.
    ///
    /// # Errors
    /// If the text is not one rectangle of such cells within the limits of a grid.
    pub fn read_obstacles(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        Self::read(text, ReadOptions { content: Content::Obstacles, ..options })
    }

    fn read(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let text = normalize(text);
        let mut source = Source::new(&text, options);
        let (tiles, _) = read_cells(&mut source)?;
        let (rows, columns) = tiles.shape();
        Ok(Self { rows, columns, cells: tiles.into_numbers(&source)?, notes: source.notes })
    }
}
