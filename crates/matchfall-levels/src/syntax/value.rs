//! Converts between parsed nodes and values that are kept without their text, and writes such values as TOML.

use std::fmt::Write;

use serde_json::{Map, Value};

use crate::syntax::node::{Node, NodeValue};

impl Node<'_> {
    /// The value without its position. TOML has no null, so nulls are left out, and a date becomes a string.
    pub fn to_value(&self) -> Value {
        let is_present = |node: &Node| !matches!(node.value, NodeValue::Null);
        match &self.value {
            NodeValue::String(text) => text.as_str().into(),
            &NodeValue::Integer(number) if i64::try_from(number).is_ok() => number.into(),
            &NodeValue::Boolean(boolean) => boolean.into(),
            NodeValue::List(items) => {
                items.iter().filter(|item| is_present(item)).map(Node::to_value).collect()
            }
            NodeValue::Table(entries) => {
                let entries = entries.iter().filter(|[_, value]| is_present(value));
                entries.map(|[key, value]| (key.as_str(), value.to_value())).collect()
            }
            NodeValue::Null => Value::Null,
            NodeValue::Integer(_) | NodeValue::Other => {
                let digits = self.source().replace('_', "");
                match (digits.parse::<i64>(), digits.parse::<f64>()) {
                    (Ok(number), _) => number.into(),
                    // The readers take `2.0` for 2, so a whole number must be kept as one.
                    (_, Ok(number)) if number.fract() == 0.0 && number.abs() < 1e15 => (number as i64).into(),
                    (_, Ok(number)) if number.fract() != 0.0 && number.is_finite() => number.into(),
                    _ => self.source().into(),
                }
            }
        }
    }

    /// The nodes of a value, which all have this node's position.
    pub fn with_nodes_of(&self, value: &Value) -> Self {
        self.with_value(match value {
            Value::Null => NodeValue::Null,
            &Value::Bool(boolean) => NodeValue::Boolean(boolean),
            Value::Number(number) => number.as_u64().map_or(NodeValue::Other, NodeValue::Integer),
            Value::String(text) => NodeValue::String(text.clone()),
            Value::Array(items) => {
                NodeValue::List(items.iter().map(|item| self.with_nodes_of(item)).collect())
            }
            Value::Object(entries) => {
                let entry = |(key, value): (&String, _)| {
                    [self.with_value(NodeValue::String(key.clone())), self.with_nodes_of(value)]
                };
                NodeValue::Table(entries.iter().map(entry).collect())
            }
        })
    }
}

/// A value as TOML on one line.
pub fn inline_toml(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(inline_toml)).join(", ")),
        Value::Object(entries) if entries.is_empty() => "{}".into(),
        Value::Object(entries) => {
            let entries =
                entries.iter().map(|(key, value)| format!("{} = {}", toml_key(key), inline_toml(value)));
            format!("{{ {} }}", Vec::from_iter(entries).join(", "))
        }
        // These values are the same in JSON and in TOML, except that JSON leaves a few control characters unescaped.
        _ => value.to_string().chars().fold(String::new(), |mut text, character| {
            if character.is_control() {
                _ = write!(text, "\\u{:04x}", u32::from(character));
            } else {
                text.push(character);
            }
            text
        }),
    }
}

/// A key, in quotation marks if TOML needs them.
pub fn toml_key(key: &str) -> String {
    let is_bare =
        !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if is_bare { key.to_owned() } else { inline_toml(&key.into()) }
}

/// The lines of a table, with one for each key.
pub fn toml_lines(entries: &Map<String, Value>) -> String {
    entries.iter().map(|(key, value)| format!("{} = {}\n", toml_key(key), inline_toml(value))).collect()
}
