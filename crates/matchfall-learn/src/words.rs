//! Helpers for formatting text that users read.

use std::borrow::Cow;
use std::fmt::Display;

pub use matchfall::internal::count;

/// Joins items as an English list: `a`, `a and b`, `a, b and c`. The `conjunction` comes before the last item.
pub fn join_list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Limits a string to `max_chars` characters. A string that was too long ends with an ellipsis.
pub fn shortened(text: &str, max_chars: usize) -> Cow<'_, str> {
    match text.chars().nth(max_chars) {
        Some(_) => text.chars().take(max_chars.saturating_sub(1)).chain(['…']).collect(),
        None => text.into(),
    }
}

/// Writes `prefix` and then `json`. A grid of integers gets one line per row, with its columns aligned. Any other
/// JSON is copied unchanged.
pub fn format_json(prefix: &str, json: &str) -> String {
    let Ok(rows) = serde_json::from_str::<Vec<Vec<i64>>>(json) else { return format!("{prefix}{json}") };
    let width = rows.iter().flatten().map(|cell| cell.to_string().len()).max().unwrap_or(0);
    let format_row = |row: &Vec<i64>| {
        format!("[{}]", row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(", "))
    };
    let separator = format!(",\n{:1$}", "", prefix.chars().count() + 1);
    format!("{prefix}[{}]", rows.iter().map(format_row).collect::<Vec<_>>().join(&separator))
}
