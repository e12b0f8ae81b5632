//! A board as layers of signs, for reading and drawing.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::model::cell::{Cell, Content, Layer, Power};
use crate::model::layer::{BLANK, BOARD, HOLE, STANDARD};
use crate::model::name::Name;
use crate::model::place::{MAX_SIDE, Place};

/// One sign for each cell, by row and column.
pub type Signs = [[u8; MAX_SIDE]; MAX_SIDE];

const BLANK_LAYER: Signs = [[BLANK; MAX_SIDE]; MAX_SIDE];

/// The cells of a level, or the current cells of a game. In JSON it is an object with the rows of each layer of
/// version 1 under that layer's key. Any other layers are under `layers`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u8,
    columns: u8,
    /// The layers of version 1, in the order of [`Layer`].
    standard: [Signs; 4],
    others: BTreeMap<Name, Signs>,
    /// Whether a rule set says what the signs mean. Otherwise they have the meanings of version 1.
    pub(crate) has_rules: bool,
}

impl Board {
    /// A board in which every cell is a hole.
    pub(crate) fn new(rows: u8, columns: u8) -> Self {
        let standard = [[[HOLE; MAX_SIDE]; MAX_SIDE], BLANK_LAYER, BLANK_LAYER, BLANK_LAYER];
        Self { rows, columns, standard, others: BTreeMap::new(), has_rules: false }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// The cell at a place, or `None` if the place is off the board. A [`Cell`] has only the layers of version 1. For
    /// the others, use [`Board::sign`].
    pub fn get(&self, place: Place) -> Option<Cell> {
        self.contains(place).then(|| self.at(place))
    }

    /// Every place with its cell, row by row from the top.
    pub fn cells(&self) -> impl Iterator<Item = (Place, Cell)> {
        self.places_by_row().map(|place| (place, self.at(place)))
    }

    /// The rows of a layer, in the level file's signs.
    pub fn layer(&self, layer: Layer) -> Vec<String> {
        self.rows_of(&self.standard[layer as usize])
    }

    /// Each layer with its rows: the four of version 1, and then any others by name.
    pub fn layers(&self) -> impl Iterator<Item = (Name, Vec<String>)> {
        self.all_signs().map(|(name, signs)| (name, self.rows_of(signs)))
    }

    /// The sign of a place in the layer with this name. It is `.` if the board has no such layer or place.
    pub fn sign(&self, layer: Name, place: Place) -> char {
        if self.contains(place) { self.byte(layer, place) } else { BLANK }.into()
    }

    fn rows_of(&self, signs: &Signs) -> Vec<String> {
        let row = |row: &[u8; MAX_SIDE]| row[..self.columns()].iter().copied().map(char::from).collect();
        signs[..self.rows()].iter().map(row).collect()
    }

    pub(crate) fn contains(&self, place: Place) -> bool {
        place.row < self.rows && place.column < self.columns
    }

    pub(crate) fn all_signs(&self) -> impl Iterator<Item = (Name, &Signs)> {
        STANDARD.into_iter().zip(&self.standard).chain(self.others.iter().map(|(&name, signs)| (name, signs)))
    }

    #[inline]
    pub(crate) fn signs(&self, layer: Name) -> &Signs {
        match STANDARD.iter().position(|&name| name == layer) {
            Some(index) => &self.standard[index],
            None => self.others.get(&layer).unwrap_or(&BLANK_LAYER),
        }
    }

    /// The signs of a layer, which is added if the board does not have it.
    pub(crate) fn signs_mut(&mut self, layer: Name) -> &mut Signs {
        match STANDARD.iter().position(|&name| name == layer) {
            Some(index) => &mut self.standard[index],
            None => self.others.entry(layer).or_insert(BLANK_LAYER),
        }
    }

    #[inline]
    pub(crate) fn byte(&self, layer: Name, place: Place) -> u8 {
        self.signs(layer)[usize::from(place.row)][usize::from(place.column)]
    }

    pub(crate) fn set_byte(&mut self, layer: Name, place: Place, sign: u8) {
        self.signs_mut(layer)[usize::from(place.row)][usize::from(place.column)] = sign;
    }

    /// The places whose sign in a layer passes a test, in rule order.
    pub(crate) fn places_with(&self, layer: Name, test: impl Fn(u8) -> bool) -> impl Iterator<Item = Place> {
        let signs = self.signs(layer);
        self.places().filter(move |place| test(signs[usize::from(place.row)][usize::from(place.column)]))
    }

    pub(crate) fn is_blank(&self, layer: Name) -> bool {
        self.places_with(layer, |sign| sign != BLANK).next().is_none()
    }

    pub(crate) fn is_hole(&self, place: Place) -> bool {
        self.byte(BOARD, place) == HOLE
    }

    /// Drops the blank layers that version 1 does not have, so that equal drawings are equal boards.
    pub(crate) fn drop_blank_layers(&mut self) {
        self.others.retain(|_, signs| *signs != BLANK_LAYER);
    }

    pub(crate) fn has_other_layers(&self) -> bool {
        !self.others.is_empty()
    }

    #[inline]
    pub(crate) fn at(&self, place: Place) -> Cell {
        let [content, power, jelly, lock] =
            self.standard.each_ref().map(|signs| signs[usize::from(place.row)][usize::from(place.column)]);
        Cell {
            content: Content::from_sign(content, self.has_rules),
            power: (power != BLANK).then(|| Power::from_sign(power)),
            jelly: if jelly.is_ascii_digit() { jelly - b'0' } else { u8::from(jelly != BLANK) },
            is_locked: lock != BLANK,
        }
    }

    /// Replaces the signs of a cell in the layers of version 1.
    #[inline]
    pub(crate) fn set(&mut self, place: Place, cell: Cell) {
        for (signs, layer) in self.standard.iter_mut().zip(Layer::ALL) {
            signs[usize::from(place.row)][usize::from(place.column)] = cell.sign(layer) as u8;
        }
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

    pub(crate) fn places_by_row(&self) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Place::new(row, column)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.layers().map(|(name, rows)| (name, rows.join("/")))).finish()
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
    /// The other layers of a version 2 level, by name. It is absent if there are none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    layers: BTreeMap<String, Vec<String>>,
}

impl BoardJson {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.layer(Layer::Board),
            power: board.layer(Layer::Power),
            jelly: board.layer(Layer::Jelly),
            locks: board.layer(Layer::Locks),
            layers: board
                .others
                .iter()
                .map(|(name, signs)| (name.to_string(), board.rows_of(signs)))
                .collect(),
        }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BoardJson::new(self).serialize(serializer)
    }
}
