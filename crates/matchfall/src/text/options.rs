//! The choices that overrule a reader's guesses.

/// One choice about how to read a text.
///
/// ```
/// use matchfall::chain::PuzzleText;
/// use matchfall::text::{ReadOptions, Reading};
///
/// let options = ReadOptions::default().with(Reading::Unlimited);
/// assert_eq!(PuzzleText::read_with("W R R B", options)?.puzzle.hand(), None);
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading {
    /// Set aside exactly this many lines at the top, and take no other for a title, a size or labels.
    SkipLines(usize),
    /// Set aside exactly this many columns at the left of a grid, and take no other for labels.
    SkipColumns(usize),
    /// Say what the cells of a grid are.
    Cells(Cells),
    /// Read lines that start with `#` as data.
    NoComments,
    /// Read blank rows and columns at the edge of a spreadsheet as empty cells.
    KeepBlanks,
    /// The hand is unlimited, so the whole text is a Zuma board.
    Unlimited,
}

/// What the cells of a grid are.
///
/// ```
/// use matchfall::grid::GridText;
/// use matchfall::text::{Cells, ReadOptions, Reading};
///
/// let options = ReadOptions::default().with(Reading::Cells(Cells::Words));
/// assert_eq!(GridText::read_with("red\ntan", options)?.grid.columns(), 1);
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cells {
    /// A line with no separator is one cell a character, and any visible character is a tile.
    Chars,
    /// A line with no separator is one cell, and every cell is a number.
    Numbers,
    /// A line with no separator is one cell, and any visible text is a tile.
    Words,
}

/// A set of [`Reading`]s. By default it is empty, and the reader decides everything from the text.
///
/// ```
/// use matchfall::grid::GridText;
/// use matchfall::text::{ReadOptions, Reading};
///
/// let options = ReadOptions::default().with(Reading::SkipLines(1)).with(Reading::SkipColumns(1));
/// assert_eq!(GridText::read_with("7 7 7\n7 1 2", options)?.grid.to_rows(), [[1, 2]]);
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(crate) skip_lines: Option<usize>,
    pub(crate) skip_columns: Option<usize>,
    pub(crate) cells: Option<Cells>,
    pub(crate) no_comments: bool,
    pub(crate) keep_blanks: bool,
    pub(crate) unlimited: bool,
    pub(crate) content: Content,
}

/// What a grid's cells stand for. Each reader of grids sets its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Content {
    #[default]
    Tiles,
    Integers,
    Obstacles,
}

impl ReadOptions {
    /// These options with one more choice, which replaces an earlier one of its kind.
    #[must_use]
    pub fn with(mut self, reading: Reading) -> Self {
        match reading {
            Reading::SkipLines(lines) => self.skip_lines = Some(lines),
            Reading::SkipColumns(columns) => self.skip_columns = Some(columns),
            Reading::Cells(cells) => self.cells = Some(cells),
            Reading::NoComments => self.no_comments = true,
            Reading::KeepBlanks => self.keep_blanks = true,
            Reading::Unlimited => self.unlimited = true,
        }
        self
    }
}
