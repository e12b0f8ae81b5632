//! Finds the settings that are written on a level's own sheet, around its board.

use std::collections::BTreeSet;
use std::iter::successors;

use matchfall::internal::quote;

use crate::numbers::parse_integer;
use crate::sheets::address::Address;
use crate::sheets::goals::is_goal_text;
use crate::sheets::legend::Legend;
use crate::sheets::setting::{Key, Setting};
use crate::sheets::sheet::Sheet;
use crate::sheets::sheet_index::is_level_number;
use crate::text::{contains_any, split_words};

/// In a cell with more words than this, `14 moves` is more likely to be part of a comment than the move limit.
const MAX_WORDS_WITH_MOVE_LIMIT: usize = 6;

/// The settings that are written within one cell.
#[derive(Default)]
struct InlineSettings {
    settings: Vec<(Key, String)>,
    /// The part of the cell that is not a setting.
    rest: String,
}

/// Reads the settings on a sheet and consumes their cells. A setting is either in one cell, as in `Moves: 20`, or is a
/// heading with its value to the right or below.
pub fn consume_settings(sheet: &mut Sheet, legend: &Legend, notes: &mut Vec<String>) -> Vec<Setting> {
    let mut settings = Vec::new();
    // The headings found so far that are side by side with other headings. Their values are below them.
    let mut column_headings = BTreeSet::new();
    for address in Vec::from_iter(sheet.addresses()) {
        let text = sheet.text(address);
        if legend.is_code(text) || sheet.bad_values.contains_key(&address) {
            continue;
        }
        let inline = parse_inline_settings(text, legend);
        if !inline.settings.is_empty() {
            if !is_level_number(&inline.rest) {
                notes.push(format!("ignored {} in cell {address}", quote(inline.rest.trim())));
            }
            let place = sheet.cell_location(address);
            settings.extend(inline.settings.iter().map(|(key, text)| Setting::new(*key, text, &place)));
            sheet.consume(address);
        } else if let Some(key) = parse_heading(text, legend) {
            for value in find_values(sheet, legend, address, key, &mut column_headings) {
                settings.push(Setting::in_cell(key, sheet, value));
                sheet.consume(value);
            }
            sheet.consume(address);
        }
    }
    settings.retain(|setting| !setting.is_unset());
    settings
}

/// The cells that have the values of a heading. There are several if the heading is merged along them, or if they are a
/// list of goals.
fn find_values(
    sheet: &Sheet,
    legend: &Legend,
    heading: Address,
    key: Key,
    column_headings: &mut BTreeSet<Address>,
) -> Vec<Address> {
    let is_heading = |address| parse_heading(sheet.text(address), legend).is_some();
    let is_blank = |address| sheet.shown_text(address).is_empty();
    let right = sheet.neighbour(heading, Address::right);
    let below = sheet.neighbour(heading, Address::below);
    // A cell such as `Score` to the right of `Goal` is the value, although it looks like a heading.
    let is_column_heading =
        column_headings.contains(&sheet.origin(heading.left())) || key != Key::Goals && is_heading(right);
    if is_column_heading {
        column_headings.insert(heading);
    }
    let has_only_value_below =
        is_blank(right) && !is_heading(below) && is_blank(sheet.neighbour(below, Address::right));
    let is_below = is_column_heading || has_only_value_below;

    let (outwards, along): (fn(_) -> _, fn(_) -> _) =
        if is_below { (Address::below, Address::right) } else { (Address::right, Address::below) };
    let is_further_goal = |&address: &Address| {
        let text = sheet.text(address);
        let has_own_value = Key::from_heading(text).is_some() && !is_blank(address.right()) && !is_below;
        key == Key::Goals
            && !legend.is_code(text)
            && is_goal_text(text, legend.rules.as_ref())
            && !has_own_value
    };
    let mut values = Vec::new();
    let heading_cells =
        successors(Some(heading), |&cell| Some(along(cell)).filter(|&next| sheet.origin(next) == heading));
    for cell in heading_cells {
        let first = sheet.neighbour(cell, outwards);
        // The neighbour of a wide heading may be the board, which only the heading's first cell can claim.
        if cell == heading || !legend.is_code(sheet.text(first)) {
            values.extend(successors(Some(first), |&value| {
                Some(sheet.neighbour(value, outwards)).filter(is_further_goal)
            }));
        }
    }
    values
}

/// Reads a cell as a heading, unless it could be a cell of the board.
fn parse_heading(text: &str, legend: &Legend) -> Option<Key> {
    let key = Key::from_heading(text)?;
    // Without a colon, a word such as `red` or `jelly` may be a code that is missing from the legend.
    let may_be_code =
        text == "#" || matches!(key, Key::Collect(_) | Key::Jelly | Key::Clear) && !text.ends_with(':');
    if may_be_code || legend.is_code(text) { None } else { Some(key) }
}

fn parse_inline_settings(text: &str, legend: &Legend) -> InlineSettings {
    let mut inline = parse_labelled_settings(text);
    if inline.settings.is_empty() {
        return match parse_count(text) {
            Some(count) => InlineSettings { settings: vec![count], rest: String::new() },
            None => parse_unlabelled_settings(text, legend),
        };
    }
    let unlabelled = parse_unlabelled_settings(&inline.rest, legend);
    inline.settings.extend(unlabelled.settings);
    InlineSettings { rest: unlabelled.rest, ..inline }
}

/// Reads a cell such as `Moves: 20, Colours: 4`.
fn parse_labelled_settings(text: &str) -> InlineSettings {
    let InlineSettings { mut settings, mut rest } = InlineSettings::default();
    for part in text.split_inclusive([',', ';', '|', '\n']) {
        if let Some((heading, value)) = part.split_once([':', '='])
            && let Some(key) = Key::from_heading(heading)
        {
            settings.push((key, value.into()));
        } else {
            // After a setting, the separator was inside its value, as in `Goals: jelly, 20 red`.
            settings.last_mut().map_or(&mut rest, |(_, value)| value).push_str(part);
        }
    }
    for (_, value) in &mut settings {
        *value = value.trim().trim_end_matches([',', ';', '|']).trim().to_owned();
    }
    settings.retain(|(_, value)| !value.is_empty());
    InlineSettings { settings, rest }
}

/// Reads a cell such as `Moves 20` or `Colours - 4`. In the singular, `Colour 2` is more likely to be a code.
fn parse_count(text: &str) -> Option<(Key, String)> {
    let (heading, number) = text.rsplit_once(' ')?;
    let key =
        Key::from_heading(heading).filter(|_| parse_integer(number).is_some() && !heading.contains('('))?;
    let is_count = contains_any(&split_words(heading), &["moves", "turns", "limit", "colours", "colors"]);
    is_count.then(|| (key, number.to_owned()))
}

/// Reads a cell such as `Level 7 (14 moves)`, `Collect 20 red` or `Clear the jelly in 20 moves`.
fn parse_unlabelled_settings(text: &str, legend: &Legend) -> InlineSettings {
    let mut settings = Vec::new();
    let mut rest = text.to_owned();
    while let Some((moves, other_text)) = split_move_limit(&rest)
        && settings.len() < MAX_WORDS_WITH_MOVE_LIMIT
    {
        settings.push((Key::Moves, moves));
        rest = other_text;
    }
    // A cell such as `R2` or `red jelly` may be a code, so a goal needs a space, and a number or the word `clear`.
    let words = split_words(text);
    let looks_like_goal = text.contains(' ')
        && (words.iter().any(|word| parse_integer(word).is_some()) || contains_any(&words, &["clear"]));
    if looks_like_goal && is_goal_text(&rest, legend.rules.as_ref()) {
        settings.push((Key::Goals, std::mem::take(&mut rest)));
    } else if words.len() > MAX_WORDS_WITH_MOVE_LIMIT {
        return InlineSettings { settings: Vec::new(), rest: text.to_owned() };
    }
    InlineSettings { settings, rest }
}

/// Finds a phrase such as `in 20 moves`. Returns its number as it is written, and the text without the phrase.
fn split_move_limit(text: &str) -> Option<(String, String)> {
    text.to_ascii_lowercase().match_indices("moves").find_map(|(start, word)| {
        let (before, after) = (text[..start].trim_end(), &text[start + word.len()..]);
        // A range such as `20-25` is taken whole, so that it is refused and not read as 25.
        let other = before.trim_end_matches(|next: char| next.is_ascii_digit() || ".,'-–/".contains(next));
        let number = before[other.len()..].trim_matches(|next: char| !next.is_ascii_digit());
        if number.is_empty() || after.starts_with(char::is_alphabetic) {
            return None;
        }
        let other = other.trim_end();
        let other = [" in", " within"].iter().find_map(|word| other.strip_suffix(word)).unwrap_or(other);
        Some((number.to_owned(), format!("{other}{after}").replace("()", "")))
    })
}
