//! Finds a board and a hand that are named, as in `board = "WRRBBW", hand = "RB"` or in a JSON object.

use super::fields::{BoardAndHand, enclosed_length};
use crate::text::error::ReadError;
use crate::text::source::Source;

/// The text after `key =` or `"key":` on a line.
pub fn text_after_key<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    line.match_indices(['=', ':'])
        .find_map(|(index, _)| key_start(key, &line[..index]).map(|_| &line[index + 1..]))
}

/// If the text before a `=` or `:` ends with `key`, returns the index where the key starts.
fn key_start(key: &str, before_operator: &str) -> Option<usize> {
    let name = before_operator.trim_end().trim_end_matches(['"', '\'']);
    let start = name.len().checked_sub(key.len())?;
    name.get(start..)?.eq_ignore_ascii_case(key).then_some(start)
}

/// Finds a board and a hand that are named, as in `board = "WRRBBW"`.
pub fn find_by_name<'a>(source: &mut Source<'a>, lines: &[&'a str]) -> Result<BoardAndHand<'a>, ReadError> {
    let mut used = vec![false; lines.len()];
    let board = find_named_value(source, lines, "board", &mut used)?.unwrap_or_default();
    let hand = find_named_value(source, lines, "hand", &mut used)?;
    // Unused lines get a note, unless they are other members of a JSON object.
    if !lines[0].trim_start().starts_with('{') {
        let mut unused = lines.iter().zip(used).filter(|(_, used)| !used);
        if let Some((line, _)) = unused.next() {
            source.note_skipped_lines(
                line,
                unused.count(),
                "since only the named board and hand are read",
                None,
            );
        }
    }
    Ok(BoardAndHand { board, hand })
}

/// Finds the value of `key`, and marks the lines that hold the key and its value in `used`.
fn find_named_value<'a>(
    source: &Source<'a>,
    lines: &[&'a str],
    key: &str,
    used: &mut [bool],
) -> Result<Option<&'a str>, ReadError> {
    let mut found =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, text_after_key(key, line)?)));
    let Some((index, mut rest)) = found.next() else { return Ok(None) };
    if let Some(duplicate) = text_after_key(key, rest).or_else(|| found.next().map(|(index, _)| lines[index]))
    {
        return Err(source.second_input_error(duplicate, key));
    }
    used[index] = true;
    // An online judge shows each value of a test case on the line below its name.
    if rest.trim().is_empty()
        && let Some(next) = lines.get(index + 1)
        && !next.contains(['=', ':'])
    {
        rest = next;
        used[index + 1] = true;
    }
    let value = leading_value(source.text_from(rest.trim_start()));
    if matches!(value.trim_matches([' ', ',', ';', '}']), "null" | "None") {
        return Err(source.error(value, format!("found no value for the {key}, expected balls or \"\"")));
    }
    let extra_lines = value.matches('\n').count();
    for is_used in used.iter_mut().skip(index + 1).take(extra_lines) {
        *is_used = true;
    }
    Ok(Some(value))
}

/// The value at the start of `text`: a quoted string, a list, or unquoted balls up to the next key.
fn leading_value(text: &str) -> &str {
    if let Some(length) = enclosed_length(text) {
        return &text[..length];
    }
    let line = text.split('\n').next().unwrap_or_default();
    let next_key = line
        .find(['=', ':'])
        .and_then(|operator| key_start("hand", &line[..operator]).or(key_start("board", &line[..operator])));
    line[..next_key.unwrap_or(line.len())].trim_end_matches(['"', '\''])
}
