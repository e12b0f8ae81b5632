//! Heuristics that distinguish titles, sizes and labels from the rows of a table.

use super::cell_kind::{CellKinds, NO_KIND, NUMBER, WORD, is_size_with_x, kind_of, kinds_of};
use crate::grid::shape::MAX_SIDE;
use crate::text::prose::{
    has_only_usual_letters, has_prose, has_repeat, is_clear_title, is_colour_word, is_row_of_letters, words,
};
use crate::text::separator::{Separator, is_blank_row, line_sample};
use crate::text::symbol::symbols;

/// The most lines at the top that can be skipped as titles.
pub const MAX_TITLES: usize = 8;

/// The number of rows that are examined to learn what a table holds.
pub const SAMPLE_ROWS: usize = 16;

/// What a spreadsheet may have in the top left corner, where its row labels and column labels meet.
const CORNER_LABELS: [&str; 8] = ["", "row", "rows", "index", "id", "#", "y", "unnamed: 0"];

/// Whether the start of a line holds only integers and separators.
pub fn is_only_numbers(line: &str) -> bool {
    let line = line_sample(line).as_bytes();
    let is_digit = |index: usize| line.get(index).is_some_and(u8::is_ascii_digit);
    let is_sign =
        |index: usize| line[index] == b'-' && is_digit(index + 1) && !is_digit(index.wrapping_sub(1));
    (0..).zip(line).all(|(index, byte)| byte.is_ascii_digit() || b" \t,;".contains(byte) || is_sign(index))
}

/// The size that a line above a table states.
pub struct StatedSize {
    pub rows: usize,
    /// `None` if the line has only one number.
    pub columns: Option<usize>,
}

/// Parses a line such as `3 4` or `3`. A spreadsheet may have added blank cells after the numbers.
pub fn parse_size(line: &str) -> Option<StatedSize> {
    let separator = Separator::of(line);
    let mut cells = separator.cells(line);
    let rows = cells.next()?.parse().ok()?;
    let columns = match cells.next() {
        Some(columns) => Some(columns.parse().ok()?),
        None if line.contains('\t') => return None,
        None => None,
    };
    cells.all(str::is_empty).then_some(StatedSize { rows, columns })
}

/// The number of lines at the top that are titles, including any blank rows between them.
pub fn count_titles(lines: &[&str], separator: Separator) -> usize {
    if lines.iter().take(SAMPLE_ROWS).all(|line| is_only_numbers(line)) {
        return 0;
    }
    (1..lines.len().min(MAX_TITLES + 1))
        .filter(|&count| !is_blank_row(lines[count - 1]))
        .rfind(|&count| are_titles(&lines[..count], &lines[count..], separator))
        .unwrap_or(0)
}

/// Whether every line of `candidates` is blank or looks like a title above `rows`.
fn are_titles(candidates: &[&str], rows: &[&str], separator: Separator) -> bool {
    let starts_with_size =
        parse_size(rows[0]).is_some_and(|size| size.rows > 0 && size.rows == rows.len() - 1);
    let sample = RowSample::new(if starts_with_size { &rows[1..] } else { rows }, separator);
    let titles = || candidates.iter().filter(|line| !is_blank_row(line));
    // One line with a cell in every column may hold column labels. If there are several such lines, they are rows.
    let full_lines = titles().filter(|line| sample.is_full_line(line)).count();
    full_lines <= 1 && titles().all(|line| sample.is_title(line))
}

/// The cells of the first rows that hold a tile. A possible title is compared with these.
struct RowSample<'a> {
    rows: Vec<Vec<&'a str>>,
    /// The number of cells in the first row that is not blank.
    width: usize,
    separator: Separator,
}

impl<'a> RowSample<'a> {
    fn new(lines: &[&'a str], separator: Separator) -> Self {
        let holds_tile = |line: &&&str| !line.bytes().all(|byte| b"0. \t,;\"".contains(&byte));
        let rows = lines
            .iter()
            .filter(holds_tile)
            .take(SAMPLE_ROWS)
            .map(|line| split_cells(line, separator))
            .collect();
        let first = lines.iter().find(|line| !is_blank_row(line));
        Self { rows, width: first.map_or(0, |line| split_cells(line, separator).len()), separator }
    }

    /// The cells of all the rows, from `column` to the right.
    fn cells_from(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(move |row| row.iter().skip(column).copied())
    }

    fn contains(&self, cell: &str) -> bool {
        self.cells_from(0).any(|other| other == cell)
    }

    /// Whether `cell` has a space or a capital letter, and no tile has.
    fn differs_in_style(&self, cell: &str) -> bool {
        let styles: [fn(&str) -> bool; 2] =
            [|cell| cell.contains(' '), |cell| cell.starts_with(char::is_uppercase)];
        styles.into_iter().any(|has_style| has_style(cell) && !self.cells_from(0).any(has_style))
    }

    /// Whether `line` has as many cells as a row, and no blank cell.
    fn is_full_line(&self, line: &str) -> bool {
        let cells = split_cells(line, self.separator);
        cells.len() == self.width && cells.iter().all(|cell| !cell.trim().is_empty())
    }

    /// Whether `line` looks like a title above these rows. A line that underlines a title counts too.
    fn is_title(&self, line: &str) -> bool {
        let is_underline = line.len() > 2 && line.trim().chars().all(|character| "-=_*~".contains(character));
        match self.separator {
            _ if self.width == 0 => false,
            _ if is_underline => true,
            Separator::None => self.is_title_above_symbols(line.trim()),
            _ => self.is_title_above_cells(&split_cells(line, self.separator)),
        }
    }

    /// The test for a title in a table with separators. `line` holds the cells of the possible title.
    fn is_title_above_cells(&self, line: &[&str]) -> bool {
        let line_kinds = kinds_of(line.iter().copied());
        let table_kinds = kinds_of(self.cells_from(0));
        let filled: Vec<&str> = line.iter().copied().filter(|cell| !cell.is_empty()).collect();
        let has_only_new_words =
            line_kinds & WORD != NO_KIND && !filled.iter().any(|cell| self.contains(cell));
        let table_has_words = table_kinds & WORD != NO_KIND;
        if line.len() != self.width {
            let only_line_has_words = line_kinds & WORD != NO_KIND && !table_has_words;
            return has_only_new_words || only_line_has_words || differ_in_kind(line_kinds, table_kinds);
        }

        // The first column may hold row labels, so it is considered separately from the other columns.
        let first_kind = kind_of(line[0]);
        let rest_kinds = kinds_of(line[1..].iter().copied());
        let table_rest_kinds = kinds_of(self.cells_from(1));
        // Tiles repeat, but labels do not.
        let may_be_labels = table_rest_kinds == NUMBER || are_distinct(&filled);
        let is_column_labels = may_be_labels
            && rest_kinds != NO_KIND
            && differ_in_kind(first_kind | rest_kinds, table_rest_kinds);

        // A single word in a row of tiles is a mistake in that row, and does not make the row a title.
        let word_count = filled.iter().filter(|cell| kind_of(cell) == WORD).count();
        let is_mostly_words = first_kind == WORD && 2 * word_count >= filled.len();
        let is_words_above_other_tiles =
            is_mostly_words && table_kinds != NO_KIND && !table_has_words && may_be_labels;

        // If the tiles are words too, the top line is a row of tiles unless it is written in a different style. A
        // title fills one cell of a spreadsheet, but with spaces as the separator it can have any number of words.
        let is_one_text = filled.len() == 1 || !self.separator.keeps_blanks();
        let starts_like_title = is_one_text
            && first_kind == WORD
            && self.differs_in_style(line[0])
            && !words(line[0]).last().is_some_and(is_colour_word)
            && are_distinct(&filled)
            && table_kinds != NO_KIND
            && rest_kinds != NUMBER;

        is_column_labels
            || is_words_above_other_tiles
            || (has_only_new_words && (starts_like_title || is_counting_sequence(&filled)))
    }

    /// The test for a title in a table with one symbol per cell.
    fn is_title_above_symbols(&self, line: &str) -> bool {
        let any_cell_starts_with =
            |test: fn(char) -> bool| self.cells_from(0).any(|cell| cell.starts_with(test));
        let line = line_sample(line);
        let letter_count = line.chars().filter(|character| character.is_alphabetic()).count();
        if line.contains([' ', '\t', ':', '=', ',', ';']) {
            return line
                .split(|character: char| !character.is_alphanumeric())
                .any(|word| kind_of(word) == WORD && !is_row_of_letters(word));
        }
        let differs_in_length = symbols(line).count() != self.width;
        if !any_cell_starts_with(char::is_alphabetic) {
            let is_mostly_letters = 2 * letter_count > symbols(line).count() || is_size_with_x(line);
            return is_mostly_letters && (differs_in_length || !self.rows.is_empty());
        }
        let lowercase_count = line.chars().filter(|character| character.is_lowercase()).count();
        let is_capitalised = line.starts_with(char::is_uppercase)
            && lowercase_count >= 2
            && lowercase_count + 1 == letter_count;
        let is_size_above_letters = is_size_with_x(line) && !any_cell_starts_with(char::is_numeric);
        let is_word_above_upper_case = !any_cell_starts_with(char::is_lowercase)
            && lowercase_count >= 2
            && (is_capitalised || differs_in_length);
        let is_word_above_lower_case = !any_cell_starts_with(char::is_uppercase) && is_capitalised;
        let is_word_above_usual_letters = (is_clear_title(line)
            || (has_prose(line) && !any_cell_starts_with(char::is_lowercase) && lowercase_count > 0))
            && has_only_usual_letters(&self.cells_from(0).collect::<String>())
            && self.rows.len() > 1;
        is_size_above_letters
            || is_word_above_usual_letters
            || is_word_above_upper_case
            || is_word_above_lower_case
    }
}

/// Splits a line into cells, or into symbols if there is no separator.
fn split_cells(line: &str, separator: Separator) -> Vec<&str> {
    match separator {
        Separator::None => symbols(line_sample(line.trim())).collect(),
        _ => separator.cells(line).take(MAX_SIDE + 1).collect(),
    }
}

/// Whether `line` holds column labels, although its cells are of the same kind as the tiles. The line must count
/// upward after a blank or missing corner, and the first column must count upward too.
pub fn is_column_labels(line: &str, rows: &[&str], separator: Separator) -> bool {
    if rows.is_empty()
        || separator == Separator::None
        || !is_counting_sequence(&first_column(rows, separator))
    {
        return false;
    }
    let line = split_cells(line, separator);
    let width = split_cells(rows[0], separator).len();
    (line.len() + 1 == width && is_counting_sequence(&line))
        || (line.len() == width && is_corner_label(line[0]) && is_counting_sequence(&line[1..]))
}

/// Whether the first column holds row labels. `heading` is the skipped line above the rows, if there is one.
pub fn has_row_labels(heading: Option<&str>, rows: &[&str], separator: Separator) -> bool {
    if separator == Separator::None
        || (heading.is_none() && rows.iter().take(SAMPLE_ROWS).all(|row| is_only_numbers(row)))
    {
        return false;
    }
    let labels = first_column(rows, separator);
    let sample = RowSample::new(rows, separator);
    let label_kinds = kinds_of(labels.iter().copied());
    let tile_kinds = kinds_of(sample.cells_from(1));
    let is_below_corner = heading.map(|line| split_cells(line, separator)).is_some_and(|line| {
        let filled_count = line.iter().filter(|cell| !cell.is_empty()).count();
        (line.len() + 1 == sample.width && is_counting_sequence(&line))
            || (line.len() == sample.width && is_corner_label(line[0]) && filled_count + 1 >= line.len())
    });

    let differs_from_tiles = labels.len() > 1 && tile_kinds != NO_KIND && label_kinds & tile_kinds == NO_KIND;
    let are_names =
        label_kinds == WORD && are_distinct(&labels) && labels.iter().all(|label| kind_of(label) == WORD);
    let are_numbered =
        is_counting_sequence(&labels) || (is_below_corner && matches!(labels[..], ["0" | "1" | "A"]));
    sample.width > 1
        && (is_below_corner || differs_from_tiles)
        && (are_numbered || (are_names && label_kinds & tile_kinds == NO_KIND))
}

/// Whether a line is as likely to be column labels as tiles. Either it has new words in a style that no tile has, or
/// it counts upwards in the header of a Markdown table, where people also put the first row.
pub fn is_ambiguous(line: &str, rows: &[&str], separator: Separator, is_markdown_header: bool) -> bool {
    if !separator.keeps_blanks() || (!is_markdown_header && is_only_numbers(line)) {
        return false;
    }
    let line = split_cells(line, separator);
    let filled: Vec<&str> = line.iter().copied().filter(|cell| !cell.is_empty()).collect();
    let has_labels = || {
        let sample = RowSample::new(rows, separator);
        !sample.rows.is_empty() && filled.iter().all(|cell| sample.differs_in_style(cell))
    };
    (is_markdown_header && is_counting_sequence(&line))
        || (filled.len() > 1
            && kinds_of(line.iter().copied()) == WORD
            && are_distinct(&filled)
            && has_labels())
}

/// Whether a line that is read as a row could also be a heading: a spreadsheet's `A,B,C`, or a title above
/// capitalised words.
pub fn may_be_heading(line: &str, rows: &[&str], separator: Separator) -> bool {
    if separator == Separator::None || !line.trim_start_matches('"').starts_with(char::is_uppercase) {
        return false;
    }
    let line = split_cells(line, separator);
    let is_title = kind_of(line[0]) == WORD
        && !is_row_of_letters(line[0])
        && !line[1..].iter().any(|cell| cell.starts_with(char::is_uppercase))
        && !RowSample::new(rows, separator).contains(line[0]);
    is_title || (separator.keeps_blanks() && line.len() > 2 && is_counting_sequence(&line))
}

/// Whether two sets of kinds are both non-empty and have no kind in common.
fn differ_in_kind(first: CellKinds, second: CellKinds) -> bool {
    first != NO_KIND && second != NO_KIND && first & second == NO_KIND
}

fn are_distinct(cells: &[&str]) -> bool {
    !has_repeat(cells.iter().copied())
}

fn is_corner_label(cell: &str) -> bool {
    CORNER_LABELS.iter().any(|corner| corner.eq_ignore_ascii_case(cell))
}

/// The first cell of each of the first rows that are not blank.
fn first_column<'a>(rows: &[&'a str], separator: Separator) -> Vec<&'a str> {
    let rows = rows.iter().filter(|row| !is_blank_row(row)).take(SAMPLE_ROWS);
    rows.filter_map(|row| separator.cells(row).next()).collect()
}

/// Whether there are at least two cells, and they count up from 0 or 1, as in `0 1 2`, `A B C` or `col1 col2 col3`.
fn is_counting_sequence(cells: &[&str]) -> bool {
    let Some(first @ (0 | 1)) =
        cells.first().filter(|cell| !cell.is_empty()).and_then(|cell| label_number(cell))
    else {
        return false;
    };
    cells.len() > 1 && cells.iter().zip(first..).all(|(cell, number)| label_number(cell) == Some(number))
}

/// The number that a label stands for: 3 for `3`, `3.`, `col3` or the spreadsheet column `C`.
fn label_number(cell: &str) -> Option<usize> {
    let cell = cell.strip_suffix(['.', ')', ':']).unwrap_or(cell);
    match cell.trim_start_matches(|character: char| !character.is_ascii_digit()) {
        "" if cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            let letter_value = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
            Some(cell.bytes().fold(0, |number, letter| number * 26 + letter_value(letter)))
        }
        digits => digits.parse().ok(),
    }
}
