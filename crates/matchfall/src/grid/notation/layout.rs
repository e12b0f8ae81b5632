//! Finds the layout of a table: which lines and columns hold the grid, and what separates the cells.

use super::collector::no_rows_error;
use super::headings::{self, MAX_TITLES, SAMPLE_ROWS, StatedSize};
use crate::grid::shape::{MAX_SIDE, ShapeError};
use crate::text::clean::is_table_rule;
use crate::text::error::ReadError;
use crate::text::options::{Cells, Reading};
use crate::text::prose::is_row_of_letters;
use crate::text::separator::{CellContent, Separator, is_blank_row};
use crate::text::source::Source;
use crate::text::strings::quote;
use crate::text::symbol::{strip_quotes, symbols};

pub struct TableLayout<'a> {
    /// The lines that hold the grid, without titles and column labels.
    pub rows: Vec<&'a str>,
    pub separator: Separator,
    /// Whether all the rows are on one line, separated by `/`.
    pub is_slash_separated: bool,
    /// Whether the first line is the header of a Markdown table.
    starts_with_header: bool,
    /// The number of columns, if a line above the rows stated a size that matches them.
    pub stated_columns: Option<usize>,
    /// The number of columns to skip at the left.
    pub label_columns: usize,
}

impl<'a> TableLayout<'a> {
    /// Finds the layout, and adds a note to `source` for everything that is skipped.
    pub fn find(source: &mut Source<'a>) -> Result<Self, ReadError> {
        let (lines, is_slash_separated) = data_lines(source)?;
        let non_blank: Vec<&str> =
            lines.iter().copied().filter(|line| !line.trim_start().is_empty()).collect();
        if non_blank.is_empty() {
            let error = no_rows_error(source);
            return Err(if source.body().contains('#') {
                error.suggest_reading(Reading::NoComments)
            } else {
                error
            });
        }
        // The separator is detected from the last lines, because the first lines may be titles.
        let first_voter = non_blank.len().saturating_sub(SAMPLE_ROWS).max(usize::from(non_blank.len() > 1));
        let voters = &non_blank[first_voter..];
        let separator = Separator::detect(voters, CellContent::Tiles);
        let rows = if separator == Separator::Tab { lines } else { non_blank };
        let starts_with_header = is_markdown_header(source, rows[0]);
        let label_columns = source.options.skip_columns.unwrap_or(0);
        let mut layout = Self {
            rows,
            separator,
            is_slash_separated,
            starts_with_header,
            stated_columns: None,
            label_columns,
        };
        if is_slash_separated {
            // On a command line, `1 2/3 4` is far more likely a grid than a size and a row.
            layout.skip_size_line(source, |columns| columns != 2);
        } else {
            layout.skip_headings(source)?;
            layout.check_blank_lines(source)?;
        }
        layout.use_separator_of_any_row();
        if source.options.cells.is_none() {
            layout.find_rows_in_cells(source)?;
        }
        Ok(layout)
    }

    /// Skips titles, column labels, a size line and row labels, unless the options say what to skip.
    fn skip_headings(&mut self, source: &mut Source<'a>) -> Result<(), ReadError> {
        let mut heading = None;
        if source.options.skip_lines.is_none() && self.columns_from_size_line().is_none() {
            heading = self.skip_titles(source);
            if self.columns_from_size_line().is_none()
                && headings::is_column_labels(self.rows[0], &self.rows[1..], self.separator)
            {
                heading = Some(self.rows[0]);
                source.note_skipped_heading(self.rows.remove(0), "the labels of the columns");
            }
        }
        self.skip_size_line(source, |_| true);
        let may_guess_labels = source.options.skip_columns.is_none() && self.stated_columns.is_none();
        if may_guess_labels && headings::has_row_labels(heading, &self.rows, self.separator) {
            self.label_columns = 1;
            source
                .add_note("the first column was skipped as the labels of the rows", Reading::SkipColumns(0));
        }
        if heading.is_none() && self.stated_columns.is_none() && source.options.skip_lines.is_none() {
            self.check_first_row(source)?;
        }
        Ok(())
    }

    /// Rejects a first row that is just as likely to be column labels, and notes one that could be a heading.
    fn check_first_row(&self, source: &mut Source<'a>) -> Result<(), ReadError> {
        let [first, rows @ ..] = &self.rows[..] else { return Ok(()) };
        if rows.is_empty() {
            return Ok(());
        }
        let line = source.line_of(first);
        if headings::is_ambiguous(first, rows, self.separator, self.starts_with_header) {
            let error =
                source.error(first, "found a line that could be the labels of the columns or a row of tiles");
            return Err(error
                .suggest_reading(Reading::SkipLines(line))
                .suggest_reading(Reading::SkipLines(line - 1)));
        }
        if headings::may_be_heading(first, rows, self.separator) {
            let message = format!("line {line} could be a heading, but was read as tiles");
            source.add_note(message, Reading::SkipLines(line));
        }
        Ok(())
    }

    /// Skips the first line if it states the size of the grid and `allows_columns` accepts its number of columns.
    fn skip_size_line(&mut self, source: &mut Source<'a>, allows_columns: fn(usize) -> bool) {
        self.stated_columns = self
            .columns_from_size_line()
            .filter(|&columns| allows_columns(columns) && source.options.skip_lines.is_none());
        if self.stated_columns.is_some() {
            source.note_skipped_heading(self.rows.remove(0), "the grid's size");
        }
    }

    /// Handles cells that are really whole rows, such as `RGB`. If each line has one, as in a numbered list or a list
    /// copied from code, those cells become the rows. If one line has them all, the input is ambiguous.
    fn find_rows_in_cells(&mut self, source: &Source<'a>) -> Result<(), ReadError> {
        let cells_of =
            |row: &'a str| self.separator.cells(row).skip(self.label_columns).filter(|cell| !cell.is_empty());
        let Some(first) = cells_of(self.rows[0]).next().filter(|_| self.separator != Separator::None) else {
            return Ok(());
        };
        let is_row = |cell: &str| cell.len() == first.len() && cell.len() >= 3 && is_row_of_letters(cell);
        if let [line] = self.rows[..] {
            if cells_of(line).nth(1).is_some() && cells_of(line).all(is_row) {
                let message =
                    format!("found {}, which could be a tile or a row; `/` separates rows", quote(first));
                return Err(source.error(first, message).suggest_reading(Reading::Cells(Cells::Words)));
            }
            return Ok(());
        }
        let only_cell = |&row: &&'a str| {
            cells_of(row).next().filter(|cell| is_row(cell) && cells_of(row).nth(1).is_none())
        };
        // A blank cell before the letters would make them one tile in a sparse table.
        let starts_row =
            |row: &&'a str| self.separator.cells(row).nth(self.label_columns).is_some_and(is_row);
        if let Some(rows) = self.rows.iter().map(|row| only_cell(row).filter(|_| starts_row(row))).collect() {
            (self.rows, self.separator, self.label_columns) = (rows, Separator::None, 0);
        }
        Ok(())
    }

    /// If most rows have no separator but one row has, uses that separator. The rows then differ in length, which
    /// is the error that the user should see.
    fn use_separator_of_any_row(&mut self) {
        if self.separator == Separator::None {
            let mut separators = self.rows.iter().take(SAMPLE_ROWS).map(|row| Separator::of(row));
            self.separator =
                separators.find(|&separator| separator != Separator::None).unwrap_or(Separator::None);
        }
    }

    /// Skips the titles and the blank rows below them. Returns the last title, which may hold column labels.
    fn skip_titles(&mut self, source: &mut Source<'a>) -> Option<&'a str> {
        let count = headings::count_titles(&self.rows, self.separator);
        let mut titles: Vec<&str> = self.rows.drain(..count).filter(|line| !is_blank_row(line)).collect();
        for title in &titles {
            source.note_skipped_heading(title, "a title");
        }
        let blank_rows = self.rows.iter().take_while(|row| is_blank_row(row)).count();
        // If other rows have blank cells too, then the blank rows are empty rows of the grid.
        let has_blanks = |row: &&str| !is_blank_row(row) && self.separator.cells(row).any(str::is_empty);
        if count > 0
            && (1..self.rows.len()).contains(&blank_rows)
            && !source.options.keep_blanks
            && !self.rows.iter().any(has_blanks)
        {
            self.rows.drain(..blank_rows);
            source.add_note("the blank rows under the title were skipped", Reading::KeepBlanks);
        }
        titles.pop()
    }

    /// The number of columns, if the first line states a size and the lines below it make a grid of that size.
    fn columns_from_size_line(&self) -> Option<usize> {
        let StatedSize { rows, columns } =
            headings::parse_size(self.rows[0]).filter(|_| !self.starts_with_header)?;
        let width = count_cells(self.rows.get(1).filter(|_| self.rows.len() - 1 == rows)?, self.separator);
        match columns {
            Some(1) if self.separator == Separator::None => Some(1),
            Some(columns) => (columns == width).then_some(width),
            // A single number is the side of a square grid. But if it is as long as the next line, it may be a row.
            None => {
                (rows == width && self.rows[0].trim().len() != self.rows[1].trim().len()).then_some(width)
            }
        }
    }

    /// Rejects a blank line between rows, because it may separate two grids. Blank lines between all the rows are
    /// allowed.
    fn check_blank_lines(&self, source: &Source<'a>) -> Result<(), ReadError> {
        let blank_line_after = |row: &str| {
            let mut below = source.text_from(&row[row.len()..]).split('\n').skip(1);
            below
                .find(|line| !source.is_comment(line))
                .filter(|line| line.trim_start().is_empty() && !line.contains('\t'))
        };
        let all_but_last = &self.rows[..self.rows.len() - 1];
        match all_but_last.iter().find_map(|row| blank_line_after(row)) {
            Some(blank) if all_but_last.iter().any(|row| blank_line_after(row).is_none()) => {
                Err(source.error(blank, "found a blank line among the rows, expected one grid with no break"))
            }
            _ => Ok(()),
        }
    }
}

fn is_markdown_header(source: &Source, line: &str) -> bool {
    let next_line = source.text_from(line).split('\n').nth(1);
    next_line.is_some_and(|rule| rule.contains('|') && is_table_rule(rule, source.options))
}

/// The number of cells in a line. With no separator, each symbol is one cell.
pub fn count_cells(line: &str, separator: Separator) -> usize {
    match separator {
        Separator::None => symbols(strip_quotes(line.trim()).unwrap_or(line.trim())).count(),
        _ => separator.cells(line).count(),
    }
}

/// Returns the lines that may be rows. A single line that contains `/` is split there, and the second result says
/// whether that happened.
fn data_lines<'a>(source: &mut Source<'a>) -> Result<(Vec<&'a str>, bool), ReadError> {
    const MAX_LINES: usize = MAX_SIDE + MAX_TITLES + 2;
    let mut lines = source.data_lines(MAX_LINES);
    if !source.options.no_comments && source.body().contains('#') {
        strip_comments_after_numbers(source, &mut lines);
    }
    let is_slash_separated = matches!(lines[..], [line] if line.contains('/'));
    if is_slash_separated {
        lines = lines[0].trim_matches(' ').split_terminator('/').take(MAX_LINES).collect();
    }
    if lines.len() == MAX_LINES {
        return Err(source.error(lines[MAX_SIDE], ShapeError::TooManyRows.to_string()).into_final());
    }
    Ok((lines, is_slash_separated))
}

/// Removes the comment from lines such as `1 2 3 # top`. This applies only after numbers, because among other cells
/// `#` may be a tile.
fn strip_comments_after_numbers(source: &mut Source, lines: &mut [&str]) {
    let mut comments = Vec::new();
    for line in lines {
        let Some(comment_start) = line.find(" # ") else { continue };
        let (row, comment) = line.split_at(comment_start);
        if headings::is_only_numbers(row) && comment.contains(char::is_alphabetic) {
            *line = row;
            comments.push(comment);
        }
    }
    if let [first, others @ ..] = &comments[..] {
        source.note_skipped_lines(first, others.len(), "as a comment after a row", Some(Reading::NoComments));
    }
}
