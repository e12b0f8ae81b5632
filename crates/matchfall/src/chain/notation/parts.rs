//! Finds the board and the hand in one text.

use crate::text::symbol::{closing_quote, is_single};
use crate::text::{ReadError, Source};

/// The board, and the hand if there is one.
type Parts<'a> = (&'a str, Option<&'a str>);

const FIELD_SEPARATORS: [char; 5] = [',', ';', '\t', '/', '|'];

/// Letters that are no sign of a word.
const USUAL_COLOURS: &str = "ABCDEFGHRWY";

pub fn find<'a>(source: &mut Source<'a>) -> Result<Parts<'a>, ReadError> {
    let is_data = |line: &&str| {
        let is_blank = line.chars().all(|character| character.is_whitespace() || ",;".contains(character));
        !is_blank && !source.is_comment(line) && !line.starts_with("```")
    };
    let mut lines: Vec<&str> = source.body().split('\n').filter(is_data).collect();
    if let Some(index) = lines.iter().position(|line| source.set_aside_page_end(line)) {
        lines.truncate(index);
    }
    if lines.iter().any(|line| value_of("board", line).is_some()) {
        return named(source, &lines);
    }
    if let [first, second] = lines[..]
        && let (Some(board), Some(hand)) = (labelled("board", first), labelled("hand", second))
    {
        return Ok((board, Some(hand)));
    }
    let mut lines = &lines[..];
    while source.options.skip_lines.is_none() && starts_with_title(lines) {
        source.note_heading(lines[0], "a title");
        lines = &lines[1..];
    }
    match *lines {
        [] => Err(source.unexpected("", "a board")),
        [line] => one_line(source, line),
        [board, hand] if !holds_both(board) || !holds_both(hand) => {
            if holds_both(board) {
                source.note("the first line was read as the board, and the second as the hand", None);
            }
            Ok((board, Some(hand)))
        }
        [first, second, ..] if holds_both(first) => Err(source.second_input(second, "board")),
        [.., _] => Err(source.error(lines[2], "found a third line, expected only a board and a hand")),
    }
}

/// The text after `key =` or `"key":` on a line.
fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    line.match_indices(['=', ':'])
        .find_map(|(index, _)| key_start(key, &line[..index]).map(|_| &line[index + 1..]))
}

/// The rest of a line whose first word is `label`, as in a spreadsheet.
fn labelled<'a>(label: &str, line: &'a str) -> Option<&'a str> {
    let (first, rest) = line.trim_start().split_once([',', ';', '\t', ' '])?;
    first.trim_matches('"').eq_ignore_ascii_case(label).then_some(rest)
}

fn key_start(key: &str, before_sign: &str) -> Option<usize> {
    let name = before_sign.trim_end().trim_end_matches(['"', '\'']);
    let start = name.len().checked_sub(key.len())?;
    name.get(start..)?.eq_ignore_ascii_case(key).then_some(start)
}

fn named<'a>(source: &mut Source<'a>, lines: &[&'a str]) -> Result<Parts<'a>, ReadError> {
    let mut used = vec![false; lines.len()];
    let mut find = |key: &str| {
        let mut found =
            lines.iter().enumerate().filter_map(|(index, line)| Some((index, value_of(key, line)?)));
        let Some((index, mut rest)) = found.next() else { return Ok(None) };
        if let Some(again) = value_of(key, rest).or_else(|| found.next().map(|(index, _)| lines[index])) {
            return Err(source.second_input(again, key));
        }
        used[index] = true;
        // The judge's test panel puts each value under its name.
        if let Some(next) =
            lines.get(index + 1).filter(|next| rest.trim().is_empty() && !next.contains(['=', ':']))
        {
            (rest, used[index + 1]) = (next, true);
        }
        let value = value(source.onward(rest.trim_start()));
        if matches!(value.trim_matches([' ', ',', ';', '}']), "null" | "None") {
            return Err(source.error(value, format!("found no value for the {key}, expected balls or \"\"")));
        }
        let value_lines = value.matches('\n').count();
        used.iter_mut().skip(index + 1).take(value_lines).for_each(|used| *used = true);
        Ok(Some(value))
    };
    let (board, hand) = (find("board")?.unwrap_or_default(), find("hand")?);
    // The other members of a JSON object are not worth a note.
    if !lines[0].trim_start().starts_with('{') {
        let mut unused = lines
            .iter()
            .zip(used)
            .filter(|(line, used)| !used && !line.trim().eq_ignore_ascii_case("input:"));
        if let Some((line, _)) = unused.next() {
            source.note_lines(line, unused.count(), "since only the named board and hand are read", None);
        }
    }
    Ok((board, hand))
}

/// The value that a text starts with: a string, a list, or bare balls up to the next name.
fn value(text: &str) -> &str {
    if let Some(length) = enclosed_length(text) {
        return &text[..length];
    }
    let line = text.split('\n').next().unwrap_or_default();
    let next_key = line
        .find(['=', ':'])
        .and_then(|sign| key_start("hand", &line[..sign]).or(key_start("board", &line[..sign])));
    line[..next_key.unwrap_or(line.len())].trim_end_matches(['"', '\''])
}

/// The length of the string or list that a text starts with.
fn enclosed_length(text: &str) -> Option<usize> {
    let open = text.chars().next()?;
    let close = if open == '[' { ']' } else { closing_quote(open)? };
    Some(open.len_utf8() + text[open.len_utf8()..].find(close)? + close.len_utf8())
}

/// The fields of a line, parted by quotation marks, by punctuation, or else by spaces.
fn fields(line: &str) -> Vec<&str> {
    let mut line = line.trim();
    // A call or a pair, such as `findMinStep("WRRBBW", "RB")` or `["WRRBBW", "RB"]`.
    let call = line.trim_end_matches(';').strip_suffix(')').and_then(|call| Some(call.split_once('(')?.1));
    let pair =
        line.strip_prefix('[').and_then(|list| list.strip_suffix(']')).filter(|list| !list.contains(']'));
    line = call.or(pair).unwrap_or(line).trim();

    let is_gap = |character: char| character.is_whitespace() || FIELD_SEPARATORS.contains(&character);
    let quoted = line.contains(['"', '\'', '“', '‘', '[']);
    if !quoted && line.contains(FIELD_SEPARATORS) {
        let mut fields: Vec<&str> = line.split(FIELD_SEPARATORS).collect();
        while fields.len() > 2 && fields.pop_if(|field| field.trim().is_empty()).is_some() {}
        return fields;
    }
    let mut fields = Vec::new();
    while !line.is_empty() {
        let length = enclosed_length(line).or_else(|| line.find(is_gap)).unwrap_or(line.len());
        fields.extend(Some(&line[..length]).filter(|field| !field.is_empty()));
        line = line[length..].trim_start_matches(is_gap);
    }
    fields
}

fn one_line<'a>(source: &Source<'a>, line: &'a str) -> Result<Parts<'a>, ReadError> {
    match fields(line)[..] {
        _ if source.options.unlimited && !holds_both(line) => Ok((line, None)),
        [board, hand] => Ok((board, Some(hand))),
        [_, _, third, ..] => Err(source.error(
            third,
            "found a third word, expected a board and a hand: quote each, or give each a line",
        )),
        _ => Ok((line, None)),
    }
}

/// Whether a line looks like a board and a hand, and not like balls with spaces between them.
fn holds_both(line: &str) -> bool {
    let is_long = |field: &str| !is_single(field.trim_matches(['"', '\'', ' ']));
    matches!(fields(line)[..], [board, hand] if is_long(board) && !hand.trim().is_empty())
}

/// Whether the first line differs in kind from the balls below it.
fn starts_with_title(lines: &[&str]) -> bool {
    const MAX_LINES: usize = 10;
    let [title, below @ ..] = lines else { return false };
    if below.is_empty() || below.len() >= MAX_LINES {
        return false;
    }
    let names_columns =
        matches!(fields(&title.to_lowercase().replace('"', ""))[..], ["board", "hand"] | ["board"]);
    if names_columns || title.trim_end().ends_with(':') {
        return true;
    }
    let balls = below[below.len().saturating_sub(2)..].concat();
    // With two lines in all, the first is a title only if it is written in another way than the second.
    let is_spare = below.len() > 1 || holds_both(below[0]);
    let only_above = |test: fn(char) -> bool| title.contains(test) && !balls.contains(test);
    let is_count = title.trim().bytes().all(|byte| byte.is_ascii_digit()) && only_above(char::is_numeric);
    let stands_out = only_above(char::is_lowercase) || only_above(char::is_numeric);

    let mut letters: Vec<char> =
        title.to_uppercase().chars().filter(|letter| letter.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    let known = balls.to_uppercase() + if is_spare { "" } else { USUAL_COLOURS };
    let new_letters = letters.iter().filter(|&&letter| !known.contains(letter)).count();
    let is_prose = stands_out || below.len() > 1 || (is_spare && title.contains(char::is_lowercase));
    (is_count && is_spare) || (is_prose && new_letters > 1 && 2 * new_letters >= letters.len())
}
