//! Finds where a literal starts, and checks the text around it: a declaration or title before the literal, and text
//! copied from a problem's web page after it.

use crate::text::clean::CLOSING_FENCE;
use crate::text::error::ReadError;
use crate::text::prose::{text_after_closing_label, without_input_label};
use crate::text::source::Source;
use crate::text::strings::{prefix, quote};
use crate::text::symbol::{closing_quote, has_letter_digit_or_emoji, is_single_symbol};

/// A literal must start within this many bytes, so that a large table is not searched to its end.
const MAX_START_OFFSET: usize = 1 << 16;

/// What Rust and Java may write before the opening bracket of a list.
const LIST_PREFIXES: [&str; 5] = ["vec!", "&", "new int[]", "new char[]", "new String[]"];

/// Where a literal is in the input.
#[derive(Clone, Copy)]
pub struct LiteralContext<'a> {
    /// The input from the literal's first bracket to the end.
    pub start: &'a str,
    /// Whether one pair of brackets encloses all the rows.
    pub has_outer_brackets: bool,
    /// Whether the literal is a member of a JSON object.
    in_json_object: bool,
}

pub fn closing_bracket(open: u8) -> Option<u8> {
    match open {
        b'[' => Some(b']'),
        b'{' => Some(b'}'),
        b'(' => Some(b')'),
        _ => None,
    }
}

fn opens_list(text: &str) -> bool {
    text.bytes().next().and_then(closing_bracket).is_some()
}

pub fn opens_string(text: &str) -> bool {
    text.chars().next().and_then(closing_quote).is_some()
}

/// Skips white space and the comments of Python and C.
#[inline]
pub fn skip_space(text: &str) -> &str {
    match text.as_bytes() {
        [b'[' | b']' | b',' | b'0'..=b'9', ..] => text,
        _ => skip_space_slow(text),
    }
}

fn skip_space_slow(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.as_bytes() {
            [b'#', b' ' | b'\n', ..] | [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return text,
        };
        text = &text[text.find(end).map_or(text.len(), |index| index + end.len())..];
    }
}

/// Skips one of the `LIST_PREFIXES`, if an opening bracket follows it.
pub fn skip_list_prefix(text: &str) -> &str {
    if opens_list(text) {
        return text;
    }
    let mut remainders = LIST_PREFIXES.iter().filter_map(|prefix| text.strip_prefix(prefix));
    remainders.next().map(str::trim_start).filter(|rest| opens_list(rest)).unwrap_or(text)
}

/// Finds where a literal starts. Returns `None` if the input is not a literal.
pub fn find<'a>(source: &Source<'a>) -> Option<LiteralContext<'a>> {
    let body = source.body();
    // The most common form needs no search.
    if body.starts_with("[[") {
        return Some(LiteralContext { start: body, has_outer_brackets: true, in_json_object: false });
    }
    let mut head = prefix(body, MAX_START_OFFSET);
    let in_json_object = skip_space(body).strip_prefix('{').map(str::trim_start).is_some_and(starts_with_key);
    if in_json_object {
        let key = ["\"grid\"", "\"board\"", "'grid'", "'board'"].iter().find_map(|key| head.find(key));
        head = &head[key.or_else(|| head.find(':'))?..];
    }
    let is_data = |line: &&str| !source.is_comment(line) && !line.trim_start().starts_with("//");
    // A literal in the answer below a table is not the input.
    let is_after_input = |line: &&str| *line == CLOSING_FENCE || text_after_closing_label(line).is_some();
    let lines = head.split('\n').filter(is_data);
    let first_line = lines.clone().find(|line| !line.trim().is_empty());
    let lines = lines.take_while(|line| Some(*line) == first_line || !is_after_input(line));
    // Each opening bracket, as the part of its line before it and the part that starts with it.
    let mut brackets = lines
        .flat_map(|line| line.match_indices(['[', '{', '(']).map(move |(index, _)| line.split_at(index)));

    let outer_bracket = brackets.clone().find(|&(before, from_bracket)| {
        let is_call = from_bracket.starts_with('(') && before.ends_with(char::is_alphanumeric);
        let inside = skip_list_prefix(skip_space(&source.text_from(from_bracket)[1..]));
        !is_call && (opens_list(inside) || (opens_string(inside) && strings_are_rows(inside)))
    });
    if let Some((_, from_bracket)) = outer_bracket {
        return Some(LiteralContext {
            start: source.text_from(from_bracket),
            has_outer_brackets: true,
            in_json_object,
        });
    }
    // The rows may be in brackets with no outer brackets. Then the last line has a bracket too, which is not the
    // case for a table whose title is in brackets.
    let last_line =
        body.rsplit('\n').filter(is_data).find(|line| !["", CLOSING_FENCE].contains(&line.trim()))?;
    let (_, from_bracket) =
        brackets.find(|(before, _)| before.trim().is_empty() || before.trim_end().ends_with(['=', ':']))?;
    (in_json_object || last_line.contains(['[', ']', '{', '}', '(', ')'])).then(|| LiteralContext {
        start: source.text_from(from_bracket),
        has_outer_brackets: false,
        in_json_object,
    })
}

/// If `text` starts with a quoted string, returns the content of the string and the text after it.
fn split_first_string(text: &str) -> Option<(&str, &str)> {
    let open = text.chars().next()?;
    text[open.len_utf8()..].split_once(closing_quote(open)?)
}

/// Whether `text` starts with the key of a JSON object, such as `"grid":`.
fn starts_with_key(text: &str) -> bool {
    split_first_string(text).is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// Whether a list of strings is a list of rows, as `["AAB", "BBA"]` is, and not one row of cells.
fn strings_are_rows(strings: &str) -> bool {
    split_first_string(strings).is_some_and(|(first, _)| !is_single_symbol(first))
}

impl<'a> LiteralContext<'a> {
    /// Skips the titles and the declaration before the literal, and rejects anything else.
    pub fn check_text_before(&self, source: &mut Source<'a>) -> Result<(), ReadError> {
        let body = source.body();
        if self.in_json_object || body.len() == self.start.len() {
            return Ok(());
        }
        let mut lines = body[..body.len() - self.start.len()].split('\n').peekable();
        while let Some(line) = lines.next() {
            let words = skip_space(without_input_label(line)).trim_end();
            if words.is_empty() || source.is_comment(line) || words == CLOSING_FENCE {
                continue;
            }
            let is_declaration = lines.peek().is_none() || words.ends_with('=');
            let is_underline =
                !is_declaration && !has_letter_digit_or_emoji(words) && !words.contains(['[', ']', '{', '}']);
            let is_row = opens_list(words) && words.contains(',');
            if is_row || !(words.contains(char::is_alphabetic) || is_underline || words == "&") {
                return Err(source.error(
                    words,
                    format!("found {} before the grid, expected a name or a title", quote(words)),
                ));
            }
            if !is_declaration {
                if source.options.skip_lines.is_some() {
                    return Err(source.unexpected_error(words, "a grid"));
                }
                source.note_skipped_heading(line, "a title");
            }
        }
        Ok(())
    }

    /// Skips the end of a statement or call, and text such as `Output:`, and rejects anything else. `rest` is the
    /// input after the literal.
    pub fn check_text_after(&self, source: &mut Source<'a>, mut rest: &'a str) -> Result<(), ReadError> {
        if self.in_json_object {
            // Ignore the other members of the object, but stop at a second object on the next line.
            rest = &rest[rest.find("}\n{").map_or(rest.len(), |index| index + 2)..];
        }
        loop {
            rest = skip_space(rest);
            if let Some(after) = rest.strip_prefix([')', ';', ',']) {
                rest = after;
            } else if rest.starts_with("dtype=") {
                rest = rest.trim_start_matches(|character| character != ')' && character != '\n');
            } else {
                break;
            }
        }
        if matches!(rest.trim_end(), "" | "#") || source.skip_text_after_input(rest) {
            Ok(())
        } else if opens_list(rest) {
            Err(source.second_input_error(rest, "grid"))
        } else {
            Err(source.unexpected_error(rest, "the end of the input"))
        }
    }
}
