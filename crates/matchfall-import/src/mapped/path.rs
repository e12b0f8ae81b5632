//! Finds values in a file's tree by paths such as `ScoreRule.Star1Score` or `goals.*.0`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use matchfall::internal::quote;

use crate::data::{Data, Node};
use crate::mapped::map::{Condition, Number};
use crate::numbers::parse_integer;
use crate::text::short_list;

/// The characters at which an index or `*` splits a string.
const PART_SEPARATORS: [char; 8] = [' ', '\t', '\n', ',', ';', '/', ':', '|'];

const MAX_LISTED_KEYS: usize = 12;

/// How much of a node the map has used.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Use {
    /// A path went into the node.
    Entered,
    /// The whole node was read, or is ignored on purpose.
    Read,
}

/// The lists, tables and strings of one file that the map has used. Each entry keeps its node alive, so that no other
/// node gets the same address.
#[derive(Default)]
pub struct Usage(RefCell<HashMap<*const Data, (Node, Use)>>);

impl Usage {
    pub fn of(&self, node: &Node) -> Option<Use> {
        self.0.borrow().get(&Rc::as_ptr(node)).map(|&(_, usage)| usage)
    }

    fn mark(&self, node: &Node, usage: Use) {
        if self.of(node) < Some(usage) {
            self.0.borrow_mut().insert(Rc::as_ptr(node), (node.clone(), usage));
        }
    }
}

/// A node, and how it was reached. Paths start here.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub node: Node,
    /// The node's key in its table, or its index in its list.
    pub key: Rc<str>,
    parent: Option<Rc<Cursor<'a>>>,
    /// The level's number in the whole import, from 1. It is set only for a level.
    number: Option<usize>,
    /// The file's name without its extension.
    file: &'a str,
    usage: &'a Usage,
}

impl<'a> Cursor<'a> {
    pub fn root(node: Node, file: &'a str, usage: &'a Usage) -> Self {
        usage.mark(&node, Use::Entered);
        Self { node, key: file.into(), parent: None, number: None, file, usage }
    }

    /// Makes this the record of a level. A key that it lacks is then looked for in the tables around it.
    pub fn into_level(self, number: usize) -> Self {
        Self { number: Some(number), ..self }
    }

    /// A string that is a part of this node, such as one code of a row.
    pub fn part(&self, text: &str) -> Self {
        Self { node: Data::text(text), parent: None, number: None, ..self.clone() }
    }

    /// The path from the top of the file, for a message.
    pub fn path(&self) -> String {
        match &self.parent {
            None => String::new(),
            Some(parent) if parent.parent.is_none() => self.key.to_string(),
            Some(parent) => format!("{}.{}", parent.path(), self.key),
        }
    }

    /// The items of a list, the values of a table, or the parts of a string.
    pub fn children(&self) -> Vec<Self> {
        self.select("*")
    }

    fn select(&self, segment: &str) -> Vec<Self> {
        let parent = Rc::new(self.clone());
        let child = |key: &str, node: &Node| {
            self.usage.mark(node, Use::Entered);
            Self { node: node.clone(), key: key.into(), parent: Some(parent.clone()), number: None, ..*self }
        };
        let pick = |items: &[Node]| {
            let indexes = match segment.parse::<usize>() {
                Ok(index) => index..items.len().min(index.saturating_add(1)),
                Err(_) => 0..if segment == "*" { items.len() } else { 0 },
            };
            indexes.map(|index| child(&index.to_string(), &items[index])).collect()
        };
        match &*self.node {
            Data::Null => Vec::new(),
            Data::List(items) => pick(items),
            Data::Text(text) => {
                self.usage.mark(&self.node, Use::Read);
                pick(&Vec::from_iter(
                    text.split(PART_SEPARATORS).filter(|part| !part.is_empty()).map(Data::text),
                ))
            }
            Data::Table(entries) => {
                let has_exact_key = entries.iter().any(|(key, _)| key == segment);
                let matches = |key: &str| {
                    key == segment || segment == "*" || !has_exact_key && key.eq_ignore_ascii_case(segment)
                };
                entries.iter().filter(|(key, _)| matches(key)).map(|(key, node)| child(key, node)).collect()
            }
        }
    }

    /// Every node at a path. A null counts as absent.
    pub fn find(&self, path: &str) -> Vec<Self> {
        let mut segments = path.split('.').filter(|segment| !segment.is_empty());
        let mut found = match segments.next() {
            None => vec![self.clone()],
            Some("@key") => vec![self.part(&self.key)],
            Some("@place") => Vec::from_iter(
                self.key.parse::<usize>().map(|index| self.part(&index.saturating_add(1).to_string())),
            ),
            Some("@file") => vec![self.part(self.file)],
            Some("@number") => Vec::from_iter(
                self.level().and_then(|level| level.number).map(|number| self.part(&number.to_string())),
            ),
            Some("@level") => Vec::from_iter(self.level().cloned()),
            Some(first) => {
                let is_table =
                    |cursor: &&Self| self.number.is_some() && matches!(*cursor.node, Data::Table(_));
                let mut candidates = std::iter::once(self)
                    .chain(self.ancestors().filter(is_table))
                    .map(|cursor| cursor.select(first));
                candidates.find(|found| !found.is_empty()).unwrap_or_default()
            }
        };
        for segment in segments {
            found = found.iter().flat_map(|cursor| cursor.select(segment)).collect();
        }
        found
    }

    fn ancestors(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(self.parent.as_deref(), |cursor| cursor.parent.as_deref())
    }

    fn level(&self) -> Option<&Self> {
        std::iter::once(self).chain(self.ancestors()).find(|cursor| cursor.number.is_some())
    }

    /// The records at a path. A list stands for its items, unless the path already ends in `*`.
    pub fn items(&self, path: &str) -> Vec<Self> {
        let expand = |cursor: Self| match *cursor.node {
            Data::List(_) if !path.ends_with('*') => cursor.children(),
            _ => vec![cursor],
        };
        self.find(path).into_iter().flat_map(expand).filter(|cursor| !cursor.node.is_empty()).collect()
    }

    pub fn mark_read(&self) {
        self.usage.mark(&self.node, Use::Read);
    }

    /// The node as a string. A null is the string `null`.
    pub fn as_code(&self) -> Result<&str, String> {
        self.mark_read();
        match &*self.node {
            Data::Text(text) => Ok(text),
            Data::Null => Ok("null"),
            Data::List(_) => Err("found a list, expected one value".into()),
            Data::Table(entries) => {
                let keys = short_list(entries.iter().map(|(key, _)| quote(key))).unwrap_or_default();
                Err(format!("found a table with the keys {keys}, expected one value"))
            }
        }
    }

    /// The strings at a path, without the empty ones.
    pub fn texts(&self, path: &str) -> Result<Vec<String>, String> {
        let text = |cursor: &Self| {
            Ok(cursor.as_code().map_err(|message| format!("{}: {message}", quote(path)))?.trim().to_owned())
        };
        self.items(path).iter().map(text).collect()
    }

    /// The one string at a path, if there is any.
    pub fn text(&self, path: &str) -> Result<Option<String>, String> {
        let mut texts = self.texts(path)?;
        if texts.len() > 1 {
            return Err(format!("found {} values at {}, expected one", texts.len(), quote(path)));
        }
        Ok(texts.pop())
    }

    /// A clause that lists the keys of a table, for the message about a path that is not there.
    pub fn list_keys(&self) -> String {
        let Data::Table(entries) = &*self.node else { return String::new() };
        let keys = Vec::from_iter(entries.iter().take(MAX_LISTED_KEYS).map(|(key, _)| quote(key)));
        format!(
            "; the keys there {} {}",
            if keys.len() < entries.len() { "include" } else { "are" },
            keys.join(", ")
        )
    }

    pub fn required_text(&self, path: &str) -> Result<String, String> {
        self.text(path)?.ok_or_else(|| format!("found no value at {}{}", quote(path), self.list_keys()))
    }

    pub fn numbers(&self, number: &Number) -> Result<Vec<u64>, String> {
        match number {
            Number::Fixed(number) => Ok(vec![*number]),
            Number::Path(path) => self.texts(path)?.iter().map(|text| read_number(text, path)).collect(),
        }
    }

    pub fn required_number(&self, number: &Number) -> Result<u64, String> {
        match number {
            Number::Fixed(number) => Ok(*number),
            Number::Path(path) => read_number(&self.required_text(path)?, path),
        }
    }

    /// Replaces each `{path}` in a template with its value.
    pub fn fill(&self, template: &str) -> Result<String, String> {
        let mut text = String::new();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once('{')
            && let Some((path, after)) = after.split_once('}')
        {
            text += before;
            text += &self.required_text(path)?;
            rest = after;
        }
        Ok(text + rest)
    }

    /// The first part of a condition that does not hold, as a message.
    pub fn failed_part(&self, condition: &Condition) -> Result<Option<String>, String> {
        for (path, expected) in condition {
            let (found, expected) = (self.text(path)?.unwrap_or_default(), expected.to_text());
            if !found.eq_ignore_ascii_case(&expected) {
                return Ok(Some(format!(
                    "found {} at {}, expected {}",
                    quote(&found),
                    quote(path),
                    quote(&expected)
                )));
            }
        }
        Ok(None)
    }
}

fn read_number(text: &str, path: &str) -> Result<u64, String> {
    parse_integer(text)
        .ok_or_else(|| format!("found {} at {}, expected a whole number", quote(text), quote(path)))
}
