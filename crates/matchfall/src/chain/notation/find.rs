//! Finds which parts of the input are the board and the hand.

use crate::text::error::ReadError;
use crate::text::source::Source;
use crate::text::symbol::{closing_quote, is_single_symbol};

/// The slices of the input that hold the board and the hand.
pub struct BoardAndHand<'a> {
    pub board: &'a str,
    pub hand: Option<&'a str>,
}

const FIELD_SEPARATORS: [char; 5] = [',', ';', '\t', '/', '|'];

/// Letters that often name colours, so they do not suggest that a line is a word.
const USUAL_COLOURS: &str = "ABCDEFGHRWY";

/// Finds the board and the hand by name if they are named, and otherwise by their order. Skips titles and comments.
pub fn find_board_and_hand<'a>(source: &mut Source<'a>) -> Result<BoardAndHand<'a>, ReadError> {
    let is_data = |line: &&str| {
        let is_blank = line.chars().all(|character| character.is_whitespace() || ",;".contains(character));
        !is_blank && !source.is_comment(line) && !line.starts_with("```")
    };
    let mut lines: Vec<&str> = source.body().split('\n').filter(is_data).collect();
    if let Some(index) = lines.iter().position(|line| source.skip_text_after_input(line)) {
        lines.truncate(index);
    }
    if lines.iter().any(|line| text_after_key("board", line).is_some()) {
        return find_by_name(source, &lines);
    }
    if let [first, second] = lines[..]
        && let (Some(board), Some(hand)) =
            (text_after_label("board", first), text_after_label("hand", second))
    {
        return Ok(BoardAndHand { board, hand: Some(hand) });
    }
    let mut lines = &lines[..];
    while source.options.skip_lines.is_none() && starts_with_title(lines) {
        source.note_skipped_heading(lines[0], "a title");
        lines = &lines[1..];
    }
    match *lines {
        [] => Err(source.unexpected_error("", "a board")),
        [line] => split_single_line(source, line),
        [board, hand] if !looks_like_board_and_hand(board) || !looks_like_board_and_hand(hand) => {
            if looks_like_board_and_hand(board) {
                source.add_note("the first line was read as the board, and the second as the hand", None);
            }
            Ok(BoardAndHand { board, hand: Some(hand) })
        }
        [first, second, ..] if looks_like_board_and_hand(first) => {
            Err(source.second_input_error(second, "board"))
        }
        [.., _] => Err(source.error(lines[2], "found a third line, expected only a board and a hand")),
    }
}

/// The text after `key =` or `"key":` on a line.
fn text_after_key<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    line.match_indices(['=', ':'])
        .find_map(|(index, _)| key_start(key, &line[..index]).map(|_| &line[index + 1..]))
}

/// The rest of a line whose first word is `label`, as in a spreadsheet.
fn text_after_label<'a>(label: &str, line: &'a str) -> Option<&'a str> {
    let (first, rest) = line.trim_start().split_once([',', ';', '\t', ' '])?;
    first.trim_matches('"').eq_ignore_ascii_case(label).then_some(rest)
}

/// If the text before a `=` or `:` ends with `key`, returns the index where the key starts.
fn key_start(key: &str, before_operator: &str) -> Option<usize> {
    let name = before_operator.trim_end().trim_end_matches(['"', '\'']);
    let start = name.len().checked_sub(key.len())?;
    name.get(start..)?.eq_ignore_ascii_case(key).then_some(start)
}

/// Finds a board and a hand that are named, as in `board = "WRRBBW"`.
fn find_by_name<'a>(source: &mut Source<'a>, lines: &[&'a str]) -> Result<BoardAndHand<'a>, ReadError> {
    let mut used = vec![false; lines.len()];
    let board = find_named_value(source, lines, "board", &mut used)?.unwrap_or_default();
    let hand = find_named_value(source, lines, "hand", &mut used)?;
    // Unused lines get a note, unless they are other members of a JSON object.
    if !lines[0].trim_start().starts_with('{') {
        let mut unused = lines
            .iter()
            .zip(used)
            .filter(|(line, used)| !used && !line.trim().eq_ignore_ascii_case("input:"));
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

/// The length in bytes of the quoted string or list at the start of `text`.
fn enclosed_length(text: &str) -> Option<usize> {
    let open = text.chars().next()?;
    let close = if open == '[' { ']' } else { closing_quote(open)? };
    Some(open.len_utf8() + text[open.len_utf8()..].find(close)? + close.len_utf8())
}

/// Splits a line into fields at quotation marks, at punctuation, or otherwise at spaces.
fn split_fields(line: &str) -> Vec<&str> {
    let mut line = line.trim();
    // Unwrap a call such as `findMinStep("WRRBBW", "RB")`, or a list such as `["WRRBBW", "RB"]`.
    let call_arguments =
        line.trim_end_matches(';').strip_suffix(')').and_then(|call| Some(call.split_once('(')?.1));
    let list_items =
        line.strip_prefix('[').and_then(|list| list.strip_suffix(']')).filter(|list| !list.contains(']'));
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

/// Finds the board and the hand when the input is a single line.
fn split_single_line<'a>(source: &Source<'a>, line: &'a str) -> Result<BoardAndHand<'a>, ReadError> {
    match split_fields(line)[..] {
        _ if source.options.unlimited && !looks_like_board_and_hand(line) => {
            Ok(BoardAndHand { board: line, hand: None })
        }
        [board, hand] => Ok(BoardAndHand { board, hand: Some(hand) }),
        [_, _, third, ..] => Err(source.error(
            third,
            "found a third word, expected a board and a hand: quote each, or put each on its own line",
        )),
        _ => Ok(BoardAndHand { board: line, hand: None }),
    }
}

/// Whether a line looks like a board and a hand, and not like balls with spaces between them.
fn looks_like_board_and_hand(line: &str) -> bool {
    let has_several_balls = |field: &str| !is_single_symbol(field.trim_matches(['"', '\'', ' ']));
    matches!(split_fields(line)[..], [board, hand] if has_several_balls(board) && !hand.trim().is_empty())
}

/// Whether the first line looks like a title, when it is compared with the balls below it.
fn starts_with_title(lines: &[&str]) -> bool {
    const MAX_LINES: usize = 10;
    let [title, below @ ..] = lines else { return false };
    if below.is_empty() || below.len() >= MAX_LINES {
        return false;
    }
    let names_columns =
        matches!(split_fields(&title.to_lowercase().replace('"', ""))[..], ["board", "hand"] | ["board"]);
    if names_columns || title.trim_end().ends_with(':') {
        return true;
    }
    let balls = below[below.len().saturating_sub(2)..].concat();
    // The first line is extra if the lines below can hold both the board and the hand. If it is not extra, it is a
    // title only when its style differs from the second line.
    let is_extra_line = below.len() > 1 || looks_like_board_and_hand(below[0]);
    let only_in_title = |test: fn(char) -> bool| title.contains(test) && !balls.contains(test);
    let is_count = title.trim().bytes().all(|byte| byte.is_ascii_digit()) && only_in_title(char::is_numeric);
    let differs_in_style = only_in_title(char::is_lowercase) || only_in_title(char::is_numeric);

    // A line of words has many letters that are not colours of the puzzle.
    let mut letters: Vec<char> =
        title.to_uppercase().chars().filter(|letter| letter.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    let known = balls.to_uppercase() + if is_extra_line { "" } else { USUAL_COLOURS };
    let new_letters = letters.iter().filter(|&&letter| !known.contains(letter)).count();
    let may_be_prose =
        differs_in_style || below.len() > 1 || (is_extra_line && title.contains(char::is_lowercase));
    (is_count && is_extra_line) || (may_be_prose && new_letters > 1 && 2 * new_letters >= letters.len())
}
