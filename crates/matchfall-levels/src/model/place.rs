//! Places on a board, and moves between them.

use std::fmt;
use std::str::FromStr;

use matchfall::internal::quote;
use serde::{Serialize, Serializer};

/// The maximum number of rows, and also of columns, of a board.
pub const MAX_SIDE: usize = 16;

/// A cell's row and column, counted from 0 at the top left. In JSON it is `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(type = "[row: number, column: number]"))]
pub struct Place {
    /// The row. The top row is 0.
    pub row: u8,
    /// The column. The left column is 0.
    pub column: u8,
}

impl Place {
    /// The place at a row and a column.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.row, self.column)
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.column].serialize(serializer)
    }
}

/// A swap of two neighbouring cells. As text and in JSON it is written `ROW,COLUMN-ROW,COLUMN`, with the upper or
/// left cell first.
///
/// ```
/// use matchfall_levels::{Move, Place};
///
/// let step: Move = "3,0-2,0".parse()?;
/// assert_eq!(step.to_string(), "2,0-3,0");
/// assert_eq!(Move::new(Place::new(2, 0), Place::new(3, 0)), Some(step));
/// # Ok::<(), matchfall_levels::BadMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(type = "string"))]
pub struct Move {
    /// The upper or left cell.
    pub(crate) first: Place,
    pub(crate) is_vertical: bool,
}

impl Move {
    /// The swap of two places, given in either order. Returns `None` if they are not neighbours.
    pub fn new(one: Place, other: Place) -> Option<Self> {
        let distance = [one.row.abs_diff(other.row), one.column.abs_diff(other.column)];
        matches!(distance, [0, 1] | [1, 0])
            .then_some(Self { first: one.min(other), is_vertical: distance[0] == 1 })
    }

    /// The two swapped cells, with the upper or left cell first.
    #[inline]
    pub fn places(self) -> [Place; 2] {
        let Place { row, column } = self.first;
        [self.first, Place::new(row + u8::from(self.is_vertical), column + u8::from(!self.is_vertical))]
    }

    /// Reads a list of moves that are separated by spaces, line ends or semicolons. The list may be empty.
    ///
    /// # Errors
    /// If an entry is not a move. The error names the first such entry.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, BadMove> {
        let words = text.split(|character: char| character.is_whitespace() || character == ';');
        words.map(|word| word.trim_end_matches(',')).filter(|word| !word.is_empty()).map(str::parse).collect()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.places();
        write!(formatter, "{first}-{second}")
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The error for a string that is not a move. The message quotes the string, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadMove(String);

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let parse_coordinates = |text: &str| {
            let (row, column) = text.split_once(',')?;
            Some([row.trim().parse::<u64>().ok()?, column.trim().parse().ok()?])
        };
        let error = |reason: &str| BadMove(format!("{} {reason}", quote(text)));
        let places = text
            .split_once('-')
            .and_then(|(one, other)| Some([parse_coordinates(one)?, parse_coordinates(other)?]));
        let places =
            places.ok_or_else(|| error("is not a move: expected ROW,COLUMN-ROW,COLUMN, such as 2,0-3,0"))?;
        let [one, other] =
            places.map(|[row, column]| Some(Place::new(row.try_into().ok()?, column.try_into().ok()?)));
        let (one, other) = one.zip(other).ok_or_else(|| error("is not legal: it is off the board"))?;
        Self::new(one, other).ok_or_else(|| error("is not legal: its cells are not neighbours"))
    }
}
