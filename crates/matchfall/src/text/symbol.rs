//! Single symbols as a person sees them: a letter, a digit or an emoji, however many code points it takes.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

/// Asks for the coloured form of an emoji. Keyboards differ on whether they send it.
const EMOJI_STYLE: char = '\u{fe0f}';

/// The most bytes in the name of a tile or a ball.
pub const MAX_NAME_BYTES: usize = 256;

pub fn symbols(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

pub fn is_single(text: &str) -> bool {
    text.len() == 1 || symbols(text).nth(1).is_none()
}

/// The form in which two names are compared: without emoji styles, and with full-width letters as ASCII.
pub fn key(name: &str) -> Cow<'_, str> {
    if name.is_ascii() {
        return name.into();
    }
    let narrow = |character: char| match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    };
    name.chars().filter(|&character| character != EMOJI_STYLE).map(narrow).collect()
}

/// Whether a character could drive a terminal, reorder text, or make two names that look alike differ.
pub fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffd}'
        )
}

/// Whether a character is an emoji or a shape, as opposed to a letter or punctuation.
pub fn is_picture(character: char) -> bool {
    matches!(
        character,
        '©' | '®' | '‼' | '⁉' | '\u{20e3}' | '™' | '\u{2190}'..='\u{21ff}' | '\u{2300}'..='\u{2bff}'
            | '〰' | '〽' | '㊗' | '㊙' | '\u{1f000}'..='\u{1faff}'
    )
}

/// Whether a text holds a letter, a digit or an emoji.
pub fn is_nameable(text: &str) -> bool {
    text.chars().any(|character| character.is_alphanumeric() || is_picture(character))
}

/// The quotation mark that closes `open`, curly ones from word processors included.
pub fn closing_quote(open: char) -> Option<char> {
    match open {
        '"' | '\'' => Some(open),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// The text between the quotation marks that enclose `text`, if any do.
pub fn unquoted(text: &str) -> Option<&str> {
    let open = text.chars().next()?;
    text[open.len_utf8()..].strip_suffix(closing_quote(open)?)
}
