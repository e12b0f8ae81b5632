//! Tells titles, sizes and labels from the rows of a table.

use rustc_hash::FxHashSet;

use super::cell::{is_missing_value, signed_number, whole_number};
use crate::grid::MAX_SIDE;
use crate::text::separator::{Separator, is_blank_row, start_of};
use crate::text::symbol::{is_picture, is_single, symbols};

/// The lines at the top that may be titles.
pub const MAX_TITLES: usize = 8;

/// The rows that are looked at to learn what a table holds.
pub const SAMPLE_ROWS: usize = 16;

/// What a spreadsheet has in the corner between its row and column labels.
const CORNERS: [&str; 8] = ["", "row", "rows", "index", "id", "#", "y", "unnamed: 0"];

/// Sets of kinds of cell, as bits. An empty cell has no kind.
type Kinds = u8;
const NUMBER: Kinds = 1;
const LETTER: Kinds = 2;
const PICTURE: Kinds = 4;
const WORD: Kinds = 8;

fn kind(cell: &str) -> Kinds {
    match cell {
        "" | "." | "0" => 0,
        _ if signed_number(cell).is_some() => NUMBER,
        _ if is_missing_value(cell) => 0,
        _ if cell.starts_with(|first: char| first.is_ascii_digit()) && !is_single(cell) => {
            let is_phrase = cell.contains(' ') && cell.contains(char::is_alphabetic);
            let is_date = cell.matches(['-', '/', '.', ':']).count() > 1;
            if is_phrase || is_date || is_written_size(cell) { WORD } else { 0 }
        }
        _ if !is_single(cell) && cell.contains(char::is_alphabetic) => WORD,
        _ if cell.contains(is_picture) => PICTURE,
        _ if cell.starts_with(char::is_alphabetic) => LETTER,
        // A faulty number or a stray mark makes no title, so that it is reported.
        _ => 0,
    }
}

/// Whether a text is like `9x9`.
fn is_written_size(text: &str) -> bool {
    text.split_once(['x', '×'])
        .is_some_and(|(rows, columns)| whole_number(rows).and(whole_number(columns)).is_some())
}

fn kinds<'a>(cells: impl IntoIterator<Item = &'a str>) -> Kinds {
    cells.into_iter().fold(0, |kinds, cell| kinds | kind(cell))
}

pub fn is_only_numbers(line: &str) -> bool {
    let line = start_of(line).as_bytes();
    let is_digit = |index: usize| line.get(index).is_some_and(u8::is_ascii_digit);
    let is_sign =
        |index: usize| line[index] == b'-' && is_digit(index + 1) && !is_digit(index.wrapping_sub(1));
    (0..).zip(line).all(|(index, byte)| byte.is_ascii_digit() || b" \t,;".contains(byte) || is_sign(index))
}

/// Reads a line with the rows and perhaps the columns, such as `3 4`, which a spreadsheet may have padded.
pub fn size(line: &str) -> Option<(usize, Option<usize>)> {
    let separator = Separator::of(line);
    let mut cells = separator.cells(line);
    let rows = cells.next()?.parse().ok()?;
    let columns = match cells.next() {
        Some(columns) => Some(columns.parse().ok()?),
        None if line.contains('\t') => return None,
        None => None,
    };
    cells.all(str::is_empty).then_some((rows, columns))
}

/// The number of lines at the top that are titles, with any empty rows among and under them.
pub fn count_titles(lines: &[&str], separator: Separator) -> usize {
    if lines.iter().take(SAMPLE_ROWS).all(|line| is_only_numbers(line)) {
        return 0;
    }
    let fits = |&count: &usize| {
        let (titles, rows) = lines.split_at(count);
        let rows = if size(rows[0]).is_some_and(|(count, _)| count > 0 && count == rows.len() - 1) {
            &rows[1..]
        } else {
            rows
        };
        let sample = Sample::new(rows, separator);
        let titles = || titles.iter().filter(|line| !is_blank_row(line));
        // One line may label the columns. Several that are as full as a row are rows.
        let full = titles().filter(|line| sample.is_filled_by(line)).count();
        full <= 1 && titles().all(|line| sample.has_title(line))
    };
    let mut counts = (1..lines.len().min(MAX_TITLES + 1)).filter(|&count| !is_blank_row(lines[count - 1]));
    counts.rfind(fits).unwrap_or(0)
}

/// The first rows of a table that hold a tile.
struct Sample<'a> {
    rows: Vec<Vec<&'a str>>,
    width: usize,
    separator: Separator,
}

impl<'a> Sample<'a> {
    fn new(lines: &[&'a str], separator: Separator) -> Self {
        let holds_tile = |line: &&&str| !line.bytes().all(|byte| b"0. \t,;\"".contains(&byte));
        let rows =
            lines.iter().filter(holds_tile).take(SAMPLE_ROWS).map(|line| cells(line, separator)).collect();
        let first = lines.iter().find(|line| !is_blank_row(line));
        Self { rows, width: first.map_or(0, |line| cells(line, separator).len()), separator }
    }

    fn cells_from(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(move |row| row.iter().skip(column).copied())
    }

    fn holds(&self, cell: &str) -> bool {
        self.cells_from(0).any(|other| other == cell)
    }

    fn is_filled_by(&self, line: &str) -> bool {
        let cells = cells(line, self.separator);
        cells.len() == self.width && cells.iter().all(|cell| !cell.trim().is_empty())
    }

    fn has_title(&self, line: &str) -> bool {
        let is_underline = line.len() > 2 && line.trim().chars().all(|character| "-=_*~".contains(character));
        match self.separator {
            _ if self.width == 0 => false,
            _ if is_underline => true,
            Separator::None => self.has_title_over_symbols(line.trim()),
            _ => self.has_title_over_cells(&cells(line, self.separator)),
        }
    }

    fn has_title_over_cells(&self, line: &[&str]) -> bool {
        let (own, below) = (kinds(line.iter().copied()), kinds(self.cells_from(0)));
        let filled: Vec<&str> = line.iter().copied().filter(|cell| !cell.is_empty()).collect();
        let new_words = own & WORD != 0 && !filled.iter().any(|cell| self.holds(cell));
        if line.len() != self.width {
            return new_words || own & !below & WORD != 0 || (own != 0 && below != 0 && own & below == 0);
        }
        let (first, rest) = (kind(line[0]), kinds(line[1..].iter().copied()));
        let rest_below = kinds(self.cells_from(1));
        // Tiles repeat, and labels do not.
        let may_label = rest_below == NUMBER || are_distinct(&filled);
        let labels_columns = may_label && rest != 0 && rest_below != 0 && (first | rest) & rest_below == 0;
        // One word in a row of tiles is a mistake in that row.
        let is_wordy =
            first == WORD && 2 * filled.iter().filter(|cell| kind(cell) == WORD).count() >= filled.len();
        // Among words, those on top are tiles unless they are written differently.
        let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
        let stands_out =
            line[0].contains(' ') || (is_capitalised(line[0]) && !self.cells_from(0).any(is_capitalised));

        labels_columns
            || (is_wordy && below != 0 && below & WORD == 0 && may_label)
            || (new_words
                && ((first == WORD && stands_out && below != 0 && rest != NUMBER) || counts(&filled)))
    }

    fn has_title_over_symbols(&self, line: &str) -> bool {
        let below = |test: fn(char) -> bool| self.cells_from(0).any(|cell| cell.starts_with(test));
        let line = start_of(line);
        let letters = line.chars().filter(|character| character.is_alphabetic()).count();
        if line.contains([' ', '\t', ':', '=', ',', ';']) {
            return line.split(|character: char| !character.is_alphanumeric()).any(|word| kind(word) == WORD);
        }
        let other_length = symbols(line).count() != self.width;
        if !below(char::is_alphabetic) {
            let is_wordy = 2 * letters > symbols(line).count() || is_written_size(line);
            return is_wordy && (other_length || !self.rows.is_empty());
        }
        let lower = line.chars().filter(|character| character.is_lowercase()).count();
        let is_capitalised = line.starts_with(char::is_uppercase) && lower >= 2 && lower + 1 == letters;
        is_written_size(line) && !below(char::is_numeric)
            || (!below(char::is_lowercase) && lower >= 2 && (is_capitalised || other_length))
            || (!below(char::is_uppercase) && is_capitalised)
    }
}

fn cells(line: &str, separator: Separator) -> Vec<&str> {
    match separator {
        Separator::None => symbols(start_of(line.trim())).collect(),
        _ => separator.cells(line).take(MAX_SIDE + 1).collect(),
    }
}

/// Whether a line that is of the same kind as the rows labels their columns: it counts up from an empty or
/// missing corner, and the first column counts too.
pub fn labels_columns(line: &str, rows: &[&str], separator: Separator) -> bool {
    if rows.is_empty() || separator == Separator::None || !counts(&first_column(rows, separator)) {
        return false;
    }
    let (line, width) = (cells(line, separator), cells(rows[0], separator).len());
    (line.len() + 1 == width && counts(&line))
        || (line.len() == width && is_corner(line[0]) && counts(&line[1..]))
}

/// Whether the first column labels the rows. `heading` is the line above them, if one was set aside.
pub fn labels_rows(heading: Option<&str>, rows: &[&str], separator: Separator) -> bool {
    if separator == Separator::None
        || (heading.is_none() && rows.iter().take(SAMPLE_ROWS).all(|row| is_only_numbers(row)))
    {
        return false;
    }
    let (labels, sample) = (first_column(rows, separator), Sample::new(rows, separator));
    let (left, rest) = (kinds(labels.iter().copied()), kinds(sample.cells_from(1)));
    let under_corner = heading.map(|line| cells(line, separator)).is_some_and(|line| {
        let labels = line.iter().filter(|cell| !cell.is_empty()).count();
        (line.len() + 1 == sample.width && counts(&line))
            || (line.len() == sample.width && is_corner(line[0]) && labels + 1 >= line.len())
    });

    let differs = labels.len() > 1 && rest != 0 && left & rest == 0;
    let names = left == WORD && are_distinct(&labels) && labels.iter().all(|label| kind(label) == WORD);
    let counted = counts(&labels) || (under_corner && matches!(labels[..], ["0" | "1" | "A"]));
    sample.width > 1 && (under_corner || differs) && (counted || (names && left & rest == 0))
}

/// Whether a line that is read as a row could also be a spreadsheet's `A,B,C`, or a title among capitalised words.
pub fn may_be_heading(line: &str, rows: &[&str], separator: Separator) -> bool {
    if separator == Separator::None || !line.trim_start_matches('"').starts_with(char::is_uppercase) {
        return false;
    }
    let line = cells(line, separator);
    let is_title = kind(line[0]) == WORD
        && !line[1..].iter().any(|cell| cell.starts_with(char::is_uppercase))
        && !Sample::new(rows, separator).holds(line[0]);
    is_title || (separator.keeps_blanks() && line.len() > 2 && counts(&line))
}

fn are_distinct(cells: &[&str]) -> bool {
    cells.iter().collect::<FxHashSet<_>>().len() == cells.len()
}

fn is_corner(cell: &str) -> bool {
    CORNERS.iter().any(|corner| corner.eq_ignore_ascii_case(cell))
}

fn first_column<'a>(rows: &[&'a str], separator: Separator) -> Vec<&'a str> {
    let rows = rows.iter().filter(|row| !is_blank_row(row)).take(SAMPLE_ROWS);
    rows.filter_map(|row| separator.cells(row).next()).collect()
}

/// Whether two or more cells count from the start: `0 1 2`, `1 2 3`, `A B C` or `col1 col2 col3`.
fn counts(cells: &[&str]) -> bool {
    let ordinal = |cell: &str| match cell.trim_start_matches(|character: char| !character.is_ascii_digit()) {
        "" if cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_alphabetic()) => Some(
            cell.bytes().fold(0, |number, byte| number * 26 + usize::from(byte.to_ascii_uppercase() - b'@')),
        ),
        digits => digits.parse::<usize>().ok(),
    };
    let Some(first @ (0 | 1)) = cells.first().filter(|cell| !cell.is_empty()).and_then(|cell| ordinal(cell))
    else {
        return false;
    };
    cells.len() > 1 && cells.iter().zip(first..).all(|(cell, number)| ordinal(cell) == Some(number))
}
