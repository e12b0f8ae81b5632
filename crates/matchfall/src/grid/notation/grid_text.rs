//! The public reader for grids of tiles.

use std::str::FromStr;

use super::collector::NamedGrid;
use super::reader::{ParsedGrid, read_grid};
use super::writer::Notation;
use crate::grid::board::Grid;
use crate::text::error::ReadError;
use crate::text::note::Note;
use crate::text::options::ReadOptions;

/// A grid read from text, with the information needed to write it back in the same way.
///
/// The text may be a literal of JSON, Python, C++, Java or Rust, rows of numbers or words as a spreadsheet saves
/// them, or rows of letters, digits or emoji. Rows on one line are separated by `/`.
///
/// ```
/// use matchfall::grid::GridText;
///
/// let mut text = GridText::read("ABC/AAA")?;
/// text.grid.settle();
/// assert_eq!(text.notation.write(&text.grid), ".../ABC");
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GridText {
    /// The grid. If the cells are not all numbers, the kinds of tile are numbered from 1 in order of first
    /// appearance.
    pub grid: Grid,
    /// How the grid was written, and the names of its tiles.
    pub notation: Notation,
    /// Notes on what was skipped, and on how ambiguous input was read.
    pub notes: Vec<Note>,
}

impl GridText {
    /// Reads a grid in any notation.
    ///
    /// # Errors
    /// If the text is not one rectangular grid within the limits.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        Self::read_with(text, ReadOptions::default())
    }

    /// Reads a grid with options that override the reader's guesses.
    ///
    /// # Errors
    /// As for [`GridText::read`].
    pub fn read_with(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let ParsedGrid { named_grid, style, notes } = read_grid(text, options)?;
        let NamedGrid { grid, names, empty_marker } = named_grid;
        let notation = Notation { style, names, empty_marker, cells_option: options.cells };
        Ok(Self { grid, notation, notes })
    }
}

/// Reads any notation, as [`GridText::read`] does, and keeps only the grid.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(GridText::read(text)?.grid)
    }
}
