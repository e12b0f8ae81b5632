//! Grids of one row a line, with or without separators.

use super::cell::{Setting, whole_number};
use super::digits::Marks;
use super::headings;
use super::layout::{Layout, width};
use super::tiles::Tiles;
use super::write::Form;
use crate::grid::MAX_SIDE;
use crate::text::separator::{Separator, is_blank_row, start_of};
use crate::text::symbol::{is_single, unquoted};
use crate::text::{Cells, Content, ReadError, Reading, Source, count};

pub fn read<'a>(source: &mut Source<'a>, tiles: &mut Tiles<'a>) -> Result<Form, ReadError> {
    let table = Layout::find(source)?;
    let by_symbol = table.separator == Separator::None && table.reads_by_symbol(source);
    for &row in &table.rows {
        let pushed = match by_symbol {
            true => tiles.push_symbols(source, unquoted(row.trim()).unwrap_or(row.trim())),
            false => table.push_cells(source, tiles, row),
        };
        pushed.map_err(|error| table.explain_one_line(error))?;
        let end = &row[row.trim_end().len()..];
        tiles.end_row(source, end).map_err(|error| table.explain_ragged(source, tiles, error))?;
    }
    if by_symbol && table.label_columns > 0 {
        tiles.drop_columns(source, table.label_columns)?;
    }
    table.crop_padding(source, tiles);

    let spaced =
        table.separator == Separator::Comma && table.rows.last().is_some_and(|row| row.contains(", "));
    let separator = if spaced { ", " } else { table.separator.text() };
    Ok(Form::table(if by_symbol || !separator.is_empty() { separator } else { " " }, table.slashed))
}

impl<'a> Layout<'a> {
    /// Whether lines with no separator are one cell a symbol, and not one cell each.
    fn reads_by_symbol(&self, source: &mut Source<'a>) -> bool {
        if let Some(cells) = source.options.cells {
            return cells == Cells::Chars;
        }
        if let Some(columns) = self.stated_columns {
            return columns > 1;
        }
        if source.options.content == Content::Obstacles {
            return true;
        }
        let rows = || self.rows.iter().map(|row| row.trim());
        if rows().all(|row| unquoted(row).is_some_and(|cell| whole_number(cell).is_some())) {
            return false;
        }
        let is_number =
            |row: &str| start_of(row).trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        if !rows().all(is_number) || rows().all(is_single) {
            return source.options.content == Content::Tiles;
        }
        if rows().any(|row| row.starts_with('-')) {
            return false;
        }
        let lengths = || rows().map(str::len);
        let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));

        // One short line under rows of digits is a cut file, and no number has a leading zero.
        let is_cut = longest > 2 && lengths().rev().skip(1).all(|length| length == longest);
        let is_padded = rows().any(|row| row.len() > 1 && row.starts_with('0'));
        if shortest == 1 && !is_cut && !is_padded {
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

    /// Adds to the error for a bad cell that the user may have tried to part rows in another way.
    fn explain_one_line(&self, error: ReadError) -> ReadError {
        match self.rows[..] {
            [row] if !error.is_final() && (row.contains(';') || row.contains("\\n")) => {
                error.advising("on one line, `/` parts the rows")
            }
            _ => error,
        }
    }

    /// Adds to the error for a ragged row what the user may have meant.
    fn explain_ragged(&self, source: &Source<'a>, tiles: &Tiles<'a>, error: ReadError) -> ReadError {
        let first = self.rows[0];
        let first_is_odd = tiles.shape().0 == 1
            && self.rows.len() > 2
            && !self.slashed
            && source.options.skip_lines.is_none();
        let skip_first = Reading::SkipLines(source.line_of(first));
        let may_be_cells = self.separator == Separator::None
            && source.options.cells.is_none()
            && source.options.content != Content::Obstacles;
        match headings::size(first) {
            _ if error.is_final() => error,
            Some((rows, Some(columns))) if first_is_odd => {
                let found = count(self.rows.len() - 1, "row");
                let cells = count(width(self.rows[1], Separator::of(self.rows[1])), "cell");
                let message = format!(
                    "found the size {rows} by {columns} or a row of 2 cells, but {found} of {cells} follow"
                );
                source.error(first, message).or_read(skip_first)
            }
            _ if may_be_cells && first.contains(char::is_lowercase) => {
                error.or_read(Reading::Cells(Cells::Words))
            }
            _ if first_is_odd => error.or_read(skip_first),
            _ if may_be_cells && whole_number(first.trim()).is_some() => {
                error.or_read(Reading::Cells(Cells::Numbers))
            }
            _ => error,
        }
    }

    /// Drops the blank last rows and columns that a spreadsheet adds, unless blanks are this table's way of
    /// writing empty cells.
    fn crop_padding(&self, source: &mut Source<'a>, tiles: &mut Tiles<'a>) {
        if tiles.blanks() == 0
            || !self.separator.keeps_blanks()
            || self.stated_columns.is_some()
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
            tiles.crop_blanks(kept_rows, kept_columns);
            source.note(
                "blank cells at the right or bottom edge were set aside as padding",
                Reading::KeepBlanks,
            );
        }
    }
}
