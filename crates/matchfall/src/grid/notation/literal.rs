//! Grids in brackets, as programming languages write them.

use std::borrow::Cow;

use super::cell::{Setting, whole_number};
use super::digits::Marks;
use super::literal_frame::{Frame, closing_bracket, opens_string, skip_list_prefix, skip_space};
use super::tiles::Tiles;
use super::write::{Brackets, Form, RowBreak};
use crate::text::symbol::closing_quote;
use crate::text::{Cells, ReadError, Reading, Source};

pub fn read<'a>(source: &mut Source<'a>, frame: Frame<'a>, tiles: &mut Tiles<'a>) -> Result<Form, ReadError> {
    frame.check_before(source)?;
    let mut reader = Reader { source, tiles, rest: frame.start, form: Form::default(), seen_comma: false };
    if frame.enclosed {
        reader.enclosed_rows()?;
    } else {
        reader.bare_rows()?;
    }
    let Reader { rest, form, .. } = reader;
    frame.check_after(source, rest)?;
    if let Some(columns) = source.options.skip_columns {
        tiles.drop_columns(source, columns)?;
    }
    Ok(form)
}

struct Reader<'a, 'b> {
    source: &'b mut Source<'a>,
    tiles: &'b mut Tiles<'a>,
    rest: &'a str,
    form: Form,
    seen_comma: bool,
}

impl<'a> Reader<'a, '_> {
    fn eat(&mut self, byte: u8) -> bool {
        let found = self.rest.as_bytes().first() == Some(&byte);
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    fn open(&mut self, expected: &str) -> Result<Brackets, ReadError> {
        self.rest = skip_list_prefix(self.rest);
        let brackets = self.rest.bytes().next().and_then(|open| Some([open, closing_bracket(open)?]));
        let brackets = brackets.ok_or_else(|| self.source.unexpected(self.rest, expected))?;
        self.rest = &self.rest[1..];
        Ok(brackets)
    }

    fn enclosed_rows(&mut self) -> Result<(), ReadError> {
        let outer @ [_, close] = self.open("a grid")?;
        self.form.outer = Some(outer);
        if self.rest.starts_with('\n') {
            self.form.row_break = RowBreak::Indented;
        }
        self.rest = skip_space(self.rest);
        let rows_are_strings = opens_string(self.rest);
        if rows_are_strings && matches!(self.source.options.cells, Some(Cells::Numbers | Cells::Words)) {
            (self.form.outer, self.form.inner) = (None, Some(outer));
            return self.cells(close);
        }
        let expected = format!("a row or `{}`", char::from(close));
        while !self.eat(close) {
            if rows_are_strings {
                self.string_row(&expected)?;
            } else {
                self.row(&expected)?;
            }
            self.between_rows(close);
        }
        Ok(())
    }

    fn bare_rows(&mut self) -> Result<(), ReadError> {
        self.form.outer = None;
        loop {
            self.row("a row")?;
            let before = self.rest;
            self.between_rows(0);
            if self.rest.bytes().next() != self.form.inner.map(|[open, _]| open) {
                self.rest = before;
                return Ok(());
            }
        }
    }

    fn between_rows(&mut self, close: u8) {
        let start = self.rest;
        self.rest = skip_space(self.rest);
        self.eat(b',');
        self.rest = skip_space(self.rest);
        if self.tiles.shape().0 == 1 && self.rest.as_bytes().first() != Some(&close) {
            let between = &start[..start.len() - self.rest.len()];
            self.form.row_comma = between.contains(',');
            if self.form.row_break == RowBreak::None && between.contains('\n') {
                self.form.row_break = RowBreak::Aligned;
            } else if self.form.row_break == RowBreak::None && between.ends_with(' ') {
                self.form.row_break = RowBreak::Space;
            }
        }
    }

    fn row(&mut self, expected: &str) -> Result<(), ReadError> {
        let inner @ [_, close] = self.open(expected)?;
        self.form.inner = Some(inner);
        self.cells(close)
    }

    fn cells(&mut self, close: u8) -> Result<(), ReadError> {
        let mut first = true;
        loop {
            // The very first cell shows how cells are parted, so it takes the slow way.
            if self.seen_comma {
                self.rest = self.tiles.push_numbers(self.rest, Marks { separator: b',', end: Some(close) }).0;
            }
            self.rest = skip_space(self.rest);
            let end = self.rest;
            if self.eat(close) {
                return self.tiles.end_row(self.source, end);
            }
            self.cell(close)?;
            let after_cell = self.rest;
            self.rest = skip_space(self.rest);
            let shows_style = std::mem::take(&mut first) && self.tiles.shape().0 == 0;
            if self.eat(b',') {
                self.seen_comma = true;
                if shows_style && self.rest.starts_with(' ') {
                    self.form.separator = ", ";
                }
            } else if self.rest.as_bytes().first() != Some(&close) {
                // NumPy prints cells with no commas, but among commas a missing one is a mistake.
                if self.seen_comma || self.rest.is_empty() || self.rest.len() == after_cell.len() {
                    return Err(self
                        .source
                        .unexpected(self.rest, &format!("`,` or `{}`", char::from(close))));
                }
                self.form.separator = " ";
            }
        }
    }

    fn cell(&mut self, close: u8) -> Result<(), ReadError> {
        if opens_string(self.rest) {
            let (place, text) = self.string()?;
            self.form.quoted_numbers |= whole_number(&text).is_some();
            return self.tiles.push(self.source, place, text.trim(), Setting::String);
        }
        let ends = |character: char| character.is_whitespace() || ",[]{}()\"'/".contains(character);
        let (cell, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        if cell.is_empty() {
            let error = self.source.unexpected(rest, &format!("a cell or `{}`", char::from(close)));
            // A slash may yet start a comment.
            return Err(if matches!(rest, "" | "/") { error } else { error.made_final() });
        }
        self.rest = rest;
        match ["null", "None"].into_iter().find(|&nothing| nothing == cell) {
            Some(nothing) => self.tiles.push_empty(self.source, cell, nothing),
            None => self.tiles.push(self.source, cell, cell, Setting::Bare),
        }
    }

    fn string_row(&mut self, expected: &str) -> Result<(), ReadError> {
        if !opens_string(self.rest) {
            return Err(self.source.unexpected(self.rest, expected));
        }
        let (place, row) = self.string()?;
        if self.tiles.shape().0 == 0 && self.source.options.cells.is_none() {
            let other = if whole_number(&row).is_some() { Cells::Numbers } else { Cells::Words };
            self.source.note("each string was read as a row, one cell a character", Reading::Cells(other));
        }
        match row {
            Cow::Borrowed(row) => self.tiles.push_symbols(self.source, row)?,
            Cow::Owned(row) => crate::text::symbol::symbols(&row)
                .try_for_each(|cell| self.tiles.push(self.source, place, cell, Setting::Symbol))?,
        }
        let quote = self.form.quote.unwrap_or(b'"');
        (self.form.inner, self.form.separator) = (Some([quote, quote]), "");
        self.tiles.end_row(self.source, place)
    }

    /// Reads a quoted string, and returns its place and its text.
    fn string(&mut self) -> Result<(&'a str, Cow<'a, str>), ReadError> {
        let start = self.rest;
        let mut characters = start.char_indices();
        let close = characters.next().and_then(|(_, open)| closing_quote(open)).unwrap_or('"');
        let inside = characters.offset();
        self.form.quote.get_or_insert(if close == '\'' { b'\'' } else { b'"' });
        while let Some((index, character)) = characters.next().filter(|&(_, character)| character != '\n') {
            if character == '\\' {
                characters.next();
            } else if character == close {
                let place;
                (place, self.rest) = start.split_at(characters.offset());
                let unknown = || {
                    self.source
                        .error(place, "found an unknown escape, expected one such as `\\\"` or `\\u00e9`")
                };
                return Ok((place, unescape(&start[inside..index]).ok_or_else(unknown)?));
            }
        }
        Err(self.source.error(start, format!("found a string with no end, expected a closing `{close}`")))
    }
}

/// Undoes the escapes that a visible name can hold.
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
        let code;
        (code, rest) = escape.split_at_checked(length)?;
        units.push(match code {
            "\\" | "\"" | "'" | "/" => u16::from(code.as_bytes()[0]),
            _ => u16::from_str_radix(&code[1..], 16).ok()?,
        });
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).ok().map(Cow::Owned)
}
