//! Reads numbers in the forms that people and spreadsheets write them.

use crate::text::to_ascii_digit;

/// The characters that may separate the thousands, as in `12,500` or `12 500`. The last two are no-break spaces.
const THOUSANDS_SEPARATORS: [char; 8] = [',', '.', '\'', '’', '_', ' ', '\u{a0}', '\u{202f}'];

/// The maximum length of a number inside a longer string.
const MAX_NUMBER_CHARS: usize = 20;

/// Reads a whole number, such as `12500`, `12,500`, `12500.0`, `12.5k` or `1.25E+04`.
pub fn parse_integer(text: &str) -> Option<u64> {
    let text = &String::from_iter(text.chars().map(to_ascii_digit));
    if let Some(thousands) = text.strip_suffix(['k', 'K']) {
        let number = 1000.0 * thousands.trim().parse::<f64>().ok()?;
        return (number >= 0.0 && number.is_finite()).then_some(number.round() as u64);
    }
    // Spreadsheets export large numbers in scientific notation.
    if (text.contains("E+") || text.contains("e+"))
        && let Ok(number) = text.parse::<f64>()
    {
        return (number >= 0.0 && number.fract() == 0.0).then_some(number as u64);
    }
    let text = [".0", ".00", ",0"].iter().find_map(|fraction| text.strip_suffix(fraction)).unwrap_or(text);
    let groups = Vec::from_iter(text.split(THOUSANDS_SEPARATORS));
    let is_grouped_by_thousands = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if groups.len() > 1 && !is_grouped_by_thousands {
        return None;
    }
    groups.concat().parse().ok()
}

/// Reads a number that may have a decimal point or a decimal comma, and has no separators for thousands.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let text = String::from_iter(text.trim().chars().map(to_ascii_digit)).replace(',', ".");
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Rewrites each number in a string as plain digits, so `5,000 points` becomes `5000 points`.
pub fn normalise_numbers(text: &str) -> String {
    let mut normalised = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
        normalised += &rest[..start];
        rest = &rest[start..];
        let Some((number, after)) = split_leading_number(rest) else { break };
        normalised += &number.to_string();
        rest = after;
    }
    normalised + rest
}

/// Reads the longest number at the start of a string. Returns the number and the rest of the string.
fn split_leading_number(text: &str) -> Option<(u64, &str)> {
    let mut longest = None;
    for (index, character) in text.char_indices().take(MAX_NUMBER_CHARS) {
        let (candidate, rest) = text.split_at(index + character.len_utf8());
        let is_before_digit = rest.starts_with(|next: char| next.is_ascii_digit());
        // The `k` in `5 keys` does not mean thousands.
        let is_inside_word = candidate.ends_with(['k', 'K']) && rest.starts_with(char::is_alphabetic);
        if !is_before_digit
            && !is_inside_word
            && let Some(number) = parse_integer(candidate)
        {
            longest = Some((number, rest));
        }
    }
    longest
}
