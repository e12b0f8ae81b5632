//! Splits one line into the fields that may be a board and a hand.

use crate::text::symbol::closing_quote;

/// The slices of the input that hold the board and the hand.
pub struct BoardAndHand<'a> {
    pub board: &'a str,
    pub hand: Option<&'a str>,
}

const FIELD_SEPARATORS: [char; 5] = [',', ';', '\t', '/', '|'];

/// The length in bytes of the quoted string or list at the start of `text`.
pub fn enclosed_length(text: &str) -> Option<usize> {
    let open = text.chars().next()?;
    let close = if open == '[' { ']' } else { closing_quote(open)? };
    Some(open.len_utf8() + text[open.len_utf8()..].find(close)? + close.len_utf8())
}

/// Splits a line into fields at quotation marks, at punctuation, or otherwise at spaces.
pub fn split_fields(line: &str) -> Vec<&str> {
    let mut line = line.trim();
    // Unwrap a call such as `findMinStep("WRRBBW", "RB")`, or a list such as `["WRRBBW", "RB"]`.
    let call_arguments =
        line.trim_end_matches(';').strip_suffix(')').and_then(|call| Some(call.split_once('(')?.1));
    let list_items = line
        .strip_prefix('[')
        .and_then(|list| list.strip_suffix(']'))
        .filter(|list| !list.contains(']') || list.trim_start().starts_with('['));
    line = call_arguments.or(list_items).unwrap_or(line).trim();

    let is_separator = |character: char| character.is_whitespace() || FIELD_SEPARATORS.contains(&character);
    let quoted = line.contains(['"', '\'', '“', '‘', '[']);
    if !quoted && line.contains(FIELD_SEPARATORS) {
        let mut fields: Vec<&str> = line.split(FIELD_SEPARATORS).collect();
        while fields.len() > 2 && fields.last().is_some_and(|field| field.trim().is_empty()) {
            fields.pop();
        }
        return fields;
    }
    let mut fields = Vec::new();
    while !line.is_empty() {
        let length = enclosed_length(line).or_else(|| line.find(is_separator)).unwrap_or(line.len());
        if length > 0 {
            fields.push(&line[..length]);
        }
        line = line[length..].trim_start_matches(is_separator);
    }
    fields
}
