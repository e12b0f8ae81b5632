//! Grids of one row a line, with or without separators.

use super::digits::Marks;
use super::headings::{self, MAX_TITLES, SAMPLE_ROWS};
use super::separator::{Separator, is_blank_row, start_of};
use super::tiles::{Setting, Tiles, whole_number};
use super::write::Form;
use crate::grid::{MAX_SIDE, ShapeError};
use crate::text::symbol::{is_single, symbols, unquoted};
use crate::text::{Cells, ReadError, Reading, Source, count};

pub fn read<'a>(source: &mut Source<'a>, tiles: &mut Tiles<'a>) -> Result<Form, ReadError> {
    let (lines, slashed) = data_lines(source)?;
    let mut table = Table::new(source, &lines)?;
    if slashed {
        // On a command line, `1 2/3 4` is far more likely a grid than a size and a row.
        table.set_aside_size(source, |columns| columns != 2);
    } else {
        table.set_aside_headings(source);
        table.check_spacing(source)?;
    }
    table.find_ragged_separator();
    let by_symbol = table.separator == Separator::None && table.reads_by_symbol(source);
    for &row in &table.rows {
        if by_symbol {
            tiles.push_symbols(source, unquoted(row.trim()).unwrap_or(row.trim()))?;
        } else {
            table.push_cells(source, tiles, row)?;
        }
        tiles
            .end_row(source, &row[row.trim_end().len()..])
            .map_err(|error| table.explain_ragged(source, tiles, error))?;
    }
    if by_symbol && table.label_columns > 0 {
        tiles.drop_columns(source, table.label_columns)?;
    }
    table.crop_padding(source, tiles);

    let spaced =
        table.separator == Separator::Comma && table.rows.last().is_some_and(|row| row.contains(", "));
    let separator = if spaced { ", " } else { table.separator.text() };
    Ok(Form::table(if by_symbol || !separator.is_empty() { separator } else { " " }, slashed))
}

/// The lines that are neither blank nor comments, and whether they are the parts of one line between slashes.
fn data_lines<'a>(source: &Source<'a>) -> Result<(Vec<&'a str>, bool), ReadError> {
    const MAX_LINES: usize = MAX_SIDE + MAX_TITLES + 2;
    // A line of tabs may be an empty row, which is not known until the separator is.
    let is_data =
        |line: &&str| (line.contains('\t') || !line.trim_start().is_empty()) && !source.is_comment(line);
    let is_fence = |line: &&str| line.starts_with("```");
    let mut lines: Vec<&str> =
        source.body().split('\n').filter(is_data).filter(|line| !is_fence(line)).take(MAX_LINES).collect();
    let slashed = matches!(lines[..], [line] if line.contains('/'));
    if slashed {
        lines = lines[0].trim_matches(' ').split_terminator('/').take(MAX_LINES).collect();
    }
    match lines.get(MAX_LINES - 1) {
        Some(_) => Err(source.error(lines[MAX_SIDE], ShapeError::TooManyRows.to_string()).made_final()),
        None => Ok((lines, slashed)),
    }
}

struct Table<'a> {
    rows: Vec<&'a str>,
    separator: Separator,
    /// The size that a first line gave, if it fits the rows.
    size: Option<(usize, usize)>,
    label_columns: usize,
}

impl<'a> Table<'a> {
    fn new(source: &Source<'a>, lines: &[&'a str]) -> Result<Self, ReadError> {
        let filled: Vec<&str> = lines.iter().copied().filter(|line| !line.trim_start().is_empty()).collect();
        if filled.is_empty() {
            return Err(source.error(source.end(), "found no rows, expected a grid"));
        }
        // The last lines vote, since the first may be titles.
        let voters = &filled[filled.len().saturating_sub(SAMPLE_ROWS).max(usize::from(filled.len() > 1))..];
        let separator = Separator::commonest(voters);
        let rows = if separator == Separator::Tab { lines.to_vec() } else { filled };
        Ok(Self { rows, separator, size: None, label_columns: source.options.skip_columns.unwrap_or(0) })
    }

    fn set_aside_headings(&mut self, source: &mut Source<'a>) {
        let mut heading = None;
        if source.options.skip_lines.is_none() && self.leading_size().is_none() {
            heading = self.set_aside_titles(source);
            if self.leading_size().is_none()
                && headings::labels_columns(self.rows[0], &self.rows[1..], self.separator)
            {
                heading = Some(self.rows[0]);
                source.note_heading(self.rows.remove(0), "the labels of the columns");
            }
        }
        self.set_aside_size(source, |_| true);
        let guesses = source.options.skip_columns.is_none() && self.size.is_none();
        if guesses && headings::labels_rows(heading, &self.rows, self.separator) {
            self.label_columns = 1;
            source.note("the first column was set aside as the labels of the rows", Reading::SkipColumns(0));
        }
    }

    fn set_aside_size(&mut self, source: &mut Source<'a>, allows_columns: fn(usize) -> bool) {
        self.size = self
            .leading_size()
            .filter(|&(_, columns)| allows_columns(columns) && source.options.skip_lines.is_none());
        if self.size.is_some() {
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
        if count > 0 && (1..self.rows.len()).contains(&spacers) && !source.options.keep_blanks {
            self.rows.drain(..spacers);
            source.note("the blank rows under the title were set aside", Reading::KeepBlanks);
        }
        titles.pop()
    }

    /// The size that the first line gives, if the lines under it make a grid of that size.
    fn leading_size(&self) -> Option<(usize, usize)> {
        let (rows, columns) = headings::size(self.rows[0])?;
        let first = self.rows.get(1).filter(|_| self.rows.len() - 1 == rows)?;
        let fits = match self.separator {
            Separator::None => {
                columns == 1 || symbols(unquoted(first.trim()).unwrap_or(first.trim())).count() == columns
            }
            separator => separator.cells(first).count() == columns,
        };
        fits.then_some((rows, columns))
    }

    /// Refuses a blank line among the rows, since it may part two grids, unless every row has one.
    fn check_spacing(&self, source: &Source<'a>) -> Result<(), ReadError> {
        let blank_line_after = |row: &str| {
            let mut below = source.onward(&row[row.len()..]).get(1..)?.split('\n');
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

    /// Whether lines with no separator are one cell a symbol, and not one cell each.
    fn reads_by_symbol(&self, source: &mut Source<'a>) -> bool {
        if let Some(cells) = source.options.cells {
            return cells == Cells::Chars;
        }
        if let Some((_, columns)) = self.size {
            return columns > 1;
        }
        let rows = || self.rows.iter().map(|row| row.trim());
        if rows().all(|row| unquoted(row).is_some_and(|cell| whole_number(cell).is_some())) {
            return false;
        }
        let is_number =
            |row: &str| start_of(row).trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        if !rows().all(is_number) || rows().all(is_single) {
            return true;
        }
        let lengths = || rows().map(str::len);
        let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
        let negative = rows().any(|row| row.starts_with('-'));
        if shortest == 1 || negative {
            source.note(
                "the lines differ in length, so each was read as one number",
                Reading::Cells(Cells::Chars),
            );
            return false;
        }
        if longest <= u32::MAX.to_string().len() {
            source.note(
                "the digits have no separator, so each was read as one cell",
                Reading::Cells(Cells::Numbers),
            );
        }
        true
    }

    fn push_cells(&self, source: &Source<'a>, tiles: &mut Tiles<'a>, row: &'a str) -> Result<(), ReadError> {
        let mut rest = Some(if self.separator == Separator::Space { row.trim() } else { row });
        for _ in 0..self.label_columns.min(MAX_SIDE) {
            rest = rest.and_then(|rest| self.separator.split(rest).1);
        }
        while let Some(mut line) = rest {
            if let [separator] = *self.separator.text().as_bytes() {
                let ended;
                (line, ended) = tiles.push_numbers(line, Marks { separator, end: None });
                if ended {
                    break;
                }
            }
            let cell;
            (cell, rest) = self.separator.split(line);
            match unquoted(cell) {
                Some(text) => tiles.push(source, cell, text.replace("\"\"", "\"").trim(), Setting::Quoted)?,
                None => tiles.push(source, cell, cell, Setting::Bare)?,
            }
        }
        Ok(())
    }

    /// Adds to the error for a ragged row what the user may have meant.
    fn explain_ragged(&self, source: &Source<'a>, tiles: &Tiles<'a>, error: ReadError) -> ReadError {
        let (first, rows_read) = (self.rows[0], tiles.shape().0);
        let guesses = source.options.skip_lines.is_none();
        match headings::size(first) {
            _ if error.is_final() => error,
            Some((rows, columns)) if rows_read == 1 && guesses && self.rows.len() > 2 => {
                let below = match Separator::of(self.rows[1]) {
                    Separator::None => symbols(self.rows[1].trim()).count(),
                    separator => separator.cells(self.rows[1]).count(),
                };
                let (found, expected) = (count(self.rows.len() - 1, "row"), count(below, "cell"));
                let message = format!(
                    "found the size {rows} by {columns} or a row of 2 cells, but {found} of {expected} follow"
                );
                source.error(first, message).or_read(Reading::SkipLines(source.line_of(first)))
            }
            _ if self.separator == Separator::None && source.options.cells.is_none() => {
                let numbers = whole_number(first.trim()).is_some();
                error.or_read(Reading::Cells(if numbers { Cells::Numbers } else { Cells::Words }))
            }
            _ => error,
        }
    }

    /// Drops the blank last rows and columns that a spreadsheet adds, unless blanks are this table's way of
    /// writing empty cells.
    fn crop_padding(&self, source: &mut Source<'a>, tiles: &mut Tiles<'a>) {
        if tiles.blanks() == 0
            || !self.separator.keeps_blanks()
            || self.size.is_some()
            || source.options.keep_blanks
        {
            return;
        }
        let (rows, columns) = tiles.shape();
        let kept_rows = rows - self.rows.iter().rev().take_while(|row| is_blank_row(row)).count();
        let filled_length = |row: &&str| {
            let cells = self.separator.cells(row).skip(self.label_columns).enumerate();
            cells.filter(|(_, cell)| !cell.is_empty()).last().map_or(0, |(index, _)| index + 1)
        };
        let kept_columns = self.rows.iter().map(filled_length).max().unwrap_or(0);
        if kept_columns > 0 && tiles.blanks() == rows * columns - kept_rows * kept_columns {
            tiles.crop(kept_rows, 0..kept_columns);
            source.note(
                "blank cells at the right or bottom edge were set aside as padding",
                Reading::KeepBlanks,
            );
        }
    }
}
