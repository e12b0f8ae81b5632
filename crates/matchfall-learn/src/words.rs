//! Small pieces of sentences.

use std::borrow::Cow;
use std::fmt::Display;

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`, with `joint` for the last word between.
pub fn series(items: impl IntoIterator<Item: Display>, joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joint} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A text of at most `most` characters, with an ellipsis where it was cut.
pub fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => text.into(),
    }
}

/// `start` and then some JSON. The rows of a grid go under each other, with their cells in line.
pub fn laid_out(start: &str, json: &str) -> String {
    let Ok(rows) = serde_json::from_str::<Vec<Vec<i64>>>(json) else { return format!("{start}{json}") };
    let width = rows.iter().flatten().map(|cell| cell.to_string().len()).max().unwrap_or(0);
    let row = |row: &Vec<i64>| {
        format!("[{}]", row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(", "))
    };
    let between = format!(",\n{:1$}", "", start.chars().count() + 1);
    format!("{start}[{}]", rows.iter().map(row).collect::<Vec<_>>().join(&between))
}
