//! Functions on *symbols*. A symbol is a grapheme cluster: what a person sees as one letter, digit or emoji,
//! however many code points it has.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Selects the coloured form of an emoji. Some keyboards send it and others do not.
const EMOJI_VARIATION_SELECTOR: char = '\u{fe0f}';

/// The most bytes in the name of a tile or a ball.
pub const MAX_NAME_BYTES: usize = 256;

pub fn symbols(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// Whether `text` has at most one symbol.
pub fn is_single_symbol(text: &str) -> bool {
    text.len() == 1 || symbols(text).nth(1).is_none()
}

/// The form in which names are compared: without emoji variation selectors, with full-width letters as ASCII, and
/// with accents apart from their letters, since `é` can be written as one character or as two.
pub fn comparison_key(name: &str) -> Cow<'_, str> {
    if name.is_ascii() {
        return name.into();
    }
    let to_ascii_width = |character: char| match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    };
    name.nfd().filter(|&character| character != EMOJI_VARIATION_SELECTOR).map(to_ascii_width).collect()
}

/// Whether a character has no width and no meaning in an input. Web pages and chat programs add these to copied text.
pub fn is_zero_width(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether a character is invisible and could control a terminal, reorder text, or make two names that look the
/// same unequal.
pub fn is_hidden(character: char) -> bool {
    character.is_control()
        || is_zero_width(character)
        || matches!(character, '\u{61c}' | '\u{2028}'..='\u{202e}' | '\u{2061}'..='\u{2069}' | '\u{fffd}')
}

/// Whether a character is an emoji or a shape, as opposed to a letter or punctuation.
pub fn is_emoji_or_shape(character: char) -> bool {
    matches!(
        character,
        '©' | '®' | '‼' | '⁉' | '\u{20e3}' | '™' | '\u{2190}'..='\u{21ff}' | '\u{2300}'..='\u{2bff}'
            | '〰' | '〽' | '㊗' | '㊙' | '\u{1f000}'..='\u{1faff}'
    )
}

/// Whether `text` contains a letter, a digit or an emoji.
pub fn has_letter_digit_or_emoji(text: &str) -> bool {
    text.chars().any(|character| character.is_alphanumeric() || is_emoji_or_shape(character))
}

/// The quotation mark that closes `open`. The curly marks of word processors are included.
pub fn closing_quote(open: char) -> Option<char> {
    match open {
        '"' | '\'' => Some(open),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// The text inside the quotation marks, or `None` if `text` is not enclosed in quotation marks.
pub fn strip_quotes(text: &str) -> Option<&str> {
    let open = text.chars().next()?;
    text[open.len_utf8()..].strip_suffix(closing_quote(open)?)
}
