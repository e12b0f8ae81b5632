//! A sheet as its cells' texts, and places in it as a spreadsheet names them.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use matchfall::internal::quote;

use matchfall::internal::terminal_safe;

/// Of a sheet's unknown codes, and of what is set aside.
pub const MAX_LISTED: usize = 5;

/// A cell, counted from 0. It displays as in `B3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct At {
    pub row: u32,
    pub column: u32,
}

/// A rectangle, by its first and last cells. It displays as in `B3:J11`.
#[derive(Clone, Copy, PartialEq)]
pub struct Area(pub At, pub At);

#[derive(Default)]
pub struct Sheet {
    pub file: String,
    /// That of a workbook's sheet, or a CSV file's name without its ending.
    pub name: String,
    pub is_in_workbook: bool,
    pub is_hidden: bool,
    /// Those that are not blank, trimmed.
    pub cells: BTreeMap<At, String>,
    /// Around the blank cells that the file spells out: a CSV file's fields, or cells with a border or a fill.
    pub blanks: Option<Area>,
    pub merged: Vec<Area>,
    /// A number for each fill colour but white.
    pub fills: BTreeMap<At, u32>,
    /// The cells that have been read as something, and are gone from `cells`.
    pub taken: Vec<At>,
}

impl At {
    pub fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Off the sheet's top or left, it is a cell that no sheet has.
    pub fn by(self, down: i32, right: i32) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }
}

impl Area {
    pub fn around(cells: impl IntoIterator<Item = At>) -> Option<Self> {
        cells.into_iter().map(|at| Self(at, at)).reduce(Self::and)
    }

    pub fn and(self, other: Self) -> Self {
        Self(
            At::new(self.0.row.min(other.0.row), self.0.column.min(other.0.column)),
            At::new(self.1.row.max(other.1.row), self.1.column.max(other.1.column)),
        )
    }

    pub fn has(self, at: At) -> bool {
        self.and(Self(at, at)) == self
    }

    /// Its rows and its columns.
    pub fn size(self) -> [usize; 2] {
        [self.1.row - self.0.row, self.1.column - self.0.column].map(|side| side as usize + 1)
    }

    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = At>> {
        (self.0.row..=self.1.row)
            .map(move |row| (self.0.column..=self.1.column).map(move |column| At::new(row, column)))
    }
}

impl Sheet {
    pub fn put(&mut self, at: At, text: &str) {
        match text.trim_matches(|sign: char| sign.is_whitespace() || matches!(sign, '\u{200b}' | '\u{feff}'))
        {
            "" => self.blanks = Some(self.blanks.unwrap_or(Area(at, at)).and(Area(at, at))),
            text => _ = self.cells.insert(at, text.to_owned()),
        }
    }

    /// Empty for a blank cell.
    pub fn text(&self, at: At) -> &str {
        self.cells.get(&at).map_or("", String::as_str)
    }

    pub fn take(&mut self, at: At) -> String {
        self.cells.remove(&at).inspect(|_| self.taken.push(at)).unwrap_or_default()
    }

    /// The file, the sheet and the cell, for a message.
    pub fn place(&self, at: At) -> String {
        format!("{self}, cell {at}")
    }

    pub fn fault(&self, at: At, message: impl fmt::Display) -> String {
        format!("{}: {message}", self.place(at))
    }

    /// Whether its name has one of some words.
    pub fn is_named(&self, names: &[&str]) -> bool {
        words(&self.name).iter().any(|word| names.contains(&word.as_str()))
    }
}

/// The runs of letters and of digits in a text, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let signs = Vec::from_iter(text.to_lowercase().chars());
    let kind = |sign: &char| (sign.is_alphabetic(), sign.is_ascii_digit());
    let runs = signs.chunk_by(|one, other| kind(one) == kind(other));
    runs.filter(|run| kind(&run[0]) != (false, false)).map(String::from_iter).collect()
}

/// The first few, if there are any.
pub fn listed(mut items: impl Iterator<Item = String>) -> Option<String> {
    let first = Vec::from_iter(items.by_ref().take(MAX_LISTED)).join(", ");
    Some(match items.count() {
        0 => first,
        more => format!("{first} and {more} more"),
    })
    .filter(|list| !list.is_empty())
}

impl fmt::Display for Sheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&terminal_safe(&self.file))?;
        if self.is_in_workbook { write!(formatter, ", sheet {}", quote(&self.name)) } else { Ok(()) }
    }
}

impl fmt::Display for At {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = std::iter::successors(Some(self.column), |number| (number / 26).checked_sub(1));
        let letters = Vec::from_iter(numbers.map(|number| char::from(b'A' + (number % 26) as u8)));
        write!(formatter, "{}{}", String::from_iter(letters.iter().rev()), u64::from(self.row) + 1)
    }
}

impl fmt::Display for Area {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.0, self.1)
    }
}

impl FromStr for Area {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let cell = |letters: &str, digits: &str| {
            let is_column = letters.len() <= 3 && letters.bytes().all(|letter| letter.is_ascii_lowercase());
            let column = is_column
                .then(|| letters.bytes().fold(0, |sum, letter| 26 * sum + u32::from(letter - b'`')))?;
            Some(At::new(digits.parse::<u32>().ok()?.checked_sub(1)?, column - 1))
        };
        let corners = match &words(text)[..] {
            [left, top, right, bottom] => cell(left, top).zip(cell(right, bottom)),
            _ => None,
        };
        corners
            .and_then(|(one, other)| Self::around([one, other]))
            .ok_or_else(|| format!("found {}, expected a range such as B2:J10", quote(text)))
    }
}
