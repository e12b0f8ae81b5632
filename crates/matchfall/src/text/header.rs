//! A header, which names the columns of the lines below it.

use super::error::ReadError;
use super::prose::{is_word, words};
use super::separator::Separator;
use super::source::Source;
use super::strings::count;

/// The names that the column of a grid or of a Zuma board may have.
pub const BOARD_NAMES: &[&str] = &["board", "boards", "grid", "grids", "chain"];
/// The names that the column of a hand may have.
pub const HAND_NAMES: &[&str] = &["hand", "hands"];

/// With only spaces between its words, a line may be a title, so it is a header only if every name is known.
const OTHER_NAMES: &[&str] = &["id", "name", "no", "index", "expected", "answer", "output", "result", "min"];

/// Where the wanted columns are.
#[derive(Clone)]
pub struct Header {
    separator: Separator,
    width: usize,
    /// The index of each wanted column.
    indexes: Vec<usize>,
}

impl Header {
    /// Reads a line as a header, if it names each wanted column. `wanted` has the possible names of each column.
    pub fn parse(line: &str, wanted: &[&[&str]]) -> Option<Self> {
        const MAX_HEADER_BYTES: usize = 1024;
        if line.len() > MAX_HEADER_BYTES {
            return None;
        }
        let is_one_of = |names: &[&str], cell: &str| names.iter().any(|name| name.eq_ignore_ascii_case(cell));
        let separator = Separator::of(line);
        let cells: Vec<&str> = separator.cells(line).collect();
        let is_known =
            |cell: &&str| [BOARD_NAMES, HAND_NAMES, OTHER_NAMES].iter().any(|names| is_one_of(names, cell));
        if line.contains(['=', ':', '{', '[']) || (!separator.keeps_blanks() && !cells.iter().all(is_known)) {
            return None;
        }
        let is_pair = wanted.len() == 2;
        let index_of = |names: &&[&str]| {
            let has_name = |cell: &&str| is_pair && words(cell).any(|word| is_one_of(names, word));
            cells.iter().position(|cell| is_one_of(names, cell)).or_else(|| cells.iter().position(has_name))
        };
        let mut found: Vec<Option<usize>> = wanted.iter().map(index_of).collect();
        // If only the board or only the hand has a known name, the other one is the only column that is left.
        let is_left = |&index: &usize| {
            !found.contains(&Some(index)) && !is_known(&cells[index]) && words(cells[index]).any(is_word)
        };
        if let [left] = Vec::from_iter((0..cells.len()).filter(is_left))[..]
            && let [missing @ None, Some(_)] | [Some(_), missing @ None] = &mut found[..]
        {
            *missing = Some(left);
        }
        let indexes: Vec<usize> = found.into_iter().collect::<Option<_>>()?;
        if is_pair && indexes[0] == indexes[1] {
            return None;
        }
        Some(Self { separator, width: cells.len(), indexes })
    }

    /// The wanted cells of a row, without their quotation marks. It returns `None` if the row is written in another
    /// way, and the header adds nothing because it has only the wanted columns in their usual order.
    ///
    /// # Errors
    /// If the row does not have the header's columns.
    pub fn select<'a>(&self, source: &Source, row: &'a str) -> Result<Option<Vec<&'a str>>, ReadError> {
        let separator = if row.contains(self.separator.text()) { self.separator } else { Separator::of(row) };
        let cells: Vec<&str> = separator.cells(row).take(self.width + 1).collect();
        if cells.len() == self.width {
            let wanted: Vec<&str> = self.indexes.iter().map(|&index| cells[index]).collect();
            if wanted.iter().all(|cell| cell.is_empty()) {
                return Err(
                    source.error(row, "found a row with no input in the columns that the header names")
                );
            }
            return Ok(Some(wanted));
        }
        if self.indexes.iter().copied().eq(0..self.width) {
            return Ok(None);
        }
        let found = count(separator.cells(row).count(), "cell");
        Err(source.error(row, format!("found a row of {found}, expected {} as in the header", self.width)))
    }
}
