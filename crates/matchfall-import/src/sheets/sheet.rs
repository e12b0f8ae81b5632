//! One sheet of a workbook, or one CSV file, as a grid of strings.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use matchfall::internal::{quote, terminal_safe};
use matchfall_levels::MAX_SIDE;

use crate::error::SourceError;
use crate::sheets::address::{Address, Area};
use crate::text::{contains_any, split_words};

/// The maximum number of cells in one sheet that have text or are merged.
pub const MAX_CELLS: usize = 200_000;

/// Why the text of a cell is not what the designer meant the cell to say.
#[derive(Clone, Copy, PartialEq)]
pub enum BadValue {
    /// A formula that has no stored result.
    Uncalculated,
    /// The result of a failed formula, such as `#REF!`.
    Error,
    /// A spreadsheet turns text such as `1-2` into a date, and the text is lost.
    Date,
}

/// The sides of a cell that have a border.
#[derive(Clone, Copy)]
pub struct Borders {
    pub top: bool,
    pub left: bool,
    pub bottom: bool,
    pub right: bool,
}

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
    pub consumed: BTreeMap<Address, String>,
    pub bad_values: BTreeMap<Address, BadValue>,
    /// The bounding box of the blank cells that the file stores as text, such as the empty fields of a CSV file.
    pub stored_blanks: Option<Area>,
    /// The rows of a CSV file that have fields. The others are empty lines.
    pub csv_rows: BTreeSet<u32>,
    /// For each merged cell except the first of its area, the address of that first cell, which has the text.
    pub merged: BTreeMap<Address, Address>,
    /// The fill colour of each cell as `0xRRGGBB`. White counts as no fill.
    pub fill_colours: BTreeMap<Address, u32>,
    pub borders: BTreeMap<Address, Borders>,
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

    /// Records the merged areas, after all the text is inserted.
    pub fn merge_cells(&mut self, areas: impl Iterator<Item = Area>) {
        let Some(used) = Area::bounding_box(self.addresses()) else { return };
        // A title may be merged across a whole row. No board reaches further from the text than this.
        let reach = Area::new(Address::new(0, 0), used.bottom_right.offset(MAX_SIDE as i32, MAX_SIDE as i32));
        let covered_cells = areas
            .filter_map(|area| area.intersection(reach))
            .flat_map(|area| area.cells().skip(1).map(move |address| (address, area.top_left)));
        for (address, first) in covered_cells.take(MAX_CELLS + 1) {
            // A covered cell may still have text from before the merge, which the designer cannot see.
            self.cells.remove(&address);
            self.bad_values.remove(&address);
            self.merged.insert(address, first);
        }
    }

    pub fn is_too_large(&self) -> bool {
        self.cells.len() + self.merged.len() > MAX_CELLS
    }

    /// The cell whose text is shown at an address. That is another cell only within a merged area.
    pub fn origin(&self, address: Address) -> Address {
        self.merged.get(&address).copied().unwrap_or(address)
    }

    /// The text that the designer sees at an address. A merged area shows its text in all its cells, even after the
    /// first of them is consumed.
    pub fn shown_text(&self, address: Address) -> &str {
        let Some(first) = self.merged.get(&address) else { return self.text(address) };
        self.cells.get(first).or_else(|| self.consumed.get(first)).map_or("", String::as_str)
    }

    /// The next cell in a direction, such as [`Address::right`], that is not merged with this one.
    pub fn neighbour(&self, address: Address, direction: fn(Address) -> Address) -> Address {
        let mut next = direction(address);
        while self.origin(next) == self.origin(address) {
            next = direction(next);
        }
        next
    }

    /// The fill colour of a cell as a code, such as `#ff0000`.
    pub fn fill_code(&self, address: Address) -> Option<String> {
        self.fill_colours.get(&self.origin(address)).map(|colour| format!("#{colour:06x}"))
    }

    /// The error for a cell that shows a [`BadValue`].
    pub fn value_error(&self, address: Address) -> Option<SourceError> {
        let origin = self.origin(address);
        let bad_value = self.bad_values.get(&origin)?;
        let text = quote(self.shown_text(address));
        let message = match bad_value {
            BadValue::Uncalculated => format!(
                "found the formula {text}, which was never calculated; \
                 open the workbook in a spreadsheet, recalculate it and save it"
            ),
            BadValue::Error => format!("found the error {text}; correct the formula, or type the value"),
            BadValue::Date => "found a date; format the cell as text, and type the value again".to_owned(),
        };
        Some(self.error_at(origin, message))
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

    /// Removes a cell, so that no later step reads it as part of a board.
    pub fn consume(&mut self, address: Address) {
        self.consumed.extend(self.cells.remove_entry(&self.origin(address)));
    }

    pub fn consume_all(&mut self) {
        self.consumed.append(&mut self.cells);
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
    pub fn error(&self, message: impl fmt::Display) -> SourceError {
        SourceError::new(self, message)
    }

    /// An error in one cell.
    pub fn error_at(&self, address: Address, message: impl fmt::Display) -> SourceError {
        SourceError::new(self.cell_location(address), message)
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
