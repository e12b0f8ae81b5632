//! Which lines and columns of a table hold its grid.

use super::headings::{self, MAX_TITLES, SAMPLE_ROWS};
use super::tiles::no_rows;
use crate::grid::{MAX_SIDE, ShapeError};
use crate::text::separator::{CellContent, Separator, is_blank_row};
use crate::text::symbol::{symbols, unquoted};
use crate::text::{ReadError, Reading, Source};

pub struct Layout<'a> {
    pub rows: Vec<&'a str>,
    pub separator: Separator,
    /// Whether the rows are the parts of one line between slashes.
    pub slashed: bool,
    /// The columns, if a first line gave a size that fits the rows.
    pub stated_columns: Option<usize>,
    pub label_columns: usize,
}

impl<'a> Layout<'a> {
    pub fn find(source: &mut Source<'a>) -> Result<Self, ReadError> {
        let (lines, slashed) = data_lines(source)?;
        let filled: Vec<&str> = lines.iter().copied().filter(|line| !line.trim_start().is_empty()).collect();
        if filled.is_empty() {
            let error = no_rows(source);
            return Err(if source.body().contains('#') { error.or_read(Reading::NoComments) } else { error });
        }
        // The last lines vote, since the first may be titles.
        let voters = &filled[filled.len().saturating_sub(SAMPLE_ROWS).max(usize::from(filled.len() > 1))..];
        let separator = Separator::detect(voters, CellContent::Tiles);
        let rows = if separator == Separator::Tab { lines } else { filled };
        let label_columns = source.options.skip_columns.unwrap_or(0);
        let mut layout = Self { rows, separator, slashed, stated_columns: None, label_columns };
        if slashed {
            // On a command line, `1 2/3 4` is far more likely a grid than a size and a row.
            layout.set_aside_size(source, |columns| columns != 2);
        } else {
            layout.set_aside_headings(source);
            layout.check_spacing(source)?;
        }
        layout.find_ragged_separator();
        Ok(layout)
    }

    fn set_aside_headings(&mut self, source: &mut Source<'a>) {
        let mut heading = None;
        if source.options.skip_lines.is_none() && self.fitting_size().is_none() {
            heading = self.set_aside_titles(source);
            if self.fitting_size().is_none()
                && headings::labels_columns(self.rows[0], &self.rows[1..], self.separator)
            {
                heading = Some(self.rows[0]);
                source.note_heading(self.rows.remove(0), "the labels of the columns");
            }
        }
        self.set_aside_size(source, |_| true);
        let guesses = source.options.skip_columns.is_none() && self.stated_columns.is_none();
        if guesses && headings::labels_rows(heading, &self.rows, self.separator) {
            self.label_columns = 1;
            source.note("the first column was set aside as the labels of the rows", Reading::SkipColumns(0));
        }
        let is_first =
            heading.is_none() && self.stated_columns.is_none() && source.options.skip_lines.is_none();
        if is_first
            && self.rows.len() > 1
            && headings::may_be_heading(self.rows[0], &self.rows[1..], self.separator)
        {
            let line = source.line_of(self.rows[0]);
            source.note(
                format!("line {line} could be a heading, but was read as tiles"),
                Reading::SkipLines(line),
            );
        }
    }

    fn set_aside_size(&mut self, source: &mut Source<'a>, allows_columns: fn(usize) -> bool) {
        self.stated_columns = self
            .fitting_size()
            .filter(|&columns| allows_columns(columns) && source.options.skip_lines.is_none());
        if self.stated_columns.is_some() {
            source.note_heading(self.rows.remove(0), "the grid's size");
        }
    }

    /// A row with separators among rows without is ragged, and should be reported as that.
    fn find_ragged_separator(&mut self) {
        if self.separator == Separator::None {
            let mut separators = self.rows.iter().take(SAMPLE_ROWS).map(|row| Separator::of(row));
            self.separator =
                separators.find(|&separator| separator != Separator::None).unwrap_or(Separator::None);
        }
    }

    /// Returns the last title, which may label the columns.
    fn set_aside_titles(&mut self, source: &mut Source<'a>) -> Option<&'a str> {
        let count = headings::count_titles(&self.rows, self.separator);
        let mut titles: Vec<&str> = self.rows.drain(..count).filter(|line| !is_blank_row(line)).collect();
        for title in &titles {
            source.note_heading(title, "a title");
        }
        let spacers = self.rows.iter().take_while(|row| is_blank_row(row)).count();
        // Where the rows below have blank cells too, blank rows are empty rows of the grid.
        let has_blanks = |row: &&str| !is_blank_row(row) && self.separator.cells(row).any(str::is_empty);
        if count > 0
            && (1..self.rows.len()).contains(&spacers)
            && !source.options.keep_blanks
            && !self.rows.iter().any(has_blanks)
        {
            self.rows.drain(..spacers);
            source.note("the blank rows under the title were set aside", Reading::KeepBlanks);
        }
        titles.pop()
    }

    /// The columns, if the first line gives a size and the lines under it make a grid of that size.
    fn fitting_size(&self) -> Option<usize> {
        let (rows, columns) = headings::size(self.rows[0])?;
        let width = width(self.rows.get(1).filter(|_| self.rows.len() - 1 == rows)?, self.separator);
        match columns {
            Some(1) if self.separator == Separator::None => Some(1),
            Some(columns) => (columns == width).then_some(width),
            // A lone number is the size of a square, unless it is as wide as a row and so may be one.
            None => {
                (rows == width && self.rows[0].trim().len() != self.rows[1].trim().len()).then_some(width)
            }
        }
    }

    /// Refuses a blank line among the rows, since it may part two grids, unless every row has one.
    fn check_spacing(&self, source: &Source<'a>) -> Result<(), ReadError> {
        let blank_line_after = |row: &str| {
            let mut below = source.onward(&row[row.len()..]).split('\n').skip(1);
            below
                .find(|line| !source.is_comment(line))
                .filter(|line| line.trim_start().is_empty() && !line.contains('\t'))
        };
        let inner = &self.rows[..self.rows.len() - 1];
        match inner.iter().find_map(|row| blank_line_after(row)) {
            Some(blank) if inner.iter().any(|row| blank_line_after(row).is_none()) => {
                Err(source.error(blank, "found a blank line among the rows, expected one grid with no break"))
            }
            _ => Ok(()),
        }
    }
}

/// The number of cells in a line, where a line with no separator has one a symbol.
pub fn width(line: &str, separator: Separator) -> usize {
    match separator {
        Separator::None => symbols(unquoted(line.trim()).unwrap_or(line.trim())).count(),
        _ => separator.cells(line).count(),
    }
}

/// The lines that are neither blank nor comments, and whether they are the parts of one line between slashes.
fn data_lines<'a>(source: &mut Source<'a>) -> Result<(Vec<&'a str>, bool), ReadError> {
    const MAX_LINES: usize = MAX_SIDE + MAX_TITLES + 2;
    // A line of tabs may be an empty row, which is not known until the separator is.
    let is_data =
        |line: &&str| (line.contains('\t') || !line.trim_start().is_empty()) && !source.is_comment(line);
    let is_fence = |line: &&str| line.starts_with("```");
    let mut lines: Vec<&str> =
        source.body().split('\n').filter(is_data).filter(|line| !is_fence(line)).take(MAX_LINES).collect();
    if !source.options.no_comments && source.body().contains('#') {
        cut_comments_after_numbers(source, &mut lines);
    }
    let slashed = matches!(lines[..], [line] if line.contains('/'));
    if slashed {
        lines = lines[0].trim_matches(' ').split_terminator('/').take(MAX_LINES).collect();
    }
    match lines.get(MAX_LINES - 1) {
        Some(_) => Err(source.error(lines[MAX_SIDE], ShapeError::TooManyRows.to_string()).made_final()),
        None => Ok((lines, slashed)),
    }
}

/// `1 2 3 # top` is a row and a comment. After anything but numbers, `#` may be a tile.
fn cut_comments_after_numbers(source: &mut Source, lines: &mut [&str]) {
    let mut comments = lines.iter_mut().filter_map(|line| {
        let (row, comment) = line.split_at(line.find(" # ")?);
        (headings::is_only_numbers(row) && comment.contains(char::is_alphabetic)).then(|| {
            *line = row;
            comment
        })
    });
    if let Some(first) = comments.next() {
        source.note_lines(first, comments.count(), "as a comment after a row", Some(Reading::NoComments));
    }
}
