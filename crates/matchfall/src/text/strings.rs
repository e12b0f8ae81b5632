//! Small string functions for preparing input and for writing messages.

use std::borrow::Cow;

use super::symbol::is_hidden;

/// Removes a byte-order mark, and converts every line ending to a line feed.
pub fn normalize(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// Formats a user's text for a message: shortened, in backticks, and safe to print on a terminal.
pub fn quote(text: &str) -> String {
    const MAX_QUOTED_CHARS: usize = 32;
    let mut quoted = String::from("`");
    for character in text.chars().take(MAX_QUOTED_CHARS) {
        if is_hidden(character) {
            quoted.extend(character.escape_default());
        } else {
            quoted.push(character);
        }
    }
    quoted + if text.chars().nth(MAX_QUOTED_CHARS).is_some() { "…`" } else { "`" }
}

/// The longest prefix of `text` that fits in `max_bytes` and ends between characters.
pub fn prefix(text: &str, max_bytes: usize) -> &str {
    &text[..(0..=max_bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}

/// Formats a number with a noun in the singular or the plural, such as `1 cell` or `2 cells`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Replaces each character that a terminal would treat as a command, so that a user's text is safe to print.
/// The number of characters stays the same.
pub fn terminal_safe(text: &str) -> String {
    let is_command = |character: char| {
        character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace('\t', " ").replace(is_command, "\u{fffd}")
}
