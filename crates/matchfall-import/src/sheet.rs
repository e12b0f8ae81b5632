//! One sheet of a workbook, or one CSV file, as a grid of strings.

use std::collections::BTreeMap;
use std::fmt;

use matchfall::internal::{quote, terminal_safe};

use crate::address::{Address, Area};
use crate::error::SheetError;
use crate::text::{contains_any, split_words};

/// A sheet displays as its location for a message: the file, and in a workbook also the sheet's name.
#[derive(Default)]
pub struct Sheet {
    /// The path of the file, as the user gave it.
    pub file: String,
    /// The sheet's name in its workbook, or the name of the CSV file without the extension.
    pub name: String,
    pub is_in_workbook: bool,
    pub is_hidden: bool,
    /// The trimmed text of each cell that is not blank and has not been consumed.
    pub cells: BTreeMap<Address, String>,
    /// The cells that were read as part of a legend, a table, a setting or an edge label, and removed from `cells`.
    pub consumed: Vec<Address>,
    /// The bounding box of the blank cells that the file stores. These are the empty fields of a CSV file, and the
    /// blank cells of a workbook that have a border or a fill colour.
    pub stored_blanks: Option<Area>,
    pub merged_areas: Vec<Area>,
    /// The fill colour of each cell as `0xRRGGBB`. White counts as no fill.
    pub fill_colours: BTreeMap<Address, u32>,
}

impl Sheet {
    /// Stores the text of a cell. If the text is only white space, the cell is added to `stored_blanks` instead.
    pub fn insert(&mut self, address: Address, text: &str) {
        // The zero-width space and the byte order mark do not count as white space in Unicode.
        let is_invisible =
            |character: char| character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}');
        let text = text.trim_matches(is_invisible);
        if text.is_empty() {
            let cell = Area::single_cell(address);
            self.stored_blanks = Some(self.stored_blanks.map_or(cell, |blanks| blanks.union(cell)));
        } else {
            self.cells.insert(address, text.to_owned());
        }
    }

    /// The text of a cell. It is empty if the cell is blank or consumed.
    pub fn text(&self, address: Address) -> &str {
        self.cells.get(&address).map_or("", String::as_str)
    }

    pub fn is_blank(&self, address: Address) -> bool {
        !self.cells.contains_key(&address)
    }

    /// The addresses of the cells that have text, in reading order.
    pub fn addresses(&self) -> impl Iterator<Item = Address> {
        self.cells.keys().copied()
    }

    /// Removes a cell and returns its text, so that no later step reads it as part of a board.
    pub fn consume(&mut self, address: Address) -> String {
        let Some(text) = self.cells.remove(&address) else { return String::new() };
        self.consumed.push(address);
        text
    }

    pub fn consume_all(&mut self) {
        self.consumed.extend(std::mem::take(&mut self.cells).into_keys());
    }

    /// Whether the sheet's name contains one of these lower-case words.
    pub fn name_has_any(&self, words: &[&str]) -> bool {
        contains_any(&split_words(&self.name), words)
    }

    /// The file, the sheet and the cell, for a message.
    pub fn cell_location(&self, address: Address) -> String {
        format!("{self}, cell {address}")
    }

    /// A cell's address and its quoted text, for a message.
    pub fn describe_cell(&self, address: Address) -> String {
        format!("{address} {}", quote(self.text(address)))
    }

    /// An error in the sheet as a whole.
    pub fn error(&self, message: impl fmt::Display) -> SheetError {
        SheetError::new(self, message)
    }

    /// An error in one cell.
    pub fn error_at(&self, address: Address, message: impl fmt::Display) -> SheetError {
        SheetError::new(self.cell_location(address), message)
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&terminal_safe(&self.file))?;
        if self.is_in_workbook {
            write!(formatter, ", sheet {}", quote(&self.name))?;
        }
        Ok(())
    }
}
