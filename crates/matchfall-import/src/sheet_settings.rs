//! Finds the settings that are written on a level's own sheet, around its board.

use crate::goals::is_goal_text;
use crate::legend::Legend;
use crate::numbers::parse_integer;
use crate::setting::{Key, Setting};
use crate::sheet::Sheet;
use crate::text::{contains_any, split_words};

/// In a cell with more words than this, `14 moves` is more likely to be part of a comment than the move limit.
const MAX_WORDS_WITH_MOVE_LIMIT: usize = 6;

/// Reads the settings on a sheet and consumes their cells. A setting is either in one cell, as in `Moves: 20`, or is a
/// heading with its value to the right or below.
pub fn consume_settings(sheet: &mut Sheet, legend: &Legend) -> Vec<Setting> {
    let mut settings = Vec::new();
    // The headings found so far that are side by side with other headings. Their values are below them.
    let mut column_headings = Vec::new();
    for address in Vec::from_iter(sheet.addresses()) {
        let text = sheet.text(address);
        if legend.is_code(text) {
            continue;
        }
        let inline_settings = parse_inline_settings(text);
        if !inline_settings.is_empty() {
            sheet.consume(address);
            for (key, text) in inline_settings {
                settings.push(Setting { key, text, place: sheet.cell_location(address) });
            }
        } else if let Some(key) = parse_heading(text, legend) {
            let is_heading = |address| parse_heading(sheet.text(address), legend).is_some();
            // A cell such as `Score` to the right of `Goal` is the value, although it looks like a heading.
            let is_column_heading =
                column_headings.contains(&address.left()) || key != Key::Goals && is_heading(address.right());
            let has_only_value_below = sheet.is_blank(address.right())
                && !is_heading(address.below())
                && sheet.is_blank(address.below().right());
            let value =
                if is_column_heading || has_only_value_below { address.below() } else { address.right() };
            if is_column_heading {
                column_headings.push(address);
            }
            sheet.consume(address);
            settings.push(Setting { key, text: sheet.consume(value), place: sheet.cell_location(value) });
        }
    }
    settings.retain(|setting| !setting.is_unset());
    settings
}

/// Reads a cell as a heading, unless it could be a cell of the board.
fn parse_heading(text: &str, legend: &Legend) -> Option<Key> {
    let key = Key::from_heading(text)?;
    // Without a colon, a word such as `red` or `jelly` may be a code that is missing from the legend.
    let may_be_code =
        text == "#" || matches!(key, Key::Collect(_) | Key::Jelly | Key::Clear) && !text.ends_with(':');
    if may_be_code || legend.is_code(text) { None } else { Some(key) }
}

/// The keys and values of the settings in one cell.
fn parse_inline_settings(text: &str) -> Vec<(Key, String)> {
    let settings = parse_labelled_settings(text);
    if settings.is_empty() { parse_unlabelled_settings(text) } else { settings }
}

/// Reads a cell such as `Moves: 20, Colours: 4`.
fn parse_labelled_settings(text: &str) -> Vec<(Key, String)> {
    let mut settings: Vec<(Key, String)> = Vec::new();
    for part in text.split_inclusive([',', ';', '|', '\n']) {
        if let Some((heading, value)) = part.split_once([':', '='])
            && let Some(key) = Key::from_heading(heading)
        {
            settings.push((key, value.into()));
        } else if let Some((_, value)) = settings.last_mut() {
            // The separator was inside a value, as in `Goals: jelly, 20 red`.
            value.push_str(part);
        }
    }
    for (_, value) in &mut settings {
        *value = value.trim().trim_end_matches([',', ';', '|']).trim().to_owned();
    }
    settings.retain(|(_, value)| !value.is_empty());
    settings
}

/// Reads a cell such as `Level 7 (14 moves)` or `Collect 20 red`.
fn parse_unlabelled_settings(text: &str) -> Vec<(Key, String)> {
    let mut settings = Vec::new();
    let words = split_words(text);
    let is_number = |word: &String| parse_integer(word).is_some();
    if words.len() <= MAX_WORDS_WITH_MOVE_LIMIT
        && let Some(pair) = words.windows(2).find(|pair| is_number(&pair[0]) && pair[1] == "moves")
    {
        settings.push((Key::Moves, pair[0].clone()));
    }
    // A cell such as `R2` or `red jelly` may be a code, so a goal needs a space, and a number or the word `clear`.
    let looks_like_goal =
        text.contains(' ') && (words.iter().any(is_number) || contains_any(&words, &["clear"]));
    if looks_like_goal && is_goal_text(text) {
        settings.push((Key::Goals, text.to_owned()));
    }
    settings
}
