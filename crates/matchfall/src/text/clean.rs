//! Removes what copying and pasting adds to an input: invisible characters and Markdown. Every line keeps its
//! number, and Markdown is replaced with spaces, so that errors still point at the right place.

use std::borrow::Cow;

use super::options::{Cells, ReadOptions};
use super::strings::normalize;
use super::symbol::is_zero_width;

/// What [`clean`] leaves in place of the fence that closes the last block of code.
pub const CLOSING_FENCE: &str = "```";

pub fn clean(text: &str, options: ReadOptions) -> Cow<'_, str> {
    // Most inputs need nothing. This test has no branches, so it is vectorised.
    let is_plain =
        |byte: u8| byte.is_ascii() & (byte != b'\r') & (byte != b'`') & (byte != b'~') & (byte != b'|');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return text.into();
    }
    let mut text = normalize(text);
    if text.contains(is_zero_width) {
        text = text.replace(is_zero_width, "").into();
    }
    // In quotation marks or between tabs, a full-width comma may be part of a name.
    if text.contains('，') && !text.contains(['"', '\'', '\t']) && options.cells.is_none() {
        text = text.replace('，', ",").into();
    }
    if text.contains(['`', '~', '|']) {
        text = remove_markdown(&text, options).into();
    }
    text
}

/// Whether a line opens or closes a block of code.
pub fn is_fence(line: &str, options: ReadOptions) -> bool {
    let line = line.trim();
    let has_fence_of = |mark: char| {
        let language = line.trim_start_matches(mark);
        line.len() - language.len() >= 3 && !language.contains(mark)
    };
    // If the user has said what the cells are, `~` may be a tile.
    has_fence_of('`') || (has_fence_of('~') && options.cells.is_none())
}

/// Whether a line is the rule below the header of a Markdown table, or the border of a table.
pub fn is_table_rule(line: &str, options: ReadOptions) -> bool {
    line.chars().all(|character| "|+-: ".contains(character))
        && line.contains('-')
        && line.contains(['|', '+'])
        && options.cells != Some(Cells::Chars)
}

fn remove_markdown(text: &str, options: ReadOptions) -> String {
    let mut fences_left = text.split('\n').filter(|line| is_fence(line, options)).count();
    let is_closed = fences_left % 2 == 0;
    let has_rule = text.split('\n').any(|line| is_table_rule(line, options));
    let mut cleaned = String::with_capacity(text.len() + 1);
    let mut lines = text.split('\n').peekable();
    while let Some(line) = lines.next() {
        let is_enclosed = line.trim().len() > 1 && line.trim().starts_with('|') && line.trim().ends_with('|');
        if is_fence(line, options) {
            fences_left -= 1;
            cleaned += if fences_left == 0 && is_closed { CLOSING_FENCE } else { "" };
        } else if is_table_rule(line, options) {
            cleaned += line;
        } else if (is_enclosed || (has_rule && line.contains('|'))) && options.cells != Some(Cells::Chars) {
            // Markdown needs a header, so a table with no labels has a blank one.
            let is_blank_header = line.chars().all(|character| "| ".contains(character))
                && lines.peek().is_some_and(|next| is_table_rule(next, options))
                && !options.keep_blanks;
            if !is_blank_header {
                cleaned += &bars_to_tabs(&blank_backticks(line, options));
            }
        } else {
            cleaned += &blank_backticks(line, options);
        }
        cleaned.push('\n');
    }
    cleaned.pop();
    cleaned
}

/// Turns a row of a Markdown table into a row with tabs between its cells.
fn bars_to_tabs(row: &str) -> String {
    let row = row.trim_end();
    let row = row.strip_suffix('|').unwrap_or(row);
    let outer_bars = usize::from(row.trim_start().starts_with('|'));
    row.replacen('|', " ", outer_bars).replace('|', "\t")
}

/// Replaces the backticks around code with spaces. A backtick inside a word or inside quotation marks stays.
fn blank_backticks(line: &str, options: ReadOptions) -> Cow<'_, str> {
    if !line.contains('`') || matches!(options.cells, Some(Cells::Chars | Cells::Words)) {
        return line.into();
    }
    let mut blanked = String::with_capacity(line.len());
    let mut open_quote = None;
    for word in line.split_inclusive(char::is_whitespace) {
        let (word, space) = word.split_at(word.trim_end().len());
        let start = if open_quote.is_none() { word.len() - word.trim_start_matches('`').len() } else { 0 };
        for mark in word.chars().filter(|mark| matches!(mark, '"' | '\'')) {
            open_quote = if open_quote == Some(mark) { None } else { open_quote.or(Some(mark)) };
        }
        let inside = if open_quote.is_none() { word[start..].trim_end_matches('`') } else { &word[start..] };
        blanked.extend([&" ".repeat(start), inside, &" ".repeat(word.len() - start - inside.len()), space]);
    }
    blanked.into()
}
