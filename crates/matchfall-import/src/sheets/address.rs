//! The positions of cells and of rectangles on a sheet, with the names that a spreadsheet gives them.

use std::fmt;

use matchfall_levels::MAX_SIDE;

use crate::text::split_words;

/// The last column of a workbook is `XFD`.
const MAX_COLUMN_LETTERS: usize = 3;

/// The position of a cell, counted from 0. It displays as in `B3`, and addresses sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub row: u32,
    pub column: u32,
}

impl Address {
    pub fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The address that is `down` rows below and `right` columns to the right. Past the top or left edge of the sheet,
    /// the numbers wrap around to a cell that no sheet has, which reads as blank.
    pub fn offset(self, down: i32, right: i32) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }

    pub fn above(self) -> Self {
        self.offset(-1, 0)
    }

    pub fn below(self) -> Self {
        self.offset(1, 0)
    }

    pub fn left(self) -> Self {
        self.offset(0, -1)
    }

    pub fn right(self) -> Self {
        self.offset(0, 1)
    }

    /// Reads an address from its two words, such as `b` and `3`.
    fn from_words(letters: &str, digits: &str) -> Option<Self> {
        if letters.len() > MAX_COLUMN_LETTERS || !letters.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return None;
        }
        let column_number = letters.bytes().fold(0, |sum, letter| 26 * sum + u32::from(letter - b'a' + 1));
        let row_number: u32 = digits.parse().ok()?;
        Some(Self::new(row_number.checked_sub(1)?, column_number - 1))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The columns are named A to Z, then AA, AB and so on. This finds the last letter first.
        let numbers = std::iter::successors(Some(self.column), |number| (number / 26).checked_sub(1));
        let letters = Vec::from_iter(numbers.map(|number| char::from(b'A' + (number % 26) as u8)));
        write!(formatter, "{}{}", String::from_iter(letters.iter().rev()), u64::from(self.row) + 1)
    }
}

/// A rectangle of cells, including both corners. It displays as in `B3:J11`.
#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    pub top_left: Address,
    pub bottom_right: Address,
}

impl Area {
    pub fn new(top_left: Address, bottom_right: Address) -> Self {
        Self { top_left, bottom_right }
    }

    pub fn single_cell(address: Address) -> Self {
        Self::new(address, address)
    }

    /// The smallest area that contains all the cells, or `None` if there are no cells.
    pub fn bounding_box(cells: impl IntoIterator<Item = Address>) -> Option<Self> {
        cells.into_iter().map(Self::single_cell).reduce(Self::union)
    }

    /// Reads a range such as `B2:J10`. It may name any two opposite corners.
    pub fn parse(text: &str) -> Option<Self> {
        let [left, top, right, bottom] = &split_words(text)[..] else { return None };
        Self::bounding_box([Address::from_words(left, top)?, Address::from_words(right, bottom)?])
    }

    /// The smallest area that contains both areas.
    pub fn union(self, other: Self) -> Self {
        let top = self.top_left.row.min(other.top_left.row);
        let left = self.top_left.column.min(other.top_left.column);
        let bottom = self.bottom_right.row.max(other.bottom_right.row);
        let right = self.bottom_right.column.max(other.bottom_right.column);
        Self::new(Address::new(top, left), Address::new(bottom, right))
    }

    /// The cells that are in both areas, or `None` if there are none.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let top = self.top_left.row.max(other.top_left.row);
        let left = self.top_left.column.max(other.top_left.column);
        let bottom = self.bottom_right.row.min(other.bottom_right.row);
        let right = self.bottom_right.column.min(other.bottom_right.column);
        (top <= bottom && left <= right)
            .then(|| Self::new(Address::new(top, left), Address::new(bottom, right)))
    }

    pub fn contains(self, address: Address) -> bool {
        self.contains_area(Self::single_cell(address))
    }

    pub fn contains_area(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn height(self) -> usize {
        (self.bottom_right.row - self.top_left.row) as usize + 1
    }

    pub fn width(self) -> usize {
        (self.bottom_right.column - self.top_left.column) as usize + 1
    }

    /// Whether the area is small enough to be a level's board.
    pub fn is_within_board_limit(self) -> bool {
        self.height() <= MAX_SIDE && self.width() <= MAX_SIDE
    }

    /// The part of the area that is in this row of the sheet.
    pub fn row(self, row: u32) -> Self {
        Self::new(Address { row, ..self.top_left }, Address { row, ..self.bottom_right })
    }

    /// The part of the area that is in this column of the sheet.
    pub fn column(self, column: u32) -> Self {
        Self::new(Address { column, ..self.top_left }, Address { column, ..self.bottom_right })
    }

    /// The cells in the first and the last row, and in the first and the last column.
    pub fn outline(self) -> impl Iterator<Item = Address> {
        let corners = [self.top_left, self.bottom_right];
        corners
            .into_iter()
            .flat_map(move |corner| self.row(corner.row).cells().chain(self.column(corner.column).cells()))
    }

    /// Every cell of the area, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Address> {
        (self.top_left.row..=self.bottom_right.row).flat_map(move |row| {
            (self.top_left.column..=self.bottom_right.column).map(move |column| Address::new(row, column))
        })
    }
}

/// Splits cells into the blocks that blank rows and columns separate.
pub fn split_into_blocks(cells: Vec<Address>) -> Vec<Vec<Address>> {
    // Splitting by columns can reveal more blank rows, so the blocks are split by rows again.
    let blocks = split_at_gaps(vec![cells], |address| address.row);
    let blocks = split_at_gaps(blocks, |address| address.column);
    split_at_gaps(blocks, |address| address.row)
}

/// Splits each block of cells at its blank rows or at its blank columns. `line_of` gives a cell's row or column.
fn split_at_gaps(blocks: Vec<Vec<Address>>, line_of: fn(&Address) -> u32) -> Vec<Vec<Address>> {
    let mut parts = Vec::new();
    for mut block in blocks {
        block.sort_by_key(line_of);
        parts.extend(block.chunk_by(|one, next| line_of(next) - line_of(one) <= 1).map(Vec::from));
    }
    parts
}

impl fmt::Display for Area {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.top_left, self.bottom_right)
    }
}
