//! A board as a plain array of cells, for reading and drawing.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::model::cell::{Cell, Layer};
use crate::model::colour::Colour;
use crate::model::place::{MAX_SIDE, Place};

/// The cells of a level, or the current cells of a game. In JSON it is an object with the rows of each layer under
/// that layer's key.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u8,
    columns: u8,
    cells: [[Cell; MAX_SIDE]; MAX_SIDE],
}

impl Board {
    /// A board in which every cell is a hole.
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

    /// The cell at a place, or `None` if the place is off the board.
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

    /// The number of rows and the number of columns.
    pub(crate) fn size(&self) -> [u8; 2] {
        [self.rows, self.columns]
    }

    /// Every place in *rule order*, which the rules use to break ties: column by column from the left, and each
    /// column from the bottom up.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let rows = self.rows;
        (0..self.columns).flat_map(move |column| (0..rows).rev().map(move |row| Place::new(row, column)))
    }

    /// Whether a tile of this colour at this place would be part of a run: three or more tiles of one colour in a
    /// line.
    pub(crate) fn would_make_run(&self, place: Place, colour: Colour) -> bool {
        // Counts the tiles of the colour that follow the place in one direction, up to two.
        let count_towards = |down: i8, right: i8| {
            let place_at = |distance: i8| {
                Place::new(
                    place.row.wrapping_add_signed(down * distance),
                    place.column.wrapping_add_signed(right * distance),
                )
            };
            (1..=2)
                .take_while(|&distance| self.get(place_at(distance)).and_then(Cell::colour) == Some(colour))
                .count()
        };
        count_towards(1, 0) + count_towards(-1, 0) >= 2 || count_towards(0, 1) + count_towards(0, -1) >= 2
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

/// The JSON of a [`Board`]. Each layer is a list of rows from the top, and each row has one sign per cell.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "Layers"))]
pub struct BoardJson {
    /// What fills each cell.
    board: Vec<String>,
    /// The powers of the specials.
    power: Vec<String>,
    /// The layers of jelly.
    jelly: Vec<String>,
    /// The locks.
    locks: Vec<String>,
}

impl BoardJson {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.layer(Layer::Board),
            power: board.layer(Layer::Power),
            jelly: board.layer(Layer::Jelly),
            locks: board.layer(Layer::Locks),
        }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BoardJson::new(self).serialize(serializer)
    }
}
