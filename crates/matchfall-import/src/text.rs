//! Helpers for reading a designer's words and for writing messages.

use matchfall_levels::Colour;

/// The maximum number of items that a message lists, and of cell errors that are reported for one board.
pub const MAX_LISTED_ITEMS: usize = 5;

/// Splits a string into lower-case words. A word is a sequence of letters or a sequence of digits, so `Level07` has
/// two words. All other characters are dropped.
pub fn split_words(text: &str) -> Vec<String> {
    let characters = Vec::from_iter(text.to_lowercase().chars().map(to_ascii_digit));
    let is_same_word = |one: &char, next: &char| {
        one.is_alphabetic() && next.is_alphabetic() || one.is_ascii_digit() && next.is_ascii_digit()
    };
    characters
        .chunk_by(is_same_word)
        .filter(|chunk| chunk[0].is_alphabetic() || chunk[0].is_ascii_digit())
        .map(String::from_iter)
        .collect()
}

/// Turns a full-width digit, as a Japanese or Chinese keyboard types it, into the usual one.
pub fn to_ascii_digit(character: char) -> char {
    let value = u32::from(character).wrapping_sub(u32::from('０'));
    char::from_digit(value, 10).unwrap_or(character)
}

/// Whether at least one of `words` is among `choices`.
pub fn contains_any(words: &[String], choices: &[&str]) -> bool {
    words.iter().any(|word| choices.contains(&word.as_str()))
}

/// The part of a string before its first `(`.
pub fn before_brackets(text: &str) -> &str {
    text.split_once('(').map_or(text, |(before, _)| before)
}

/// Reads a lower-case word as a colour: a name such as `red` or `reds`, or a letter such as `a`.
pub fn parse_colour(word: &str) -> Option<Colour> {
    let by_name = Colour::all().find(|colour| colour.name() == word.trim_end_matches('s'));
    by_name.or_else(|| Colour::from_letter(word.parse().ok()?))
}

/// Lists the first few items and counts the rest, as in `a, b, c, d, e and 2 more`. Returns `None` for no items.
pub fn short_list(items: impl IntoIterator<Item = String>) -> Option<String> {
    let mut items = items.into_iter();
    let list = Vec::from_iter(items.by_ref().take(MAX_LISTED_ITEMS)).join(", ");
    if list.is_empty() {
        return None;
    }
    match items.count() {
        0 => Some(list),
        more => Some(format!("{list} and {more} more")),
    }
}

/// Text that is copied from a chat or a wiki may still have its Markdown fence. The other lines keep their numbers.
pub fn without_fences(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if line.starts_with("```") { "\n" } else { line }).collect()
}
