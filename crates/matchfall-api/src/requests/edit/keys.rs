//! Changes the keys of a level file whose values differ between two levels.

use std::collections::{BTreeMap, BTreeSet};

use matchfall_levels::{Colour, Level};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::layers;

/// The value of a key that must go. Removing the key from the document would remove the comments around it too, so
/// the key is cut out of the text instead.
const REMOVED: &str = "matchfall: this key is removed";

/// Edits `file`, which holds the level `old`, and returns its new text.
pub fn write_changes(file: &mut DocumentMut, old: &Level, new: &Level) -> Option<String> {
    // A level's own text has one spelling for each key and value, so two such texts are easy to compare.
    let mut old_keys: DocumentMut = old.to_string().parse().ok()?;
    let mut new_keys: DocumentMut = new.to_string().parse().ok()?;
    let [old_layers, new_layers] = [old, new].map(|level| BTreeMap::from_iter(level.board().layers()));
    for layer in BTreeSet::from_iter(old_layers.keys().chain(new_layers.keys())) {
        let key = layer.as_str();
        old_keys.remove(key);
        let new_item = new_keys.remove(key);
        if let Some(value) = file.get_mut(key).and_then(Item::as_value_mut) {
            let [old_rows, new_rows] =
                [(&old_layers, old.board()), (&new_layers, new.board())].map(|(layers, board)| {
                    layers
                        .get(layer)
                        .cloned()
                        .unwrap_or_else(|| vec![".".repeat(board.columns()); board.rows()])
                });
            layers::rewrite(value, &old_rows, &new_rows);
        } else if let Some(item) = new_item {
            file.insert(key, item);
        }
    }
    // A file with no refill and no goal has the goal `clear` without saying so. It must say so when either changes.
    let rules = |keys: &DocumentMut| ["goals", "refill"].map(|key| keys.get(key).map(Item::to_string));
    if rules(&old_keys) != rules(&new_keys) && new_keys.get("goals")?.get("clear").is_some() {
        old_keys["goals"].as_table_mut()?.remove("clear");
    }
    // A level's own text leaves out each weight of 1, but a file that lists such a weight should keep it.
    let file_weights = file.get("weights").and_then(Item::as_table_like);
    for letter in file_weights.into_iter().flat_map(|weights| weights.iter()).map(|(letter, _)| letter) {
        let colour = Colour::from_extended_letter(letter.parse().ok()?)?;
        for (keys, level) in [(&mut old_keys, old), (&mut new_keys, new)] {
            if level.weights().any(|weight| weight == (colour, 1)) {
                keys["weights"][colour.to_string()] = toml_edit::value(1);
            }
        }
    }
    // A file keeps its version and the name of its rules when it no longer needs them.
    if file.get("version").and_then(Item::as_integer) > Some(new.version() as i64) {
        for key in ["version", "rules"] {
            old_keys.remove(key);
            new_keys.remove(key);
        }
    }
    write_table(file.as_item_mut(), old_keys.as_table(), new_keys.as_table())?;
    Some(file.to_string().split_inclusive('\n').map(without_removed_key).collect())
}

fn write_table(file: &mut Item, old: &dyn TableLike, new: &dyn TableLike) -> Option<()> {
    let empty = Table::new();
    let removed_keys = old.iter().filter(|(key, _)| !new.contains_key(key));
    for (key, item) in new.iter().chain(removed_keys) {
        let [old_item, new_item] = [old.get(key), new.get(key)];
        let text = |item: Option<&Item>| item.map(|item| item.to_string().trim().to_owned());
        if text(old_item) == text(new_item) {
            continue;
        }
        let is_inline = file.is_inline_table();
        let table = file.as_table_like_mut()?;
        let file_key = spelling_in(table, key);
        match (table.get_mut(&file_key), new_item) {
            (None, None) => {}
            (None, Some(new_item)) => insert(file, key, new_item.clone())?,
            (Some(inner), _) if item.is_table_like() => {
                let [old, new] = [old_item, new_item].map(|item| item.and_then(Item::as_table_like));
                write_table(inner, old.unwrap_or(&empty), new.unwrap_or(&empty))?;
            }
            (Some(inner), Some(new_item)) => replace(inner.as_value_mut()?, new_item.as_value()?.clone()),
            (Some(inner), None) if item.is_bool() => replace(inner.as_value_mut()?, false.into()),
            (Some(_), None) if is_inline => remove_inline(file, &file_key)?,
            (Some(inner), None) => replace(inner.as_value_mut()?, REMOVED.into()),
        }
    }
    Some(())
}

/// The file's spelling of a key. A file may write `colors`, and a colour in lower case.
fn spelling_in(table: &dyn TableLike, key: &str) -> String {
    let is_same = |other: &&str| other.replace("colors", "colours").eq_ignore_ascii_case(key);
    table.iter().map(|(other, _)| other).find(is_same).unwrap_or(key).to_owned()
}

/// Replaces a value, and keeps the spaces and the comment around it.
pub fn replace(value: &mut Value, mut new: Value) {
    // The items of a list may have comments too.
    if let (Some(items), Some(new_items)) = (value.as_array_mut(), new.as_array())
        && items.len() == new_items.len()
    {
        return items.iter_mut().zip(new_items).for_each(|(item, new_item)| replace(item, new_item.clone()));
    }
    *new.decor_mut() = value.decor().clone();
    *value = new;
}

fn insert(table: &mut Item, key: &str, mut item: Item) -> Option<()> {
    if let Some(value) = item.as_value_mut() {
        value.decor_mut().clear();
    }
    if let Some(inner) = item.as_table_mut() {
        // The position belongs to the document that the table came from.
        inner.set_position(None);
    }
    // The space before the closing brace of an inline table belongs to its last value.
    if let Some((_, last)) = table.as_inline_table_mut().and_then(|table| table.iter_mut().last())
        && last.decor().suffix().and_then(|suffix| suffix.as_str()) == Some(" ")
    {
        last.decor_mut().set_suffix("");
    }
    table.as_table_like_mut()?.insert(key, item);
    Some(())
}

fn remove_inline(table: &mut Item, key: &str) -> Option<()> {
    let table = table.as_inline_table_mut()?;
    let was_last = table.iter().last()?.0 == key;
    let removed = table.remove(key)?;
    if was_last && let Some((_, last)) = table.iter_mut().last() {
        last.decor_mut().set_suffix(removed.decor().suffix().cloned().unwrap_or_default());
    }
    Some(())
}

/// A line without its key and value, if the value is [`REMOVED`]. A comment at the end of the line stays.
fn without_removed_key(line: &str) -> &str {
    line.split_once(&format!("\"{REMOVED}\"")).map_or(line, |(_, comment)| comment.trim_start())
}
