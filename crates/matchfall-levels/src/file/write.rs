//! A level as TOML and as JSON.

use std::fmt;

use serde::ser::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::VERSION;
use crate::{Goal, Layer, Level};

/// Goals under the level file's keys, each with a value.
pub fn goals_json(goals: impl Iterator<Item = (Goal, Value)>) -> Value {
    let mut json = json!({});
    for (goal, value) in goals {
        *match goal {
            Goal::Collect(colour) => &mut json[goal.key()][colour.to_string()],
            _ => &mut json[goal.key()],
        } = value;
    }
    json
}

impl Level {
    /// The keys in the order of the file, without those that say nothing.
    fn entries(&self) -> Vec<(&'static str, Value)> {
        let weights = self.weights().filter(|&(_, weight)| weight != 1);
        let weights: Map<_, _> =
            weights.map(|(colour, weight)| (colour.to_string(), weight.into())).collect();
        let mut entries = vec![("version", json!(VERSION))];
        entries.extend((!self.name.is_empty()).then(|| ("name", json!(self.name))));
        entries.push(("colours", json!(self.rules.colours)));
        entries.extend((!weights.is_empty()).then(|| ("weights", weights.into())));
        entries.extend(self.rules.moves.map(|moves| ("moves", json!(moves))));
        entries.extend([
            ("refill", json!(self.rules.refill)),
            ("specials", json!(self.rules.specials)),
            ("swaps", json!(self.rules.swaps)),
        ]);
        for layer in Layer::ALL {
            if layer == Layer::Board || self.board.cells().any(|(_, cell)| cell.sign(layer) != '.') {
                entries.push((layer.key(), json!(self.board.layer(layer))));
            }
        }
        let asked = |(goal, amount)| {
            (goal, if matches!(goal, Goal::Jelly | Goal::Clear) { json!(true) } else { json!(amount) })
        };
        entries.push(("goals", goals_json(self.goals().map(asked))));
        entries
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.entries())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries().iter().try_for_each(|(key, value)| match value {
            Value::Object(goals) if *key == "goals" => {
                writeln!(formatter, "\n[goals]")?;
                goals.iter().try_for_each(|(goal, value)| writeln!(formatter, "{goal} = {}", toml(value)))
            }
            _ => writeln!(formatter, "{key} = {}", toml(value)),
        })
    }
}

fn toml(value: &Value) -> String {
    match value {
        Value::Array(rows) => {
            let rows: Vec<_> = rows.iter().filter_map(Value::as_str).collect();
            format!("\"\"\"\n{}\n\"\"\"", rows.join("\n"))
        }
        Value::Object(table) => {
            let entries: Vec<_> = table.iter().map(|(key, value)| format!("{key} = {value}")).collect();
            format!("{{ {} }}", entries.join(", "))
        }
        // A JSON string is a TOML one, once the few control characters that JSON lets through are escaped.
        _ => value
            .to_string()
            .chars()
            .map(|each| if each.is_control() { format!("\\u{:04x}", u32::from(each)) } else { each.into() })
            .collect(),
    }
}
