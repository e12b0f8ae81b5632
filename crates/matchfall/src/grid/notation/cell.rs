//! What the text of one cell may be.

use crate::text::symbol::{self, MAX_NAME_BYTES};
use crate::text::{Cells, ReadError, Reading, Source, quote};

pub const TILE_RANGE: &str = "a tile from 0 to 4294967295";
pub const INTEGER_RANGE: &str = "a whole number from -4294967295 to 4294967295";

/// Where a cell's text stood, which decides how odd it may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Bare,
    /// In quotation marks in a table.
    Quoted,
    /// In quotation marks in a literal, where any visible text is a name.
    String,
    /// One symbol of a row with no separator.
    Symbol,
}

/// The digits of a whole number, which spreadsheets and NumPy may write as `7.0`. In much of the world
/// `7.000` is seven thousand, so that is none.
pub fn whole_number(text: &str) -> Option<&str> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let is_whole = rest.is_empty()
        || (rest != ".000"
            && rest.strip_prefix('.').is_some_and(|fraction| fraction.bytes().all(|byte| byte == b'0')));
    (is_whole && !digits.is_empty()).then_some(digits)
}

/// Whether a number is negative, and its digits.
pub fn signed_number(text: &str) -> Option<(bool, &str)> {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => Some((true, whole_number(rest)?)),
        None => Some((false, whole_number(text.strip_prefix('+').unwrap_or(text))?)),
    }
}

/// Whether a cell is what a spreadsheet or NumPy writes where it has no number.
pub fn is_missing_value(text: &str) -> bool {
    let is_error = text.starts_with('#') && text.ends_with(['!', '?']);
    is_error || ["nan", "n/a", "#n/a", "inf", "infinity"].iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Refuses a name that is more likely a mistake, or that would not stay text on a terminal or in a CSV file.
pub fn check_name(source: &Source, place: &str, text: &str, setting: Setting) -> Result<(), ReadError> {
    let fault = |found: &str, expected: &str| {
        source.error(place, format!("found {found}{}, expected {expected}", quote(text)))
    };
    let starts_with_digit = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    if text.strip_prefix(['-', '−']).is_some_and(starts_with_digit) {
        return Err(fault("the negative number ", TILE_RANGE));
    }
    if text.len() > MAX_NAME_BYTES {
        return Err(fault("", &format!("a name of at most {MAX_NAME_BYTES} bytes")));
    }
    if text.chars().any(symbol::is_hidden) || text.trim().is_empty() {
        return Err(fault("", "visible text"));
    }
    let in_table = matches!(setting, Setting::Bare | Setting::Quoted);
    if in_table && text.len() > 1 && text.starts_with(['=', '+', '-', '@']) {
        return Err(fault("the formula ", "a number or a word"));
    }
    let (odd, expected, other) = match (source.options.cells, setting) {
        (Some(Cells::Numbers), _) => return Err(fault("", "a whole number")),
        (Some(_), _) => return Ok(()),
        (None, _) if text == "|" && setting != Setting::String => {
            return Err(fault("", "cells parted by spaces, tabs, commas or semicolons"));
        }
        (None, Setting::Symbol) => (!is_word(text), "a letter, a digit, an emoji or `.`", Cells::Chars),
        (None, _) if starts_with_digit(text) && !symbol::is_single(text) => {
            (true, "a whole number", Cells::Words)
        }
        (None, _) if is_missing_value(text) => (true, "a tile or an empty cell", Cells::Words),
        (None, _) => (in_table && !is_word(text), "a number, a word, or `.` for an empty cell", Cells::Words),
    };

    if odd { Err(fault("", expected).or_read(Reading::Cells(other))) } else { Ok(()) }
}

fn is_word(text: &str) -> bool {
    (symbol::is_nameable(text) || text == "#") && !text.contains(['[', ']', '{', '}', '"'])
}
