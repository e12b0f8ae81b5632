//! One cell of a board, and its signs. A *sign* is the character that stands for a cell in one layer of a level file.

use serde::{Serialize, Serializer};

use crate::model::colour::Colour;

/// What fills a cell. In JSON it is its sign in the `board` layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(type = "string"))]
pub enum Content {
    /// `_`: a hole, which is not part of the board. Tiles fall through it.
    #[default]
    Hole,
    /// `.`: an empty cell.
    Empty,
    /// `A` to `H`, and up to `L` in version 2: a tile of that colour.
    Tile(Colour),
    /// `?`: a tile that gets a random colour when a game starts. Only levels have such tiles; games do not.
    Undealt,
    /// `@`: a colour bomb.
    Bomb,
    /// `*`: an ingredient. It falls like a tile, never matches, and is collected at the bottom of its column.
    Ingredient,
    /// `1` to `5`: frosting with that many layers. It is a blocker that loses a layer to a blast or to a match next
    /// to it.
    Frosting(u8),
    /// `%`: chocolate. It is a blocker that spreads after each move that removes no chocolate.
    Chocolate,
    /// The piece with this sign in a level that has rules of its own. In such a level, every piece that is not a tile
    /// has this form.
    Piece(char),
}

impl Content {
    /// The content that a valid sign stands for. `has_rules` says whether a rule set defines the pieces.
    #[inline]
    pub(crate) fn from_sign(sign: u8, has_rules: bool) -> Self {
        match sign {
            b'_' => Self::Hole,
            b'.' => Self::Empty,
            b'?' => Self::Undealt,
            _ if sign.wrapping_sub(b'A') < Colour::MAX_COUNT as u8 => Self::Tile(Colour(sign - b'A')),
            _ if has_rules => Self::Piece(sign.into()),
            b'@' => Self::Bomb,
            b'*' => Self::Ingredient,
            b'%' => Self::Chocolate,
            b'1'..=b'5' => Self::Frosting(sign - b'0'),
            _ => Self::Piece(sign.into()),
        }
    }

    /// The content's sign in the `board` layer.
    pub fn sign(self) -> char {
        match self {
            Self::Hole => '_',
            Self::Empty => '.',
            Self::Tile(colour) => colour.letter(),
            Self::Undealt => '?',
            Self::Bomb => '@',
            Self::Ingredient => '*',
            Self::Frosting(layers) => char::from_digit(layers.into(), 10).unwrap_or('9'),
            Self::Chocolate => '%',
            Self::Piece(sign) => sign,
        }
    }
}

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sign().serialize(serializer)
    }
}

/// What a special does. A *special* is a tile that clears other cells when it goes off. In JSON a power is its sign
/// in the `power` layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(type = "string"))]
pub enum Power {
    /// `-`: a striped tile that clears its row.
    Row,
    /// `|`: a striped tile that clears its column.
    Column,
    /// `+`: a wrapped tile. It clears the 3 by 3 cells around it, falls, and then does so again.
    Wrapped,
    /// `@`: a colour bomb, which clears every tile of one colour.
    Bomb,
    /// `!`: a special that a rule set defines, with another sign than those above. [`Board::sign`](crate::Board::sign)
    /// gives its own sign.
    Other,
}

impl Power {
    #[inline]
    pub(crate) fn from_sign(sign: u8) -> Self {
        Self::ALL.into_iter().find(|power| power.sign() == char::from(sign)).unwrap_or(Self::Other)
    }

    pub(crate) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Wrapped, Self::Bomb];

    /// The power's sign in the `power` layer.
    pub fn sign(self) -> char {
        ['-', '|', '+', '@', '!'][self as usize]
    }
}

impl Serialize for Power {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sign().serialize(serializer)
    }
}

/// One cell, with its value in every layer. The default cell is a hole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// What fills the cell.
    pub content: Content,
    /// The power of the special tile or colour bomb in the cell, if there is one.
    pub power: Option<Power>,
    /// The number of layers of jelly under the cell: 0, 1 or 2.
    pub jelly: u8,
    /// Whether the cell's tile is locked. A locked tile can match, but cannot move.
    pub is_locked: bool,
}

impl Cell {
    /// Whether the cell holds a tile of any kind, including a colour bomb.
    pub(crate) fn is_tile(self) -> bool {
        matches!(self.content, Content::Tile(_) | Content::Undealt | Content::Bomb)
    }

    /// The cell's sign in one layer of the level file.
    pub fn sign(self, layer: Layer) -> char {
        match layer {
            Layer::Board => self.content.sign(),
            Layer::Power => self.power.map_or('.', Power::sign),
            Layer::Jelly => ['.', '1', '2'][usize::from(self.jelly.min(2))],
            Layer::Locks => ['.', 'x'][usize::from(self.is_locked)],
        }
    }
}

/// A layer of the level file: a drawing of the board that shows one property of each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layer {
    /// What fills each cell.
    Board,
    /// The specials.
    Power,
    /// The jelly.
    Jelly,
    /// The locks.
    Locks,
}

impl Layer {
    pub(crate) const ALL: [Self; 4] = [Self::Board, Self::Power, Self::Jelly, Self::Locks];

    /// The layer's key in the level file.
    pub fn key(self) -> &'static str {
        ["board", "power", "jelly", "locks"][self as usize]
    }
}
