//! Parses a table: a grid with one row per line, with or without separators between the cells.

use super::cell::{CellSyntax, signed_digits, unsigned_digits};
use super::collector::CellCollector;
use super::digits::RowDelimiters;
use super::headings::{self, StatedSize};
use super::layout::{TableLayout, count_cells};
use super::style::Style;
use crate::grid::shape::MAX_SIDE;
use crate::text::error::ReadError;
use crate::text::options::{Cells, GridContent, Reading};
use crate::text::separator::{Separator, is_blank_row, line_sample};
use crate::text::source::Source;
use crate::text::strings::count;
use crate::text::symbol::{is_single_symbol, strip_quotes};

/// Passes the cells of the table to `collector`, and returns the style in which the table was written.
pub fn read<'a>(source: &mut Source<'a>, collector: &mut CellCollector<'a>) -> Result<Style, ReadError> {
    let layout = TableLayout::find(source)?;
    let one_cell_per_symbol = layout.separator == Separator::None && layout.has_one_cell_per_symbol(source);
    for &row in &layout.rows {
        let pushed = if one_cell_per_symbol {
            collector.push_symbols(source, strip_quotes(row.trim()).unwrap_or(row.trim()))
        } else {
            layout.push_cells(source, collector, row)
        };
        pushed.map_err(|error| layout.add_row_separator_advice(error))?;
        let end = &row[row.trim_end().len()..];
        collector
            .end_row(source, end)
            .map_err(|error| layout.improve_row_length_error(source, collector, error))?;
    }
    if one_cell_per_symbol && layout.label_columns > 0 {
        collector.drop_columns(source, layout.label_columns)?;
    }
    layout.crop_padding(source, collector);

    let separator = match layout.separator {
        Separator::Comma if layout.rows.last().is_some_and(|row| row.contains(", ")) => ", ",
        Separator::None if !one_cell_per_symbol => " ",
        separator => separator.text(),
    };
    Ok(Style::for_table(separator, layout.is_slash_separated))
}

impl<'a> TableLayout<'a> {
    /// For a table with no separator: whether each symbol is a cell. Otherwise each line is one cell. Adds a note
    /// if the input is ambiguous.
    fn has_one_cell_per_symbol(&self, source: &mut Source<'a>) -> bool {
        if let Some(cells) = source.options.cells {
            return cells == Cells::Chars;
        }
        if let Some(columns) = self.stated_columns {
            return columns > 1;
        }
        if source.options.content == GridContent::Obstacles {
            return true;
        }
        let rows = || self.rows.iter().map(|row| row.trim());
        // Quotation marks or an exponent show that a line is one number.
        let marked_number =
            |row: &'a str| strip_quotes(row).or(row.contains('+').then_some(row)).and_then(signed_digits);
        if rows().all(|row| marked_number(row).is_some()) {
            return false;
        }
        let is_number =
            |row: &str| line_sample(row).trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        if !rows().all(is_number) || rows().all(is_single_symbol) {
            return source.options.content == GridContent::Tiles;
        }
        if rows().any(|row| row.starts_with('-')) {
            return false;
        }
        let lengths = || rows().map(str::len);
        let shortest = lengths().min().unwrap_or(0);
        let longest = lengths().max().unwrap_or(0);

        // If some lines have one digit and others have more, each line is probably one number. There are two
        // exceptions: a short last line below lines of equal length suggests a truncated file, and a number would
        // not have a leading zero.
        let is_truncated = longest > 2 && lengths().rev().skip(1).all(|length| length == longest);
        let has_leading_zero = rows().any(|row| row.len() > 1 && row.starts_with('0'));
        if shortest == 1 && !is_truncated && !has_leading_zero {
            source.add_note(
                "the lines differ in length, so each was read as one number",
                Reading::Cells(Cells::Chars),
            );
            return false;
        }
        if longest <= u32::MAX.to_string().len() {
            source.add_note(
                "the digits have no separator, so each was read as one cell",
                Reading::Cells(Cells::Numbers),
            );
        }
        true
    }

    /// Passes the cells of one row to `collector`, without the row labels.
    fn push_cells(
        &self,
        source: &Source<'a>,
        collector: &mut CellCollector<'a>,
        row: &'a str,
    ) -> Result<(), ReadError> {
        let mut rest = Some(if self.separator == Separator::Space { row.trim() } else { row });
        for _ in 0..self.label_columns.min(MAX_SIDE) {
            rest = rest.and_then(|rest| self.separator.split(rest).1);
        }
        while let Some(mut line) = rest {
            if let [separator] = *self.separator.text().as_bytes() {
                let (after_numbers, row_ended) =
                    collector.push_numbers(line, RowDelimiters { separator, end: None });
                if row_ended {
                    break;
                }
                line = after_numbers;
            }
            let (cell, after_cell) = self.separator.split(line);
            rest = after_cell;
            match strip_quotes(cell) {
                Some(text) => collector.push(
                    source,
                    cell,
                    text.replace("\"\"", "\"").trim(),
                    CellSyntax::QuotedInTable,
                )?,
                None => collector.push(source, cell, cell, CellSyntax::Bare)?,
            }
        }
        Ok(())
    }

    /// If the table is one line that contains `;` or `\n`, the user may have meant those to separate rows. Adds
    /// advice on that to the error for a bad cell.
    fn add_row_separator_advice(&self, error: ReadError) -> ReadError {
        match self.rows[..] {
            [row] if !error.is_final() && (row.contains(';') || row.contains("\\n")) => {
                error.with_advice("on one line, `/` separates the rows")
            }
            _ => error,
        }
    }

    /// Takes the error for a row of the wrong length, and adds what the user may have meant.
    fn improve_row_length_error(
        &self,
        source: &Source<'a>,
        collector: &CellCollector<'a>,
        error: ReadError,
    ) -> ReadError {
        let first = self.rows[0];
        let first_may_be_heading = collector.rows() == 1
            && self.rows.len() > 2
            && !self.is_slash_separated
            && source.options.skip_lines.is_none();
        let skip_first = Reading::SkipLines(source.line_of(first));
        let line_may_be_one_cell = self.separator == Separator::None
            && source.options.cells.is_none()
            && source.options.content != GridContent::Obstacles;
        match headings::parse_size(first) {
            _ if error.is_final() => error,
            Some(StatedSize { rows, columns: Some(columns) }) if first_may_be_heading => {
                let found = count(self.rows.len() - 1, "row");
                let cells = count(count_cells(self.rows[1], Separator::of(self.rows[1])), "cell");
                let message = format!(
                    "found the size {rows} by {columns} or a row of 2 cells, but {found} of {cells} follow"
                );
                source.error(first, message).suggest_reading(skip_first)
            }
            _ if line_may_be_one_cell && first.contains(char::is_lowercase) => {
                error.suggest_reading(Reading::Cells(Cells::Words))
            }
            _ if first_may_be_heading => error.suggest_reading(skip_first),
            Some(StatedSize { columns: None, .. })
                if collector.rows() == 2 && self.separator != Separator::None =>
            {
                error.suggest_reading(Reading::SkipLines(source.line_of(self.rows[1])))
            }
            _ if line_may_be_one_cell && unsigned_digits(first.trim()).is_some() => {
                error.suggest_reading(Reading::Cells(Cells::Numbers))
            }
            _ => error,
        }
    }

    /// Removes the blank rows and columns that a spreadsheet adds at the bottom and the right. They are kept if the
    /// table has other blank cells, because then a blank is how the table writes an empty cell.
    fn crop_padding(&self, source: &mut Source<'a>, collector: &mut CellCollector<'a>) {
        if collector.blank_count() == 0
            || !self.separator.keeps_blanks()
            || self.stated_columns.is_some()
            || source.options.keep_blanks
        {
            return;
        }
        let rows = collector.rows();
        let columns = collector.columns();
        let kept_rows = rows - self.rows.iter().rev().take_while(|row| is_blank_row(row)).count();
        let filled_length = |row: &&str| {
            let cells = self.separator.cells(row).skip(self.label_columns).enumerate();
            cells.filter(|(_, cell)| !cell.is_empty()).last().map_or(0, |(index, _)| index + 1)
        };
        let kept_columns = self.rows.iter().map(filled_length).max().unwrap_or(0);
        if kept_columns > 0 && collector.blank_count() == rows * columns - kept_rows * kept_columns {
            collector.crop_blanks(kept_rows, kept_columns);
            source.add_note(
                "blank cells at the right or bottom edge were skipped as padding",
                Reading::KeepBlanks,
            );
        }
    }
}
