//! Rewrites a layer of a level file in the form that the file uses: a string, a list of rows or a list of lists.

use toml_edit::{Array, Value};

use super::keys::replace;

/// Changes `value`, which holds the rows `old`, so that it holds the rows `new`.
pub fn rewrite(value: &mut Value, old: &[String], new: &[String]) {
    if old == new {
        return;
    }
    match value.as_array_mut() {
        Some(rows) if rows.len() == old.len() => {
            resize(rows, new.len());
            for (index, (row, new_row)) in rows.iter_mut().zip(new).enumerate() {
                // A row that `resize` added is a copy of the last old row.
                rewrite_row(row, &old[index.min(old.len() - 1)], new_row);
            }
        }
        _ => rewrite_string(value, old, new),
    }
}

fn rewrite_row(row: &mut Value, old: &str, new: &str) {
    let Some(cells) = row.as_array_mut() else {
        return rewrite_string(row, &[old.to_owned()], &[new.to_owned()]);
    };
    resize(cells, new.len());
    for (index, (cell, sign)) in cells.iter_mut().zip(new.chars()).enumerate() {
        if old.chars().nth(index) != Some(sign) {
            let number = sign.to_digit(10).filter(|_| cell.is_integer());
            replace(cell, number.map_or(sign.to_string().into(), |number| i64::from(number).into()));
        }
    }
}

/// Crops a list, or extends it with copies of its last item.
fn resize(list: &mut Array, length: usize) {
    while list.len() > length {
        list.remove(list.len() - 1);
    }
    let Some(copy) = list.iter().last().cloned() else { return };
    // The text before an item may have the comment of the line above, which must not be copied.
    let prefix = copy.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default();
    let indent = prefix.rfind('\n').map_or(" ", |start| &prefix[start..]).to_owned();
    while list.len() < length {
        // The comment of the last item is the start of the list's trailing text, and must stay beside that item.
        let trailing = list.trailing().as_str().unwrap_or_default().to_owned();
        let (comment, rest) = trailing.split_at(trailing.rfind('\n').filter(|_| indent != " ").unwrap_or(0));
        list.push_formatted(copy.clone().decorated(format!("{comment}{indent}"), ""));
        list.set_trailing(rest);
    }
}

fn rewrite_string(value: &mut Value, old: &[String], new: &[String]) {
    let source = value.clone().decorated("", "").to_string();
    let text = with_new_signs(&source, old, new).unwrap_or_else(|| {
        if source.contains('\n') {
            format!("\"\"\"\n{}\n\"\"\"", new.join("\n"))
        } else {
            format!("\"{}\"", new.join("/"))
        }
    });
    if let Ok(new_value) = text.parse() {
        replace(value, new_value);
    }
}

/// The source of a string with only the changed signs replaced, so that it keeps its spaces, its quotation marks and
/// its letter case. It is `None` if the size has changed, or if the source has more than signs, as with an escape.
fn with_new_signs(source: &str, old: &[String], new: &[String]) -> Option<String> {
    let is_sign = |character: &char| !character.is_whitespace() && !matches!(character, '/' | '"' | '\'');
    let [old_signs, new_signs] = [old.concat(), new.concat()];
    let sign_count = source.chars().filter(is_sign).count();
    if old.len() != new.len() || [old_signs.len(), new_signs.len()] != [sign_count; 2] {
        return None;
    }
    let mut signs = old_signs.chars().zip(new_signs.chars());
    let new_character = |character: char| {
        let (old, new) = if is_sign(&character) { signs.next()? } else { (character, character) };
        Some(if old == new { character } else { new })
    };
    source.chars().map(new_character).collect()
}
