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

    /// The place some rows down and some columns to the right, unless it is off the largest board.
    #[inline]
    pub(crate) fn offset(self, [down, right]: [i8; 2]) -> Option<Self> {
        let place = Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right));
        (usize::from(place.row.max(place.column)) < MAX_SIDE).then_some(place)
    }
}

/// A direction on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

impl Direction {
    /// Every direction. The neighbours of a cell in these directions are in rule order.
    pub const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];

    /// The rows down and the columns to the right of one step.
    pub fn offset(self) -> [i8; 2] {
        [[0, -1], [1, 0], [-1, 0], [0, 1]][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The direction with this sign in the layer `flow`.
    pub fn from_sign(sign: u8) -> Option<Self> {
        b"<v^>".iter().position(|&arrow| arrow == sign).map(|index| Self::ALL[index])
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

/// A swap of two neighbouring cells, or a tap on one cell. As text and in JSON, a swap is written
/// `ROW,COLUMN-ROW,COLUMN`, with the upper or left cell first, and a tap is written `ROW,COLUMN`. A slide is a swap
/// with an empty cell.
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
    pub(crate) kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MoveKind {
    Sideways,
    Downward,
    Tap,
}

impl Move {
    /// The swap of two places, given in either order. Returns `None` if they are not neighbours.
    pub fn new(one: Place, other: Place) -> Option<Self> {
        let distance = [one.row.abs_diff(other.row), one.column.abs_diff(other.column)];
        let kind = match distance {
            [0, 1] => MoveKind::Sideways,
            [1, 0] => MoveKind::Downward,
            _ => return None,
        };
        Some(Self { first: one.min(other), kind })
    }

    /// The tap on a place.
    pub fn tap(place: Place) -> Self {
        Self { first: place, kind: MoveKind::Tap }
    }

    /// Whether the move is a tap.
    pub fn is_tap(self) -> bool {
        self.kind == MoveKind::Tap
    }

    /// The two swapped cells, with the upper or left cell first. For a tap, both are the tapped cell.
    #[inline]
    pub fn places(self) -> [Place; 2] {
        let Place { row, column } = self.first;
        let [down, right] = [MoveKind::Downward, MoveKind::Sideways].map(|kind| u8::from(self.kind == kind));
        [self.first, Place::new(row + down, column + right)]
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
        if self.is_tap() { first.fmt(formatter) } else { write!(formatter, "{first}-{second}") }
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
        let (one, other) = text.split_once('-').unwrap_or((text, text));
        let places = parse_coordinates(one).zip(parse_coordinates(other)).map(<[_; 2]>::from);
        let places = places.ok_or_else(|| {
            error("is not a move: expected ROW,COLUMN-ROW,COLUMN, such as 2,0-3,0, or ROW,COLUMN for a tap")
        })?;
        let [one, other] =
            places.map(|[row, column]| Some(Place::new(row.try_into().ok()?, column.try_into().ok()?)));
        let (one, other) = one.zip(other).ok_or_else(|| error("is not legal: it is off the board"))?;
        if !text.contains('-') {
            return Ok(Self::tap(one));
        }
        Self::new(one, other).ok_or_else(|| error("is not legal: its cells are not neighbours"))
    }
}
