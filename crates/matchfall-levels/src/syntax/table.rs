//! Reads typed values from the tables of a parsed file, with errors that point at the key or the value.

use std::ops::RangeInclusive;

use matchfall::internal::quote;
use matchfall::text::ReadError;

use crate::model::colour::Colour;
use crate::syntax::node::{Node, NodeValue};

/// A table in which every key is known and appears only once.
pub struct KeyTable<'n, 'a>(&'n [[Node<'a>; 2]]);

impl<'n, 'a> KeyTable<'n, 'a> {
    /// Checks the keys of a table. For an unknown key, `advise` may return advice, such as where the key belongs.
    /// Otherwise the error suggests the most similar known key.
    pub fn new<'s>(
        node: &'n Node<'a>,
        known: &[&str],
        advise: impl Fn(&str) -> Option<&'s str>,
    ) -> Result<Self, ReadError> {
        let NodeValue::Table(entries) = &node.value else { return Err(node.expected("a table of keys")) };
        for (index, [key, _]) in entries.iter().enumerate() {
            let name = key.as_str();
            if !known.contains(&name) {
                let advice = advise(name).map_or_else(|| suggest_key(name, known), str::to_owned);
                return Err(key.error(format!("found the unknown key {}; {advice}", quote(name))));
            }
            let is_same =
                |other: &str| other.replace("colors", "colours") == name.replace("colors", "colours");
            if let Some([first, _]) = entries[..index].iter().find(|[other, _]| is_same(other.as_str())) {
                return Err(key.error(format!(
                    "found {} after {}, expected only one of them",
                    quote(name),
                    quote(first.as_str())
                )));
            }
        }
        Ok(Self(entries))
    }

    /// Like [`KeyTable::new`], with no advice of its own.
    pub fn of(node: &'n Node<'a>, known: &[&str]) -> Result<Self, ReadError> {
        Self::new(node, known, |_| None)
    }

    /// A table whose keys are checked elsewhere.
    pub fn unchecked(node: &'n Node<'a>) -> Self {
        Self(node.entries())
    }

    /// The value of a key, or `None` if the key is absent or its value is null.
    pub fn get(&self, name: &str) -> Option<&'n Node<'a>> {
        self.0
            .iter()
            .find(|[key, value]| key.as_str() == name && !matches!(value.value, NodeValue::Null))
            .map(|[_, value]| value)
    }

    pub fn integer(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, ReadError> {
        self.get(name).map(|node| read_integer(node, name, range)).transpose()
    }

    pub fn boolean(&self, name: &str) -> Result<Option<bool>, ReadError> {
        let Some(node) = self.get(name) else { return Ok(None) };
        match node.value {
            NodeValue::Boolean(boolean) => Ok(Some(boolean)),
            _ => Err(node.expected(&format!("true or false for `{name}`"))),
        }
    }

    /// Reads a string that must be one of the words in `choices`, in any case, and returns that word's value.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, ReadError> {
        self.get(name).map(|node| read_choice(node, name, choices)).transpose()
    }
}

/// Reads one of the words in `choices`. `name` is the key to name in an error.
pub fn read_choice<T: Copy>(node: &Node, name: &str, choices: &[(&str, T)]) -> Result<T, ReadError> {
    for &(word, value) in choices {
        if word.eq_ignore_ascii_case(node.as_str().trim()) {
            return Ok(value);
        }
    }
    let words: Vec<_> = choices.iter().map(|(word, _)| format!("\"{word}\"")).collect();
    Err(node.expected(&format!("{} for `{name}`", words.join(" or "))))
}

/// Advice that names the known key that `name` is probably a slip for, or else lists the known keys.
pub fn suggest_key(name: &str, known: &[&str]) -> String {
    let name: String = name.to_lowercase().chars().take(40).collect();
    let distance = |key: &&str| strsim::osa_distance(&name, key);
    let is_near = |key: &&str| distance(key) <= key.len() / 3 || name.contains(key.trim_end_matches('s'));
    match known.iter().copied().filter(is_near).min_by_key(distance) {
        Some(key) => format!("the nearest known one is `{key}`"),
        None => format!("the known ones are `{}`", known.join("`, `")),
    }
}

/// Reads an integer in a range. `name` is the key to name in an error.
pub fn read_integer(node: &Node, name: &str, range: RangeInclusive<u64>) -> Result<u64, ReadError> {
    match node.as_integer() {
        Some(number) if range.contains(&number) => Ok(number),
        _ => Err(node.expected(&format!(
            "a whole number from {} to {} for `{name}`",
            range.start(),
            range.end()
        ))),
    }
}

/// Reads a table such as `{ A = 2 }`. Its keys must be among the first `colours` colours, and `range` gives the values
/// that each colour may have.
pub fn read_by_colour(
    node: &Node,
    name: &str,
    colours: usize,
    range: impl Fn(Colour) -> RangeInclusive<u64>,
) -> Result<Vec<(Colour, u64)>, ReadError> {
    let NodeValue::Table(entries) = &node.value else {
        return Err(node.expected(&format!("a table such as {{ A = 2 }} for `{name}`")));
    };
    let mut values = Vec::new();
    for [key, value] in entries {
        let colour = key.as_str().parse().ok().and_then(Colour::from_extended_letter);
        let Some(colour) = colour.filter(|colour| colour.index() < colours) else {
            let last = Colour(colours as u8 - 1);
            return Err(key.expected(&format!("a colour from A to {last} in `{name}`")));
        };
        if values.iter().any(|&(other, _)| other == colour) {
            return Err(key.error(format!("found the colour {colour} a second time")));
        }
        values.push((colour, read_integer(value, name, range(colour))?));
    }
    Ok(values)
}

/// Reads the version, which must be from 1 to `latest`. Call this before checking the keys, because a later version may
/// have keys that this release does not know. `format` names the kind of file in the error.
pub fn read_version(root: &Node, format: &str, latest: u64) -> Result<Option<u64>, ReadError> {
    let Some(node) = KeyTable::unchecked(root).get("version") else { return Ok(None) };
    match node.as_integer() {
        Some(version) if (1..=latest).contains(&version) => Ok(Some(version)),
        _ if latest == 1 => {
            Err(node.expected(&format!("version 1, the only one of {format} that this matchfall reads")))
        }
        _ => {
            Err(node
                .expected(&format!("version 1 or {latest}, the ones of {format} that this matchfall reads")))
        }
    }
}
