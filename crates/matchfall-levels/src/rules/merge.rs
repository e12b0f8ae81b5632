//! Merges the keys of a rules file over those of the rules that it extends.

use std::collections::BTreeSet;

use matchfall::internal::quote;
use matchfall::text::ReadError;

use crate::syntax::node::{Node, NodeValue};

/// No valid table of rules has this many keys. The limit keeps a merge quick.
const MAX_KEYS: usize = 256;

/// Tables such as `gravity` and `spawn` are merged key by key, and so is each thing. Any other value is replaced whole.
pub fn merge<'a>(earlier: Node<'a>, later: Node<'a>) -> Result<Node<'a>, ReadError> {
    merge_tables(earlier, later, &|key| if matches!(key, "pieces" | "floors" | "covers") { 2 } else { 1 })
}

/// `depth_of` gives the number of levels that are merged inside the value of a key.
fn merge_tables<'a>(
    earlier: Node<'a>,
    later: Node<'a>,
    depth_of: &dyn Fn(&str) -> usize,
) -> Result<Node<'a>, ReadError> {
    if let Some([key, _]) = later.entries().get(MAX_KEYS) {
        return Err(key.error(format!("the table is past the limit of {MAX_KEYS} keys")));
    }
    let mut entries = earlier.entries().to_vec();
    let mut seen = BTreeSet::new();
    for [key, value] in later.entries().iter().cloned() {
        let name = same_form(key.as_str());
        if !seen.insert(name.clone()) {
            return Err(key.error(format!("found {} a second time", quote(key.as_str()))));
        }
        if matches!(value.value, NodeValue::Null) {
            continue;
        }
        let position = entries.iter().position(|[other, _]| same_form(other.as_str()) == name);
        let old = position.map(|position| entries.remove(position)).map(|[_, old]| old);
        let depth = depth_of(&name);
        let value = if depth > 0 && value.is_table() {
            let old = old.unwrap_or_else(|| value.with_value(NodeValue::Null));
            merge_tables(old, value, &|_| depth - 1)?
        } else {
            value
        };
        entries.push([key, value]);
    }
    Ok(later.with_value(NodeValue::Table(entries)))
}

/// One spelling for the keys that mean the same. A key of one character is a sign, whose case matters.
fn same_form(key: &str) -> String {
    match key {
        "colors" => "colours".into(),
        "sign" => "signs".into(),
        _ if key.len() == 1 => key.into(),
        _ => key.to_lowercase(),
    }
}
