//! Gathers the cells of every notation into a grid of numbers.

use std::ops::Range;

use super::cell::{INTEGER_RANGE, Setting, TILE_RANGE, check_name, signed_number, whole_number};
use super::digits::{self, Marks};
use super::names::{MAX_NAMES, Names};
use super::write::{Form, Notation};
use crate::grid::{Grid, MAX_CELLS, ShapeError, shape};
use crate::text::symbol;
use crate::text::{Cells, Content, ReadError, Reading, Source, count, quote};

/// Among separated numbers, words are taken for typing mistakes unless one tile in this many is a word.
const TILES_PER_WORD: usize = 3;

pub struct Tiles<'a> {
    cells: Vec<u32>,
    rows: usize,
    columns: usize,
    /// Empty until a cell is not a number. From then on, every tile is named, numbers too.
    names: Names,
    /// How the first empty cell that was not a zero was written.
    empty: Option<&'static str>,
    blanks: usize,
    /// Empty cells that are written with a mark or a word.
    dots: usize,
    words: usize,
    first_bare_word: Option<&'a str>,
    content: Content,
    /// Among integers, `cells` holds magnitudes, and these are the indexes of the negative ones.
    negatives: Vec<u32>,
    /// Among integers, an empty cell is a fault unless it turns out to be padding.
    first_gap: Option<ReadError>,
}

impl<'a> Tiles<'a> {
    pub fn new(text_bytes: usize, content: Content) -> Self {
        Self {
            cells: Vec::with_capacity(MAX_CELLS.min(text_bytes / 2 + 1)),
            rows: 0,
            columns: 0,
            names: Names::default(),
            empty: None,
            blanks: 0,
            dots: 0,
            words: 0,
            first_bare_word: None,
            content,
            negatives: Vec::new(),
            first_gap: None,
        }
    }

    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    pub fn blanks(&self) -> usize {
        self.blanks
    }

    /// Takes the plain numbers at the start of `text`. Returns the rest, and whether the row's end is next.
    pub fn push_numbers(&mut self, text: &'a str, marks: Marks) -> (&'a str, bool) {
        // A piece at a time, so that `push` can refuse an endless row.
        const PIECE: usize = 1 << 16;
        if !self.names.list.is_empty() || self.content == Content::Obstacles {
            return (text, false);
        }
        // The end of a piece is not the end of the row, and no text has this byte.
        let end = marks.end.or((text.len() > PIECE).then_some(0xff));
        let piece = &text.as_bytes()[..text.len().min(PIECE)];
        let (used, ended) = digits::read(piece, Marks { end, ..marks }, &mut self.cells);
        (&text[used..], ended)
    }

    /// Takes a row of one cell a symbol.
    pub fn push_symbols(&mut self, source: &Source, row: &'a str) -> Result<(), ReadError> {
        if !row.is_ascii() {
            return symbol::symbols(row).try_for_each(|cell| self.push(source, cell, cell, Setting::Symbol));
        }
        self.check_size(source, row, row.len())?;
        if self.content == Content::Tiles && self.push_known_symbols(row.as_bytes()) {
            return Ok(());
        }
        (0..row.len())
            .map(|index| &row[index..=index])
            .try_for_each(|cell| self.push(source, cell, cell, Setting::Symbol))
    }

    /// Takes an ASCII row at once, if it has nothing new to learn from.
    fn push_known_symbols(&mut self, row: &[u8]) -> bool {
        let before = self.cells.len();
        let (named, dotted) = (!self.names.list.is_empty(), self.empty.is_some());
        if named {
            self.cells.extend(row.iter().map(|&byte| self.names.by_byte[usize::from(byte & 0x7f)]));
        } else {
            self.cells.extend(
                row.iter().map(|&byte| if byte.is_ascii_digit() { u32::from(byte - b'0') } else { 0 }),
            );
        }
        let is_known = |(&cell, &byte): (&u32, &u8)| (cell != 0) | (byte == b'0') | (dotted & (byte == b'.'));
        let all_known = self.cells[before..].iter().zip(row).fold(true, |all, cell| all & is_known(cell));
        if !all_known {
            self.cells.truncate(before);
        }
        all_known
    }

    /// Takes a cell that is empty by a word of its notation, such as `null`.
    pub fn push_empty(
        &mut self,
        source: &Source,
        place: &str,
        written: &'static str,
    ) -> Result<(), ReadError> {
        self.mark_empty(source, place, written);
        self.check_size(source, place, self.row_length())
    }

    fn row_length(&self) -> usize {
        self.cells.len() - self.rows * self.columns
    }

    fn mark_empty(&mut self, source: &Source, place: &str, written: &'static str) {
        if self.content == Content::Integers && self.first_gap.is_none() {
            self.first_gap = Some(source.error(place, "found an empty cell, expected a whole number"));
        }
        self.blanks += usize::from(written.is_empty());
        self.dots += usize::from(!written.is_empty());
        self.empty.get_or_insert(written);
        self.cells.push(0);
    }

    /// Takes one cell. `place` is where it stands in the source, and `text` is without quotes and escapes.
    pub fn push(
        &mut self,
        source: &Source,
        place: &'a str,
        text: &str,
        setting: Setting,
    ) -> Result<(), ReadError> {
        match (text, whole_number(text)) {
            ("", _) => self.mark_empty(source, place, ""),
            (".", _) => self.mark_empty(source, place, "."),
            _ if self.content == Content::Integers => self.push_integer(source, place, text)?,
            _ if self.content == Content::Obstacles => self.push_obstacle(source, place, text)?,
            (_, Some(digits)) => {
                let Ok(number) = digits.parse::<u32>() else {
                    let found = format!("found the number {}, which is too large", quote(text));
                    return Err(source.error(place, format!("{found}, expected {TILE_RANGE}")));
                };
                let named = number != 0 && !self.names.list.is_empty();
                let tile =
                    if named { self.name(source, place, digits.trim_start_matches('0'))? } else { number };
                self.cells.push(tile);
            }
            (_, None) => self.push_word(source, place, text, setting)?,
        }
        self.check_size(source, place, self.row_length())
    }

    fn push_integer(&mut self, source: &Source, place: &str, text: &str) -> Result<(), ReadError> {
        let fault =
            |expected: &str| source.error(place, format!("found {}, expected {expected}", quote(text)));
        let (is_negative, digits) = signed_number(text).ok_or_else(|| fault("a whole number"))?;
        self.negatives.extend(is_negative.then_some(self.cells.len() as u32));
        self.cells.push(digits.parse().map_err(|_| fault(INTEGER_RANGE))?);
        Ok(())
    }

    fn push_obstacle(&mut self, source: &Source, place: &str, text: &str) -> Result<(), ReadError> {
        self.cells.push(match whole_number(text).unwrap_or(text) {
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
        setting: Setting,
    ) -> Result<(), ReadError> {
        let tile = match self.names.find(text) {
            Some(tile) => tile,
            None => {
                check_name(source, place, text, setting)?;
                if self.names.list.is_empty() {
                    for index in 0..self.cells.len() {
                        if self.cells[index] != 0 {
                            self.cells[index] = self.name(source, place, &self.cells[index].to_string())?;
                        }
                    }
                }
                self.name(source, place, text)?
            }
        };
        self.words += usize::from(setting != Setting::Symbol);
        if setting == Setting::Bare {
            self.first_bare_word.get_or_insert(place);
        }
        self.cells.push(tile);
        Ok(())
    }

    fn name(&mut self, source: &Source, place: &str, name: &str) -> Result<u32, ReadError> {
        self.names.find(name).or_else(|| self.names.add(name)).ok_or_else(|| {
            let message = format!("a grid that is not all numbers is limited to {MAX_NAMES} kinds of tile");
            source.error(place, message).made_final()
        })
    }

    /// Checks the limits, for a current row of `length` cells.
    fn check_size(&self, source: &Source, place: &str, length: usize) -> Result<(), ReadError> {
        match shape::check(1, length).and_then(|()| shape::check(self.rows + 1, self.columns.max(1))) {
            Ok(()) | Err(ShapeError::Empty) => Ok(()),
            Err(error) => Err(source.error(place, error.to_string()).made_final()),
        }
    }

    pub fn end_row(&mut self, source: &Source, place: &str) -> Result<(), ReadError> {
        let length = self.row_length();
        self.check_size(source, place, length)?;
        if length == 0 {
            return Err(source.error(place, "found a row with no cells, expected at least one"));
        }
        if self.rows > 0 && length != self.columns {
            let (found, rows) = (count(length, "cell"), if self.rows == 1 { "row" } else { "rows" });
            let message =
                format!("found a row of {found}, expected {} like the {rows} before it", self.columns);
            return Err(source.error(place, message));
        }
        (self.rows, self.columns) = (self.rows + 1, length);
        Ok(())
    }

    /// Keeps only some columns of the first rows.
    fn crop(&mut self, rows: usize, columns: Range<usize>) {
        for row in 0..rows {
            let start = row * self.columns;
            self.cells.copy_within(start + columns.start..start + columns.end, row * columns.len());
        }
        self.cells.truncate(rows * columns.len());
        self.negatives.retain_mut(|index| {
            let (row, column) = (*index as usize / self.columns, *index as usize % self.columns);
            *index = (row * columns.len() + column.saturating_sub(columns.start)) as u32;
            row < rows && columns.contains(&column)
        });
        (self.rows, self.columns) = (rows, columns.len());
        self.empty = self.empty.filter(|written| !written.is_empty() || self.cells.contains(&0));
    }

    /// Drops the blank cells past some rows and columns.
    pub fn crop_blanks(&mut self, rows: usize, columns: usize) {
        self.crop(rows, 0..columns);
        self.first_gap.take_if(|_| self.dots == 0);
    }

    pub fn drop_columns(&mut self, source: &Source, count: usize) -> Result<(), ReadError> {
        if count >= self.columns {
            return Err(
                source.error(source.body(), "found no column beside the skipped ones, expected at least one")
            );
        }
        self.crop(self.rows, count..self.columns);
        Ok(())
    }

    pub fn finish(self, source: &mut Source, form: Form) -> Result<(Grid, Notation), ReadError> {
        self.check_mixture(source)?;
        if let Some([first, second]) = self.names.differing_in_case() {
            source.note(
                format!(
                    "{} and {} differ in letter case, so they are two kinds",
                    quote(first),
                    quote(second)
                ),
                None,
            );
        }
        let grid = Grid::new(self.rows, self.columns, &self.cells).map_err(|_| no_rows(source))?;
        let zeros = self.names.list.is_empty() || (self.empty.is_none() && self.cells.contains(&0));
        let empty = self.empty.unwrap_or(if zeros { "0" } else { "." });
        Ok((grid, Notation { form, names: self.names.list, empty, cells: source.options.cells }))
    }

    /// The cells as numbers, row after row.
    pub fn into_numbers(self, source: &Source) -> Result<Vec<i64>, ReadError> {
        if let Some(gap) = self.first_gap {
            return Err(gap);
        }
        if self.cells.is_empty() {
            return Err(no_rows(source));
        }
        let mut numbers: Vec<i64> = self.cells.into_iter().map(i64::from).collect();
        self.negatives.iter().for_each(|&index| numbers[index as usize] *= -1);
        Ok(numbers)
    }

    /// A few words among numbers are more likely mistakes than tiles, unless they are in quotation marks.
    fn check_mixture(&self, source: &mut Source) -> Result<(), ReadError> {
        let has_numbers = self.names.list.iter().any(|name| whole_number(name).is_some());
        if self.words == 0 || !has_numbers || source.options.cells.is_some() {
            return Ok(());
        }
        let tiles = self.cells.iter().filter(|&&cell| cell != 0).count();
        if let Some(word) = self.first_bare_word.filter(|_| self.words * TILES_PER_WORD <= tiles) {
            let message = format!("found {}, expected a number like most of the cells", quote(word));
            return Err(source.error(word, message).or_read(Reading::Cells(Cells::Words)));
        }
        source.note(
            "the cells mix numbers and words, and all were read as tiles",
            Reading::Cells(Cells::Numbers),
        );
        Ok(())
    }
}

pub fn no_rows(source: &Source) -> ReadError {
    source.error(source.end(), "found no rows, expected a grid")
}
