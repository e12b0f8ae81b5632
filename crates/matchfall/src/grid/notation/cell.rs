//! Recognises numbers in the text of one cell, and checks the names of tiles.

use std::borrow::Cow;

use crate::text::error::ReadError;
use crate::text::options::{Cells, Reading};
use crate::text::source::Source;
use crate::text::strings::quote;
use crate::text::symbol::{self, MAX_NAME_BYTES};

pub const EXPECTED_TILE: &str = "a tile from 0 to 4294967295";
pub const EXPECTED_INTEGER: &str = "a whole number from -4294967295 to 4294967295";

/// Word processors replace a hyphen with one of the longer dashes.
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// How a cell was written. This decides which text is accepted as the name of a tile.
#[derive(Clone, Copy, PartialEq)]
pub enum CellSyntax {
    /// Between separators, without quotation marks.
    Bare,
    /// In quotation marks in a table.
    QuotedInTable,
    /// In quotation marks in a literal, where any visible text is a name.
    QuotedInLiteral,
    /// One symbol of a row with no separator.
    Symbol,
}

/// If `text` is an unsigned integer, returns its digits. Spreadsheets and NumPy may write 12 as `12.0` or as
/// `1.200e+01`, which are accepted. `7.000` is rejected, because in many countries it means seven thousand. `1.2E+09`
/// is rejected too, because a spreadsheet has dropped digits from it.
pub fn unsigned_digits(text: &str) -> Option<Cow<'_, str>> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    if rest.is_empty() || digits.is_empty() {
        return (!digits.is_empty()).then_some(digits.into());
    }
    let is_zero = |fraction: &str| fraction.bytes().all(|byte| byte == b'0');
    let Some((decimals, exponent)) = rest.split_once(['e', 'E']) else {
        return (rest != ".000" && is_zero(rest.strip_prefix('.')?)).then_some(digits.into());
    };
    let fraction = decimals.strip_prefix('.').or(decimals.is_empty().then_some(""))?;
    let (more_digits, fraction) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let is_integer = more_digits.bytes().all(|byte| byte.is_ascii_digit()) && is_zero(fraction);
    is_integer.then(|| [digits, more_digits].concat().into())
}

/// If `text` is an integer, returns whether it is negative, and its digits.
pub fn signed_digits(text: &str) -> Option<(bool, Cow<'_, str>)> {
    match text.strip_prefix(MINUS_SIGNS) {
        Some(rest) => Some((true, unsigned_digits(rest)?)),
        None => Some((false, unsigned_digits(text.strip_prefix('+').unwrap_or(text))?)),
    }
}

/// Whether a cell is a marker that a spreadsheet or NumPy writes in place of a number, such as `#REF!` or `NaN`.
pub fn is_missing_value(text: &str) -> bool {
    let is_spreadsheet_error = text.starts_with('#') && text.ends_with(['!', '?']);
    is_spreadsheet_error
        || ["nan", "n/a", "#n/a", "inf", "infinity"].iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Rejects a tile name that is probably a mistake, or that a terminal or a spreadsheet would treat as a command.
pub fn check_name(source: &Source, place: &str, text: &str, syntax: CellSyntax) -> Result<(), ReadError> {
    let error = |description: &str, expected: &str| {
        source.error(place, format!("found {description}{}, expected {expected}", quote(text)))
    };
    let starts_with_digit = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    if text.strip_prefix(MINUS_SIGNS).is_some_and(starts_with_digit) {
        return Err(error("the negative number ", EXPECTED_TILE));
    }
    if text.len() > MAX_NAME_BYTES {
        return Err(error("", &format!("a name of at most {MAX_NAME_BYTES} bytes")));
    }
    if text.chars().any(symbol::is_hidden) || text.trim().is_empty() {
        return Err(error("", "visible text"));
    }
    let is_bare_or_in_table = matches!(syntax, CellSyntax::Bare | CellSyntax::QuotedInTable);
    if is_bare_or_in_table && text.len() > 1 && text.starts_with(['=', '+', '-', '@']) {
        return Err(error("the formula ", "a number or a word"));
    }
    match source.options.cells {
        Some(Cells::Numbers) => return Err(error("", "a whole number")),
        Some(_) => return Ok(()),
        None => {}
    }

    // The remaining checks are guesses, which apply only if the user has not said what the cells are.
    let unlikely =
        |expected: &str, cells: Cells| Err(error("", expected).suggest_reading(Reading::Cells(cells)));
    if text == "|" && syntax != CellSyntax::QuotedInLiteral {
        Err(error("", "cells separated by spaces, tabs, commas or semicolons"))
    } else if syntax == CellSyntax::Symbol {
        if is_word(text) { Ok(()) } else { unlikely("a letter, a digit, an emoji or `.`", Cells::Chars) }
    } else if starts_with_digit(text) && !symbol::is_single_symbol(text) {
        unlikely("a whole number", Cells::Words)
    } else if is_missing_value(text) {
        unlikely("a tile or an empty cell", Cells::Words)
    } else if is_bare_or_in_table && !is_word(text) {
        unlikely("a number, a word, or `.` for an empty cell", Cells::Words)
    } else {
        Ok(())
    }
}

/// Whether `text` is a plausible name for a tile.
fn is_word(text: &str) -> bool {
    (symbol::has_letter_digit_or_emoji(text) || text == "#") && !text.contains(['[', ']', '{', '}', '"'])
}
