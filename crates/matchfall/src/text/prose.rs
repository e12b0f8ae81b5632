//! Tells the words that people write around an input from its tiles and balls.

use super::symbol::is_single_symbol;

/// Tiles and balls are usually the first letters of the alphabet, or the initials of colours.
const USUAL_LETTERS: [&str; 2] = ["abcdefghrwy", "bcgmoprwy"];

const COLOUR_WORDS: [&str; 21] = [
    "red", "green", "blue", "yellow", "white", "black", "orange", "purple", "pink", "brown", "cyan",
    "magenta", "grey", "gray", "violet", "indigo", "teal", "lime", "navy", "gold", "silver",
];

/// Words that make a line a title, in any letter case and also in the plural.
const TITLE_WORDS: [&str; 9] =
    ["level", "example", "case", "test", "puzzle", "grid", "board", "problem", "list"];

/// The labels that problem pages put before an input.
const INPUT_LABELS: [&str; 3] = ["input", "sample input", "输入"];

/// The labels that problem pages put before the answer.
const OUTPUT_LABELS: [&str; 7] =
    ["output", "expected", "sample output", "expected output", "answer", "result", "输出"];

/// The labels that problem pages put before the reason for the answer.
const EXPLANATION_LABELS: [&str; 2] = ["explanation", "解释"];

/// If a line starts with one of the labels, as in `Output: 2` or `**Output:** 2`, returns the text after the label.
fn text_after_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let line = line.trim_start_matches([' ', '\t', '*']);
    labels.iter().find_map(|label| {
        let (_, rest) =
            line.split_at_checked(label.len()).filter(|(start, _)| start.eq_ignore_ascii_case(label))?;
        let rest = rest.trim_start_matches([' ', '*']);
        let value = rest.strip_prefix([':', '：']).or(rest.trim().is_empty().then_some(rest))?;
        Some(value.trim_start_matches('*'))
    })
}

/// The line without a label such as `Input:`.
pub fn without_input_label(line: &str) -> &str {
    text_after_label(line, &INPUT_LABELS).unwrap_or(line)
}

/// If a line starts with a label such as `Output:` or `Explanation:`, returns the text after the label.
pub fn text_after_closing_label(line: &str) -> Option<&str> {
    text_after_label(line, &OUTPUT_LABELS).or_else(|| text_after_label(line, &EXPLANATION_LABELS))
}

pub fn starts_explanation(line: &str) -> bool {
    text_after_label(line, &EXPLANATION_LABELS).is_some()
}

/// Whether a word is the English name of a colour, in any letter case.
pub fn is_colour_word(word: &str) -> bool {
    COLOUR_WORDS.iter().any(|colour| colour.eq_ignore_ascii_case(word))
}

/// Whether every letter of `text` is one that tiles and balls usually have.
pub fn has_only_usual_letters(text: &str) -> bool {
    let letters = || text.chars().filter(|character| character.is_alphabetic());
    USUAL_LETTERS.iter().any(|usual| letters().all(|letter| usual.contains(letter.to_ascii_lowercase())))
}

/// Whether `text` is spelt like a word. Nothing is known about the words of other scripts, so any of them may be one.
pub fn is_word(text: &str) -> bool {
    if !text.is_ascii() {
        return text.starts_with(char::is_alphabetic) && !is_single_symbol(text);
    }
    text.len() >= 3
        && text.bytes().all(|byte| byte.is_ascii_alphabetic())
        && text.bytes().any(|byte| b"aeiou".contains(&byte.to_ascii_lowercase()))
}

/// Whether `text` is the usual letters of tiles or balls with no separator, as in `RGB.` and `rrwb`.
pub fn is_row_of_letters(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'.')
        && text.bytes().any(|byte| byte != b'.')
        && has_only_usual_letters(text)
        && !is_colour_word(text)
        && !(is_word(text) && text.contains(char::is_lowercase))
}

/// The runs of letters and digits in a line.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether one of the words occurs twice. Tiles and balls repeat, but the words of a title do not.
pub fn has_repeat<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = rustc_hash::FxHashSet::default();
    !words.into_iter().all(|word| seen.insert(word))
}

/// Whether a line has a word that is not the name of a colour, and is not a row of the usual letters.
pub fn has_prose(line: &str) -> bool {
    words(line).any(|word| {
        is_word(word) && word.is_ascii() && !is_colour_word(word) && !has_only_usual_letters(word)
    })
}

/// Whether a line has the punctuation of a list, of rows or of named values.
pub fn has_data_punctuation(line: &str) -> bool {
    line.contains(['[', '{', '/', '=', '"'])
}

/// Whether a line is a title, whatever lines are around it. Examples are `Example 2:`, `LEVEL 3` and `My boards`.
pub fn is_clear_title(line: &str) -> bool {
    const MAX_TITLE_BYTES: usize = 200;
    let line = line.trim();
    if line.len() > MAX_TITLE_BYTES {
        return false;
    }
    // A spreadsheet may quote a title, and add blank cells after it.
    let line = line.trim_end_matches([',', ';']);
    let line = line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line);
    let is_underline = line.len() > 2 && line.bytes().all(|byte| b"-=_".contains(&byte));
    // Some programs write `sep=;` above a table, to tell Excel its separator.
    if is_underline || line.ends_with([':', '：']) || line == "sep=" {
        return true;
    }
    let is_title_word = |word: &str| {
        let word = word.trim_end_matches(|last: char| last.is_ascii_digit() || matches!(last, 's' | 'S'));
        TITLE_WORDS.iter().any(|title| title.eq_ignore_ascii_case(word))
    };
    let is_sentence =
        || line.starts_with(char::is_uppercase) && line.contains(char::is_lowercase) && has_prose(line);
    // A line such as `Board: RRB` or `case1,RRB,RB` has a label, and data after it.
    let has_balls =
        |word: &str| word.len() > 1 && is_row_of_letters(word) && !word.contains(char::is_lowercase);
    !has_data_punctuation(line)
        && (words(line).any(is_title_word) || is_sentence())
        && !words(line).any(has_balls)
        && !has_repeat(words(line).filter(|word| word.len() > 3 || is_colour_word(word)))
}
