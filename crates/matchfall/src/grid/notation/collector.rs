//! Collects the cells that the parsers find, checks the shape and the limits, and builds the grid.

use std::ops::Range;

use super::cell::{CellSyntax, EXPECTED_INTEGER, EXPECTED_TILE, check_name, signed_digits, unsigned_digits};
use super::digits::{self, RowDelimiters};
use super::names::{MAX_NAMES, TileNames};
use crate::grid::board::Grid;
use crate::grid::shape::{self, MAX_CELLS, ShapeError};
use crate::text::error::ReadError;
use crate::text::options::{Cells, GridContent, Reading};
use crate::text::source::Source;
use crate::text::strings::{count, quote};
use crate::text::symbol;

/// In a table of numbers, words are treated as typing mistakes if at most one tile in this many is a word.
const TYPO_RATIO: usize = 3;

/// A grid, and how its tiles and empty cells were written.
pub struct NamedGrid {
    pub grid: Grid,
    /// The name of tile 1 is at index 0. The list is empty if all the tiles are numbers.
    pub names: Vec<Box<str>>,
    pub empty_marker: &'static str,
}

/// The cells read so far. A parser pushes the cells of a row, and then calls `end_row`.
///
/// In the methods, `place` is the slice of the input that an error should point to.
pub struct CellCollector<'a> {
    /// The tiles, row after row. An empty cell is 0.
    cells: Vec<u32>,
    rows: usize,
    columns: usize,
    /// This is empty until a cell is not a number. From then on every tile has a name, even if it is a number.
    names: TileNames,
    /// The text of the first empty cell that was not written as a zero.
    empty_marker: Option<&'static str>,
    /// The number of empty cells that have no text at all.
    blank_count: usize,
    /// The number of empty cells that are written as `.` or as a keyword such as `null`.
    marked_empty_count: usize,
    /// The number of cells that are words. The symbols of a row with no separator do not count.
    word_count: usize,
    /// The first word that was not in quotation marks.
    first_bare_word: Option<&'a str>,
    content: GridContent,
    /// In a grid of integers, `cells` holds absolute values, and these are the indexes of the negative cells.
    negative_indexes: Vec<u32>,
    /// In a grid of integers, the error for the first empty cell. It is dropped if the empty cells are only
    /// padding.
    empty_cell_error: Option<ReadError>,
}

impl<'a> CellCollector<'a> {
    pub fn new(text_bytes: usize, content: GridContent) -> Self {
        Self {
            cells: Vec::with_capacity(MAX_CELLS.min(text_bytes / 2 + 1)),
            rows: 0,
            columns: 0,
            names: TileNames::default(),
            empty_marker: None,
            blank_count: 0,
            marked_empty_count: 0,
            word_count: 0,
            first_bare_word: None,
            content,
            negative_indexes: Vec::new(),
            empty_cell_error: None,
        }
    }

    /// The number of completed rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn blank_count(&self) -> usize {
        self.blank_count
    }

    /// The fast path: pushes the plain numbers at the start of `text`. Returns the rest of the text, and whether
    /// the end of the row comes next.
    pub fn push_numbers(&mut self, text: &'a str, delimiters: RowDelimiters) -> (&'a str, bool) {
        // Reading one chunk at a time lets `push` reject a row that is far too long before all of it is stored.
        const MAX_CHUNK_BYTES: usize = 1 << 16;
        if !self.names.list.is_empty() || self.content == GridContent::Obstacles {
            return (text, false);
        }
        // The end of a chunk must not count as the end of the row. The byte 0xff prevents that, as it never occurs
        // in UTF-8.
        let end = delimiters.end.or((text.len() > MAX_CHUNK_BYTES).then_some(0xff));
        let chunk = &text.as_bytes()[..text.len().min(MAX_CHUNK_BYTES)];
        let (used, ended) = digits::read(chunk, RowDelimiters { end, ..delimiters }, &mut self.cells);
        (&text[used..], ended)
    }

    /// Pushes a row in which each symbol is one cell.
    pub fn push_symbols(&mut self, source: &Source, row: &'a str) -> Result<(), ReadError> {
        if !row.is_ascii() {
            for cell in symbol::symbols(row) {
                self.push(source, cell, cell, CellSyntax::Symbol)?;
            }
            return Ok(());
        }
        self.check_size(source, row, row.len())?;
        if self.content == GridContent::Tiles && self.push_known_symbols(row.as_bytes()) {
            return Ok(());
        }
        for index in 0..row.len() {
            let cell = &row[index..=index];
            self.push(source, cell, cell, CellSyntax::Symbol)?;
        }
        Ok(())
    }

    /// The fast path for an ASCII row with no new tile name or empty marker. For any other row, pushes nothing and
    /// returns false.
    fn push_known_symbols(&mut self, row: &[u8]) -> bool {
        let old_length = self.cells.len();
        let has_names = !self.names.list.is_empty();
        let has_empty_marker = self.empty_marker.is_some();
        if has_names {
            self.cells.extend(row.iter().map(|&byte| self.names.by_byte[usize::from(byte & 0x7f)]));
        } else {
            self.cells.extend(
                row.iter().map(|&byte| if byte.is_ascii_digit() { u32::from(byte - b'0') } else { 0 }),
            );
        }
        let is_known =
            |(&cell, &byte): (&u32, &u8)| (cell != 0) | (byte == b'0') | (has_empty_marker & (byte == b'.'));
        let all_known = self.cells[old_length..].iter().zip(row).fold(true, |all, cell| all & is_known(cell));
        if !all_known {
            self.cells.truncate(old_length);
        }
        all_known
    }

    /// Pushes an empty cell that is written as a keyword, such as `null`.
    pub fn push_empty(
        &mut self,
        source: &Source,
        place: &str,
        marker: &'static str,
    ) -> Result<(), ReadError> {
        self.record_empty(source, place, marker);
        self.check_size(source, place, self.row_length())
    }

    /// The number of cells in the current, unfinished row.
    fn row_length(&self) -> usize {
        self.cells.len() - self.rows * self.columns
    }

    fn record_empty(&mut self, source: &Source, place: &str, marker: &'static str) {
        if self.content == GridContent::Integers && self.empty_cell_error.is_none() {
            self.empty_cell_error = Some(source.error(place, "found an empty cell, expected a whole number"));
        }
        if marker.is_empty() {
            self.blank_count += 1;
        } else {
            self.marked_empty_count += 1;
        }
        self.empty_marker.get_or_insert(marker);
        self.cells.push(0);
    }

    /// Pushes one cell. `text` is the cell without quotation marks and escapes.
    pub fn push(
        &mut self,
        source: &Source,
        place: &'a str,
        text: &str,
        syntax: CellSyntax,
    ) -> Result<(), ReadError> {
        match (text, unsigned_digits(text)) {
            ("", _) => self.record_empty(source, place, ""),
            (".", _) => self.record_empty(source, place, "."),
            _ if self.content == GridContent::Integers => self.push_integer(source, place, text)?,
            _ if self.content == GridContent::Obstacles => self.push_obstacle(source, place, text)?,
            (_, Some(digits)) => {
                let Ok(number) = digits.parse::<u32>() else {
                    let found = format!("found the number {}, which is too large", quote(text));
                    return Err(source.error(place, format!("{found}, expected {EXPECTED_TILE}")));
                };
                let needs_name = number != 0 && !self.names.list.is_empty();
                let tile = if needs_name {
                    self.tile_for_name(source, place, digits.trim_start_matches('0'))?
                } else {
                    number
                };
                self.cells.push(tile);
            }
            (_, None) => self.push_word(source, place, text, syntax)?,
        }
        self.check_size(source, place, self.row_length())
    }

    fn push_integer(&mut self, source: &Source, place: &str, text: &str) -> Result<(), ReadError> {
        let error =
            |expected: &str| source.error(place, format!("found {}, expected {expected}", quote(text)));
        let (is_negative, digits) = signed_digits(text).ok_or_else(|| error("a whole number"))?;
        if is_negative {
            self.negative_indexes.push(self.cells.len() as u32);
        }
        self.cells.push(digits.parse().map_err(|_| error(EXPECTED_INTEGER))?);
        Ok(())
    }

    fn push_obstacle(&mut self, source: &Source, place: &str, text: &str) -> Result<(), ReadError> {
        self.cells.push(match unsigned_digits(text).as_deref().unwrap_or(text) {
            "0" => 0,
            "1" | "#" => 1,
            _ => {
                let expected = "0 or `.` for a free cell, or 1 or `#` for a blocked one";
                return Err(source.error(place, format!("found {}, expected {expected}", quote(text))));
            }
        });
        Ok(())
    }

    fn push_word(
        &mut self,
        source: &Source,
        place: &'a str,
        text: &str,
        syntax: CellSyntax,
    ) -> Result<(), ReadError> {
        let tile = match self.names.find(text) {
            Some(tile) => tile,
            None => {
                check_name(source, place, text, syntax)?;
                if self.names.list.is_empty() {
                    self.name_earlier_numbers(source, place)?;
                }
                self.tile_for_name(source, place, text)?
            }
        };
        self.word_count += usize::from(syntax != CellSyntax::Symbol);
        if syntax == CellSyntax::Bare {
            self.first_bare_word.get_or_insert(place);
        }
        self.cells.push(tile);
        Ok(())
    }

    /// Turns the numbers read so far into named tiles. This is needed when the first word appears.
    fn name_earlier_numbers(&mut self, source: &Source, place: &str) -> Result<(), ReadError> {
        for index in 0..self.cells.len() {
            if self.cells[index] != 0 {
                self.cells[index] = self.tile_for_name(source, place, &self.cells[index].to_string())?;
            }
        }
        Ok(())
    }

    fn tile_for_name(&mut self, source: &Source, place: &str, name: &str) -> Result<u32, ReadError> {
        self.names.find(name).or_else(|| self.names.add(name)).ok_or_else(|| {
            let message = format!("a grid that is not all numbers is limited to {MAX_NAMES} kinds of tile");
            source.error(place, message).into_final()
        })
    }

    /// Checks the size limits, given that the current row has `length` cells.
    fn check_size(&self, source: &Source, place: &str, length: usize) -> Result<(), ReadError> {
        match shape::check(1, length).and_then(|()| shape::check(self.rows + 1, self.columns.max(1))) {
            Ok(()) | Err(ShapeError::Empty) => Ok(()),
            Err(error) => Err(source.error(place, error.to_string()).into_final()),
        }
    }

    /// Finishes the current row, and checks that it is as long as the earlier rows.
    pub fn end_row(&mut self, source: &Source, place: &str) -> Result<(), ReadError> {
        let length = self.row_length();
        self.check_size(source, place, length)?;
        if length == 0 {
            return Err(source.error(place, "found a row with no cells, expected at least one"));
        }
        if self.rows > 0 && length != self.columns {
            let found = count(length, "cell");
            let rows = if self.rows == 1 { "row" } else { "rows" };
            let message =
                format!("found a row of {found}, expected {} like the {rows} before it", self.columns);
            return Err(source.error(place, message));
        }
        self.rows += 1;
        self.columns = length;
        Ok(())
    }

    /// Keeps only the first `rows` rows, and only the given columns.
    fn crop(&mut self, rows: usize, columns: Range<usize>) {
        for row in 0..rows {
            let start = row * self.columns;
            self.cells.copy_within(start + columns.start..start + columns.end, row * columns.len());
        }
        self.cells.truncate(rows * columns.len());
        self.negative_indexes.retain_mut(|index| {
            let row = *index as usize / self.columns;
            let column = *index as usize % self.columns;
            *index = (row * columns.len() + column.saturating_sub(columns.start)) as u32;
            row < rows && columns.contains(&column)
        });
        self.rows = rows;
        self.columns = columns.len();
        self.empty_marker = self.empty_marker.filter(|marker| !marker.is_empty() || self.cells.contains(&0));
    }

    /// Keeps only the first `rows` rows and `columns` columns. The cells outside them must be blank.
    pub fn crop_blanks(&mut self, rows: usize, columns: usize) {
        self.crop(rows, 0..columns);
        if self.marked_empty_count == 0 {
            self.empty_cell_error = None;
        }
    }

    /// Removes the first `count` columns.
    pub fn drop_columns(&mut self, source: &Source, count: usize) -> Result<(), ReadError> {
        if count >= self.columns {
            return Err(
                source.error(source.body(), "found no column beside the skipped ones, expected at least one")
            );
        }
        self.crop(self.rows, count..self.columns);
        Ok(())
    }

    /// Builds a grid of tiles.
    pub fn into_grid(self, source: &mut Source) -> Result<NamedGrid, ReadError> {
        self.check_words_among_numbers(source)?;
        if let Some([first, second]) = self.names.find_names_differing_in_case() {
            source.add_note(
                format!(
                    "{} and {} differ in letter case, so they are two kinds",
                    quote(first),
                    quote(second)
                ),
                None,
            );
        }
        let grid = Grid::new(self.rows, self.columns, &self.cells).map_err(|_| no_rows_error(source))?;
        let uses_zero =
            self.names.list.is_empty() || (self.empty_marker.is_none() && self.cells.contains(&0));
        let empty_marker = self.empty_marker.unwrap_or(if uses_zero { "0" } else { "." });
        Ok(NamedGrid { grid, names: self.names.list, empty_marker })
    }

    /// The cells as numbers, row after row.
    pub fn into_numbers(self, source: &Source) -> Result<Vec<i64>, ReadError> {
        if let Some(error) = self.empty_cell_error {
            return Err(error);
        }
        if self.cells.is_empty() {
            return Err(no_rows_error(source));
        }
        let mut numbers: Vec<i64> = self.cells.into_iter().map(i64::from).collect();
        for &index in &self.negative_indexes {
            numbers[index as usize] *= -1;
        }
        Ok(numbers)
    }

    /// Rejects a few unquoted words among many numbers, because they are more likely to be mistakes than tiles. Any
    /// other mixture of words and numbers gets a note.
    fn check_words_among_numbers(&self, source: &mut Source) -> Result<(), ReadError> {
        let has_numbers = self.names.list.iter().any(|name| unsigned_digits(name).is_some());
        if self.word_count == 0 || !has_numbers || source.options.cells.is_some() {
            return Ok(());
        }
        let tile_count = self.cells.iter().filter(|&&cell| cell != 0).count();
        if let Some(word) = self.first_bare_word.filter(|_| self.word_count * TYPO_RATIO <= tile_count) {
            let message = format!("found {}, expected a number like most of the cells", quote(word));
            return Err(source.error(word, message).suggest_reading(Reading::Cells(Cells::Words)));
        }
        source.add_note(
            "the cells mix numbers and words, and all were read as tiles",
            Reading::Cells(Cells::Numbers),
        );
        Ok(())
    }
}

pub fn no_rows_error(source: &Source) -> ReadError {
    source.error(source.end_place(), "found no rows, expected a grid")
}
