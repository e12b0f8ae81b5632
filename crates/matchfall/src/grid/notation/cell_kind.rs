//! Classifies the cells of a table. A line or column whose cells differ in kind from the other cells may be a
//! heading.

use super::cell::{is_missing_value, signed_digits, unsigned_digits};
use crate::text::symbol::{is_emoji_or_shape, is_single_symbol};

/// A set of kinds of cell, with one bit per kind.
pub type CellKinds = u8;
/// The empty set, which is also the kind of an empty or malformed cell.
pub const NO_KIND: CellKinds = 0;
pub const NUMBER: CellKinds = 1;
/// A single letter.
const LETTER: CellKinds = 2;
const EMOJI: CellKinds = 4;
/// Several characters that include a letter. Dates and sizes such as `9x9` also count as words.
pub const WORD: CellKinds = 8;

pub fn kind_of(cell: &str) -> CellKinds {
    match cell {
        "" | "." | "0" => NO_KIND,
        _ if signed_digits(cell).is_some() => NUMBER,
        _ if is_missing_value(cell) => NO_KIND,
        _ if cell.starts_with(|first: char| first.is_ascii_digit()) && !is_single_symbol(cell) => {
            let is_phrase = cell.contains(' ') && cell.contains(char::is_alphabetic);
            let is_date = cell.matches(['-', '/', '.', ':']).count() > 1;
            if is_phrase || is_date || is_size_with_x(cell) { WORD } else { NO_KIND }
        }
        _ if !is_single_symbol(cell) && cell.contains(char::is_alphabetic) => WORD,
        _ if cell.contains(is_emoji_or_shape) => EMOJI,
        _ if cell.starts_with(char::is_alphabetic) => LETTER,
        // A malformed number or unexpected punctuation must not make its line a title, so that the error is
        // reported.
        _ => NO_KIND,
    }
}

/// Whether `text` is a size such as `9x9`.
pub fn is_size_with_x(text: &str) -> bool {
    text.split_once(['x', '×'])
        .is_some_and(|(rows, columns)| unsigned_digits(rows).and(unsigned_digits(columns)).is_some())
}

pub fn kinds_of<'a>(cells: impl IntoIterator<Item = &'a str>) -> CellKinds {
    cells.into_iter().fold(NO_KIND, |kinds, cell| kinds | kind_of(cell))
}
