//! Writes a tuned level into its own file, in TOML or JSON, and changes nothing else.

use jsonc_parser::cst::{CstInputValue, CstRootNode};
use matchfall::internal::normalize;
use matchfall_balance::Change;
use matchfall_levels::Level;
use serde_json::Value;

/// The text of `source` with only the values changed that tuning changes. `read` reads a level file as the caller read
/// `source`. Returns `None` if the source cannot say what the level does, as a bare grid cannot.
pub fn edit_in_place(source: &str, level: &Level, read: &dyn Fn(&str) -> Option<Level>) -> Option<String> {
    let text = normalize(source);
    let edited = super::edit_toml(&text, level, read).or_else(|| edit_json(&text, level, read))?;
    Some(super::with_line_ends_of(source, edited))
}

fn edit_json(source: &str, level: &Level, read: &dyn Fn(&str) -> Option<Level>) -> Option<String> {
    let changes = Change::between(&read(source)?, level);
    let root = CstRootNode::parse(source, &Default::default()).ok()?;
    for Change { key, to, .. } in changes {
        let mut table = root.object_value()?;
        let mut parts = key.split('.').peekable();
        while let Some(part) = parts.next() {
            let is_same = |name: String| name.replace("colors", "colours").eq_ignore_ascii_case(part);
            let mut properties = table.properties().into_iter();
            let found = properties.find(|property| {
                property.name().and_then(|name| name.decoded_value().ok()).is_some_and(is_same)
            });
            match (found, parts.peek()) {
                (Some(property), Some(_)) => table = property.object_value_or_set(),
                (None, Some(_)) => table = table.object_value_or_set(part),
                (Some(property), None) if to.is_null() => property.remove(),
                (Some(property), None) => {
                    match (property.array_value().map(|list| list.elements()), to.as_array()) {
                        // The items of a list may have comments too.
                        (Some(items), Some(new_items)) if items.len() == new_items.len() => {
                            for (item, new_item) in items.iter().zip(new_items) {
                                item.as_number_lit()?.set_raw_value(new_item.to_string());
                            }
                        }
                        _ => property.set_value(input_value(&to)),
                    }
                }
                (None, None) if to.is_null() => {}
                (None, None) => _ = table.append(part, input_value(&to)),
            }
        }
    }
    let text = root.to_string();
    (read(&text)? == *level).then_some(text)
}

fn input_value(value: &Value) -> CstInputValue {
    match value {
        Value::Array(items) => CstInputValue::Array(items.iter().map(input_value).collect()),
        _ => CstInputValue::Number(value.to_string()),
    }
}
