//! A mistake in one level of a game's file.

use matchfall::internal::quote;

/// Why a record is not a level.
pub struct Mistake {
    /// The layer, if the mistake is in a cell.
    pub layer: Option<String>,
    /// The row and the column of that cell, counted from 0 at the top left.
    pub position: Option<[i64; 2]>,
    pub message: String,
}

impl Mistake {
    pub fn in_cell(layer: &str, position: [i64; 2], message: String) -> Self {
        Self { layer: Some(quote(layer)), position: Some(position), message }
    }
}
