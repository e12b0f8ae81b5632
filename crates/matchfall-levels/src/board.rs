//! A board as a plain array of cells, for reading and drawing.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{MAX_SIDE, Place};

/// A colour of tile, `A` to `H`. In JSON it is its letter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub(crate) u8);

impl Colour {
    /// The number of colours.
    pub const COUNT: usize = 8;

    /// Every colour, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The colour of a letter in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    /// Its letter, in upper case.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// How the page draws it: red, blue, green, yellow, purple, orange, cyan or teal.
    pub fn name(self) -> &'static str {
        ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "teal"][self.index()]
    }

    /// 0 for `A`, and so on.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(formatter)
    }
}

impl fmt::Debug for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.letter().serialize(serializer)
    }
}

/// What fills a cell. In JSON it is its sign in the `board` layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Content {
    /// `_`: no part of the board. Tiles fall through it.
    #[default]
    Hole,
    /// `.`
    Empty,
    /// `A` to `H`
    Tile(Colour),
    /// `?`: a tile that is yet to be dealt. A game has none.
    Undealt,
    /// `@`: a colour bomb.
    Bomb,
    /// `*`
    Ingredient,
    /// `1` to `5`, its layers.
    Frosting(u8),
    /// `%`
    Chocolate,
}

impl Content {
    /// Its sign in the `board` layer.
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
        }
    }
}

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sign().serialize(serializer)
    }
}

/// What a special does. In JSON it is its sign in the `power` layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Power {
    /// `-`: striped, and clears its row.
    Row,
    /// `|`: striped, and clears its column.
    Column,
    /// `+`: clears 3 by 3, falls, and clears 3 by 3 again.
    Wrapped,
    /// `@`: clears a colour.
    Bomb,
}

impl Power {
    pub(crate) const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Wrapped, Self::Bomb];

    /// Its sign in the `power` layer.
    pub fn sign(self) -> char {
        ['-', '|', '+', '@'][self as usize]
    }
}

impl Serialize for Power {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sign().serialize(serializer)
    }
}

/// One cell in every layer. The default is a hole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// What fills it.
    pub content: Content,
    /// That of a special tile, or of a colour bomb.
    pub power: Option<Power>,
    /// The layers of jelly under it: 0, 1 or 2.
    pub jelly: u8,
    /// Whether its tile is locked.
    pub is_locked: bool,
}

impl Cell {
    /// Whether it holds a tile of any kind, a colour bomb included.
    pub(crate) fn is_tile(self) -> bool {
        matches!(self.content, Content::Tile(_) | Content::Undealt | Content::Bomb)
    }

    pub(crate) fn colour(self) -> Option<Colour> {
        if let Content::Tile(colour) = self.content { Some(colour) } else { None }
    }

    /// Its sign in a layer of the level file.
    pub fn sign(self, layer: Layer) -> char {
        match layer {
            Layer::Board => self.content.sign(),
            Layer::Power => self.power.map_or('.', Power::sign),
            Layer::Jelly => ['.', '1', '2'][usize::from(self.jelly.min(2))],
            Layer::Locks => ['.', 'x'][usize::from(self.is_locked)],
        }
    }
}

/// A layer of the level file.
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

    /// Its key in the level file.
    pub fn key(self) -> &'static str {
        ["board", "power", "jelly", "locks"][self as usize]
    }
}

/// The cells of a level, or of a game as it stands. In JSON it has the rows of each layer under that layer's key.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u8,
    columns: u8,
    cells: [[Cell; MAX_SIDE]; MAX_SIDE],
}

impl Board {
    /// All holes.
    pub(crate) fn new(rows: u8, columns: u8) -> Self {
        Self { rows, columns, cells: Default::default() }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// The cell at a place, if that is on the board.
    pub fn get(&self, place: Place) -> Option<Cell> {
        (place.row < self.rows && place.column < self.columns).then(|| self.at(place))
    }

    /// Every place with its cell, row by row from the top.
    pub fn cells(&self) -> impl Iterator<Item = (Place, Cell)> {
        let places =
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| Place::new(row, column)));
        places.map(|place| (place, self.at(place)))
    }

    /// The rows of a layer, in the level file's signs.
    pub fn layer(&self, layer: Layer) -> Vec<String> {
        let row =
            |row: &[Cell; MAX_SIDE]| row[..self.columns()].iter().map(|cell| cell.sign(layer)).collect();
        self.cells[..self.rows()].iter().map(row).collect()
    }

    pub(crate) fn at(&self, place: Place) -> Cell {
        self.cells[usize::from(place.row)][usize::from(place.column)]
    }

    pub(crate) fn at_mut(&mut self, place: Place) -> &mut Cell {
        &mut self.cells[usize::from(place.row)][usize::from(place.column)]
    }

    pub(crate) fn size(&self) -> [u8; 2] {
        [self.rows, self.columns]
    }

    /// Every place in the order of the rules: by column from the left, and each from the bottom up.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let rows = self.rows;
        (0..self.columns).flat_map(move |column| (0..rows).rev().map(move |row| Place::new(row, column)))
    }

    /// Whether a tile of this colour would be in a run there.
    pub(crate) fn would_run(&self, place: Place, colour: Colour) -> bool {
        let reach = |down: i8, right: i8| {
            let at = |far: i8| {
                Place::new(
                    place.row.wrapping_add_signed(down * far),
                    place.column.wrapping_add_signed(right * far),
                )
            };
            (1..=2).take_while(|&far| self.get(at(far)).and_then(Cell::colour) == Some(colour)).count()
        };
        reach(1, 0) + reach(-1, 0) >= 2 || reach(0, 1) + reach(0, -1) >= 2
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_map()
            .entries(Layer::ALL.map(|layer| (layer.key(), self.layer(layer).join("/"))))
            .finish()
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Layer::ALL.map(|layer| (layer.key(), self.layer(layer))))
    }
}
