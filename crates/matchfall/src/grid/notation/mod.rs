//! Grids as text.
//!
//! `literal` and `table` find the cells of the two families of notation, `tiles` gathers them into a
//! grid, and `write` goes the other way.

mod cell;
mod digits;
mod headings;
mod layout;
mod literal;
mod literal_frame;
mod names;
mod numbers;
mod size;
mod table;
mod tiles;
mod write;

use std::str::FromStr;

use super::Grid;
use crate::text::{Note, ReadError, ReadOptions, Source, normalize};
pub use numbers::NumbersText;
pub use size::SizeText;
use tiles::Tiles;
use write::Form;
pub use write::Notation;

/// A grid read from text, with what it takes to write it back the same way.
///
/// The text may be a literal of JSON, Python, C++, Java or Rust, rows of numbers or words as a spreadsheet
/// saves them, or rows of letters, digits or emoji. Rows on one line are parted by `/`.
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
    /// The grid. Where the cells are not all numbers, kinds are numbered from 1 in order of appearance.
    pub grid: Grid,
    /// How the grid was written, and the names of its tiles.
    pub notation: Notation,
    /// What was set aside, and which of two readings was taken.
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

    /// Reads a grid, with some of the reader's guesses overruled.
    ///
    /// # Errors
    /// As for [`GridText::read`].
    pub fn read_with(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let text = normalize(text);
        let mut source = Source::new(&text, options);
        let (tiles, form) = read_cells(&mut source)?;
        let (grid, notation) = tiles.finish(&mut source, form)?;
        Ok(Self { grid, notation, notes: source.notes })
    }
}

fn read_cells<'a>(source: &mut Source<'a>) -> Result<(Tiles<'a>, Form), ReadError> {
    let mut tiles = Tiles::new(source.body().len(), source.options.content);
    source.note_comments();
    let form = match literal_frame::find(source) {
        Some(frame) => literal::read(source, frame, &mut tiles)?,
        None => table::read(source, &mut tiles)?,
    };
    Ok((tiles, form))
}

/// Reads any notation, as [`GridText::read`] does, and keeps only the grid.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(GridText::read(text)?.grid)
    }
}
