//! Parses a literal: a grid in brackets, as programming languages write it.

use std::borrow::Cow;

use super::cell::{CellSyntax, unsigned_digits};
use super::collector::CellCollector;
use super::digits::RowDelimiters;
use super::literal_context::{LiteralContext, closing_bracket, opens_string, skip_list_prefix, skip_space};
use super::style::{Brackets, RowBreak, Style};
use crate::text::error::ReadError;
use crate::text::options::{Cells, Reading};
use crate::text::source::Source;
use crate::text::symbol::{closing_quote, symbols};

/// Stands for the closing bracket of a grid that has no outer brackets.
const NO_BRACKET: u8 = 0;

/// Passes the cells of the literal to `collector`, and returns the style in which the literal was written.
pub fn read<'a>(
    source: &mut Source<'a>,
    context: LiteralContext<'a>,
    collector: &mut CellCollector<'a>,
) -> Result<Style, ReadError> {
    context.check_text_before(source)?;
    let mut parser =
        LiteralParser { source, collector, rest: context.start, style: Style::default(), seen_comma: false };
    if context.has_outer_brackets {
        parser.read_enclosed_rows()?;
    } else {
        parser.read_unenclosed_rows()?;
    }
    let LiteralParser { rest, style, .. } = parser;
    context.check_text_after(source, rest)?;
    if let Some(columns) = source.options.skip_columns {
        collector.drop_columns(source, columns)?;
    }
    Ok(style)
}

/// A recursive-descent parser. In its methods, `close` is the bracket that ends the current list, and `expected` is
/// the text for an error message.
struct LiteralParser<'a, 'b> {
    source: &'b mut Source<'a>,
    collector: &'b mut CellCollector<'a>,
    /// The input that has not been parsed yet.
    rest: &'a str,
    /// The punctuation seen so far.
    style: Style,
    /// Whether a comma has appeared between two cells.
    seen_comma: bool,
}

impl<'a> LiteralParser<'a, '_> {
    /// Consumes `byte` if it comes next, and returns whether it did.
    fn consume(&mut self, byte: u8) -> bool {
        let found = self.rest.as_bytes().first() == Some(&byte);
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    fn read_opening_bracket(&mut self, expected: &str) -> Result<Brackets, ReadError> {
        self.rest = skip_list_prefix(self.rest);
        let brackets =
            self.rest.bytes().next().and_then(|open| Some(Brackets { open, close: closing_bracket(open)? }));
        let brackets = brackets.ok_or_else(|| self.source.unexpected_error(self.rest, expected))?;
        self.rest = &self.rest[1..];
        Ok(brackets)
    }

    /// Reads rows inside outer brackets, such as `[[1,2],[3,4]]` or `["AB","BA"]`.
    fn read_enclosed_rows(&mut self) -> Result<(), ReadError> {
        let outer_brackets @ Brackets { close, .. } = self.read_opening_bracket("a grid")?;
        self.style.outer_brackets = Some(outer_brackets);
        if self.rest.starts_with('\n') {
            self.style.row_break = RowBreak::Indented;
        }
        self.rest = skip_space(self.rest);
        let rows_are_strings = opens_string(self.rest);
        // If the options say that a string is one cell, then a list of strings is a single row.
        if rows_are_strings && matches!(self.source.options.cells, Some(Cells::Numbers | Cells::Words)) {
            self.style.outer_brackets = None;
            self.style.row_brackets = Some(outer_brackets);
            return self.read_cells(close);
        }
        let expected = format!("a row or `{}`", char::from(close));
        while !self.consume(close) {
            if rows_are_strings {
                self.read_string_row(&expected)?;
            } else {
                self.read_row(&expected)?;
            }
            self.read_row_separator(close);
        }
        Ok(())
    }

    /// Reads rows that have no outer brackets, such as `[1,2] [3,4]`.
    fn read_unenclosed_rows(&mut self) -> Result<(), ReadError> {
        self.style.outer_brackets = None;
        loop {
            self.read_row("a row")?;
            let before = self.rest;

            self.read_row_separator(NO_BRACKET);
            if self.rest.bytes().next() != self.style.row_brackets.map(|brackets| brackets.open) {
                self.rest = before;
                return Ok(());
            }
        }
    }

    /// Skips the comma and white space after a row. After the first row, records them as the style.
    fn read_row_separator(&mut self, close: u8) {
        let start = self.rest;
        self.rest = skip_space(self.rest);
        self.consume(b',');
        self.rest = skip_space(self.rest);
        if self.collector.rows() == 1 && self.rest.as_bytes().first() != Some(&close) {
            let between = &start[..start.len() - self.rest.len()];
            self.style.comma_between_rows = between.contains(',');
            if self.style.row_break == RowBreak::None && between.contains('\n') {
                self.style.row_break = RowBreak::Aligned;
            } else if self.style.row_break == RowBreak::None && between.ends_with(' ') {
                self.style.row_break = RowBreak::Space;
            }
        }
    }

    fn read_row(&mut self, expected: &str) -> Result<(), ReadError> {
        let row_brackets @ Brackets { close, .. } = self.read_opening_bracket(expected)?;
        self.style.row_brackets = Some(row_brackets);
        self.read_cells(close)
    }

    /// Reads the cells of a row, up to and including its closing bracket.
    fn read_cells(&mut self, close: u8) -> Result<(), ReadError> {
        let mut is_first_cell = true;
        loop {
            // The fast path starts only after the first comma, because the first cell of the grid shows the style.
            if self.seen_comma {
                let delimiters = RowDelimiters { separator: b',', end: Some(close) };
                (self.rest, _) = self.collector.push_numbers(self.rest, delimiters);
            }
            self.rest = skip_space(self.rest);
            let end = self.rest;
            if self.consume(close) {
                return self.collector.end_row(self.source, end);
            }
            self.read_cell(close)?;
            let after_cell = self.rest;
            self.rest = skip_space(self.rest);
            let is_first_in_grid = std::mem::take(&mut is_first_cell) && self.collector.rows() == 0;
            if self.consume(b',') {
                self.seen_comma = true;
                if is_first_in_grid && self.rest.starts_with(' ') {
                    self.style.separator = ", ";
                }
            } else if self.rest.as_bytes().first() != Some(&close) {
                // NumPy prints cells without commas. But if other cells have commas, a missing comma is a mistake.
                if self.seen_comma || self.rest.is_empty() || self.rest.len() == after_cell.len() {
                    let expected = format!("`,` or `{}`", char::from(close));
                    return Err(self.source.unexpected_error(self.rest, &expected));
                }
                self.style.separator = " ";
            }
        }
    }

    fn read_cell(&mut self, close: u8) -> Result<(), ReadError> {
        if opens_string(self.rest) {
            let (place, text) = self.read_string()?;
            self.style.quoted_numbers |= unsigned_digits(&text).is_some();
            return self.collector.push(self.source, place, text.trim(), CellSyntax::QuotedInLiteral);
        }
        let ends_cell = |character: char| character.is_whitespace() || ",[]{}()\"'/".contains(character);
        let (cell, rest) = self.rest.split_at(self.rest.find(ends_cell).unwrap_or(self.rest.len()));
        if cell.is_empty() {
            let error = self.source.unexpected_error(rest, &format!("a cell or `{}`", char::from(close)));
            // The error is not final at the end of the input, or at a last `/`, which more input could turn into a
            // comment.
            return Err(if matches!(rest, "" | "/") { error } else { error.into_final() });
        }
        self.rest = rest;
        match ["null", "None"].into_iter().find(|&keyword| keyword == cell) {
            Some(keyword) => self.collector.push_empty(self.source, cell, keyword),
            None => self.collector.push(self.source, cell, cell, CellSyntax::Bare),
        }
    }

    /// Reads a quoted string as a row with one cell per symbol.
    fn read_string_row(&mut self, expected: &str) -> Result<(), ReadError> {
        if !opens_string(self.rest) {
            return Err(self.source.unexpected_error(self.rest, expected));
        }
        let (place, row) = self.read_string()?;
        if self.collector.rows() == 0 && self.source.options.cells.is_none() {
            let other = if unsigned_digits(&row).is_some() { Cells::Numbers } else { Cells::Words };
            self.source.add_note(
                "each string was read as a row, with one cell per character",
                Reading::Cells(other),
            );
        }
        match row {
            Cow::Borrowed(row) => self.collector.push_symbols(self.source, row)?,
            Cow::Owned(row) => {
                for cell in symbols(&row) {
                    self.collector.push(self.source, place, cell, CellSyntax::Symbol)?;
                }
            }
        }
        let quote = self.style.quote.unwrap_or(b'"');
        self.style.row_brackets = Some(Brackets { open: quote, close: quote });
        self.style.separator = "";
        self.collector.end_row(self.source, place)
    }

    /// Reads a quoted string. Returns its slice of the input, and its text without quotation marks and escapes.
    fn read_string(&mut self) -> Result<(&'a str, Cow<'a, str>), ReadError> {
        let start = self.rest;
        let mut characters = start.char_indices();
        let close = characters.next().and_then(|(_, open)| closing_quote(open)).unwrap_or('"');
        let content_start = characters.offset();
        self.style.quote.get_or_insert(if close == '\'' { b'\'' } else { b'"' });
        while let Some((index, character)) = characters.next().filter(|&(_, character)| character != '\n') {
            if character == '\\' {
                characters.next();
            } else if character == close {
                let (place, rest) = start.split_at(characters.offset());
                self.rest = rest;
                let unknown_escape = || {
                    self.source
                        .error(place, "found an unknown escape, expected one such as `\\\"` or `\\u00e9`")
                };
                return Ok((place, unescape(&start[content_start..index]).ok_or_else(unknown_escape)?));
            }
        }
        Err(self.source.error(start, format!("found a string with no end, expected a closing `{close}`")))
    }
}

/// Decodes the escapes that a visible name can contain. Returns `None` for any other escape.
fn unescape(text: &str) -> Option<Cow<'_, str>> {
    if !text.contains('\\') {
        return Some(text.into());
    }
    // JSON writes an emoji as a pair of UTF-16 units.
    let mut units = Vec::new();
    let mut rest = text;
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let length = if escape.starts_with('u') { 5 } else { 1 };
        let (code, after_code) = escape.split_at_checked(length)?;
        rest = after_code;
        units.push(match code {
            "\\" | "\"" | "'" | "/" => u16::from(code.as_bytes()[0]),
            _ => u16::from_str_radix(&code[1..], 16).ok()?,
        });
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).ok().map(Cow::Owned)
}
