//! The text around a literal: the declaration before it, and what a problem page has after it.

use crate::text::symbol::{closing_quote, is_nameable};
use crate::text::{ReadError, Source, prefix, quote};

/// A literal must begin within this many bytes, which spares a large table a search.
const HEAD_BYTES: usize = 1 << 16;

/// What Rust and Java put before a list.
const LIST_PREFIXES: [&str; 5] = ["vec!", "&", "new int[]", "new char[]", "new String[]"];

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// The text from the literal's first bracket on.
    pub start: &'a str,
    /// Whether one pair of brackets encloses all the rows.
    pub enclosed: bool,
    /// Whether the literal is a member of a JSON object.
    in_object: bool,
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
        _ => skip_some_space(text),
    }
}

fn skip_some_space(mut text: &str) -> &str {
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

pub fn skip_list_prefix(text: &str) -> &str {
    if opens_list(text) {
        return text;
    }
    let mut rests = LIST_PREFIXES.iter().filter_map(|prefix| text.strip_prefix(prefix));
    rests.next().map(str::trim_start).filter(|rest| opens_list(rest)).unwrap_or(text)
}

/// Finds where a literal begins, if the text is one.
pub fn find<'a>(source: &Source<'a>) -> Option<Frame<'a>> {
    let body = source.body();
    // The usual literal needs no search.
    if body.starts_with("[[") {
        return Some(Frame { start: body, enclosed: true, in_object: false });
    }
    let mut head = prefix(body, HEAD_BYTES);
    let in_object = skip_space(body).strip_prefix('{').map(str::trim_start).is_some_and(starts_with_key);
    if in_object {
        let key = ["\"grid\"", "\"board\"", "'grid'", "'board'"].iter().find_map(|key| head.find(key));
        head = &head[key.or_else(|| head.find(':'))?..];
    }
    let is_data = |line: &&str| !source.is_comment(line) && !line.trim_start().starts_with("//");
    let lines = head.split('\n').filter(is_data);
    let mut brackets = lines
        .flat_map(|line| line.match_indices(['[', '{', '(']).map(move |(index, _)| line.split_at(index)));

    let enclosing = brackets.clone().find(|&(before, from)| {
        let is_call = from.starts_with('(') && before.ends_with(char::is_alphanumeric);
        let inside = skip_list_prefix(skip_space(&source.onward(from)[1..]));
        !is_call && (opens_list(inside) || (opens_string(inside) && holds_rows(inside)))
    });
    if let Some((_, from)) = enclosing {
        return Some(Frame { start: source.onward(from), enclosed: true, in_object });
    }
    // Bracketed rows with nothing around them. The last line tells them from a title in brackets.
    let last = body.rsplit('\n').filter(is_data).find(|line| !line.trim().is_empty())?;
    let (_, from) =
        brackets.find(|(before, _)| before.trim().is_empty() || before.trim_end().ends_with(['=', ':']))?;
    (in_object || last.contains(['[', ']', '{', '}', '(', ')'])).then(|| Frame {
        start: source.onward(from),
        enclosed: false,
        in_object,
    })
}

fn first_string(text: &str) -> Option<(&str, &str)> {
    let open = text.chars().next()?;
    text[open.len_utf8()..].split_once(closing_quote(open)?)
}

fn starts_with_key(text: &str) -> bool {
    first_string(text).is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// Whether a list of strings is a list of rows, as `["AAB", "BBA"]` is, and not one row of cells.
fn holds_rows(strings: &str) -> bool {
    first_string(strings).is_some_and(|(first, _)| !crate::text::symbol::is_single(first))
}

impl<'a> Frame<'a> {
    /// Sets aside the titles above the literal and the declaration before it.
    pub fn check_before(&self, source: &mut Source<'a>) -> Result<(), ReadError> {
        let body = source.body();
        if self.in_object || body.len() == self.start.len() {
            return Ok(());
        }
        let mut lines = body[..body.len() - self.start.len()].split('\n').peekable();
        while let Some(line) = lines.next() {
            let words = skip_space(line).trim_end();
            if words.is_empty() || source.is_comment(line) || words.starts_with("```") {
                continue;
            }
            let declares =
                lines.peek().is_none() || words.ends_with('=') || words.eq_ignore_ascii_case("input:");
            let is_underline = !declares && !is_nameable(words) && !words.contains(['[', ']', '{', '}']);
            let is_row = opens_list(words) && words.contains(',');
            if is_row || !(words.contains(char::is_alphabetic) || is_underline || words == "&") {
                return Err(source.error(
                    words,
                    format!("found {} before the grid, expected a name or a title", quote(words)),
                ));
            }
            if !declares {
                if source.options.skip_lines.is_some() {
                    return Err(source.unexpected(words, "a grid"));
                }
                source.note_heading(line, "a title");
            }
        }
        Ok(())
    }

    /// Checks what follows the literal.
    pub fn check_after(&self, source: &mut Source<'a>, mut rest: &'a str) -> Result<(), ReadError> {
        if self.in_object {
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
        if matches!(rest.trim_end(), "" | "```" | "#") || source.set_aside_page_end(rest) {
            Ok(())
        } else if opens_list(rest) {
            Err(source.second_input(rest, "grid"))
        } else {
            Err(source.unexpected(rest, "the end of the input"))
        }
    }
}
