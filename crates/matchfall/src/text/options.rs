//! The options that override a reader's guesses.

/// One choice about how to read the input.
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
    /// Skip exactly this many lines at the top, and do not treat any other line as a title, a size or labels.
    SkipLines(usize),
    /// Skip exactly this many columns at the left of a grid, and do not treat any other column as labels.
    SkipColumns(usize),
    /// Read the cells of a grid, or the balls of a Zuma puzzle, as characters, numbers or words.
    Cells(Cells),
    /// Read lines that start with `#` as data.
    NoComments,
    /// Read blank rows and columns at the edge of a spreadsheet as empty cells.
    KeepBlanks,
    /// The hand is unlimited, so the whole text is a Zuma board.
    Unlimited,
}

/// What the cells of a grid, or the balls of a Zuma puzzle, are.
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
    /// In a line with no separator, each character is one cell. Any visible character is a tile.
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
    pub(crate) content: GridContent,
}

/// What the cells of a grid mean. `GridText` and each function of `NumbersText` set this themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GridContent {
    #[default]
    Tiles,
    Integers,
    Obstacles,
}

impl ReadOptions {
    /// Adds one choice to these options. It replaces an earlier choice of the same kind.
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
