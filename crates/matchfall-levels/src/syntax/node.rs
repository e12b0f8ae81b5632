//! Parses TOML and JSON into one kind of tree, in which every value knows its position in the text.

use std::ops::Range;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use matchfall::internal::{error_at, quote};
use matchfall::text::ReadError;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::syntax::nesting::{MAX_DEPTH, too_deep_in_json, too_deep_in_toml};

/// A value, with its position for error messages.
#[derive(Clone)]
pub struct Node<'a> {
    /// The whole document.
    text: &'a str,
    span: Range<usize>,
    pub value: NodeValue<'a>,
}

#[derive(Clone)]
pub enum NodeValue<'a> {
    String(String),
    /// An integer that is not negative.
    Integer(u64),
    Boolean(bool),
    List(Vec<Node<'a>>),
    /// Pairs of a key and a value. Each key is a string.
    Table(Vec<[Node<'a>; 2]>),
    /// JSON's `null`, which means the same as leaving the key out.
    Null,
    /// A value that no key accepts, such as a date, a fraction or a negative number.
    Other,
}

impl<'a> Node<'a> {
    /// Parses JSON if the text starts with `{` or with a JSON comment, and otherwise TOML.
    pub fn parse(text: &'a str) -> Result<Self, ReadError> {
        let is_json = text.trim_start().starts_with(['{', '/']);
        if let Some(offset) = if is_json { too_deep_in_json(text) } else { too_deep_in_toml(text) } {
            let message = format!("lists and tables are nested past the limit of {MAX_DEPTH} levels");
            return Err(error_at(text, offset, message));
        }
        if is_json { Self::parse_json(text) } else { Self::parse_toml(text) }
    }

    fn parse_json(text: &'a str) -> Result<Self, ReadError> {
        let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default());
        let parsed = parsed.map_err(|error| {
            syntax_error(text, error.range().start, "JSON", &error.kind().to_string().to_lowercase())
        })?;
        Ok(match parsed.value {
            Some(value) => Self::from_json(text, value),
            None => Self { text, span: 0..0, value: NodeValue::Table(Vec::new()) },
        })
    }

    fn parse_toml(text: &'a str) -> Result<Self, ReadError> {
        let table = DeTable::parse(text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let (before, after) = text.split_at_checked(start).unwrap_or_default();
            // For `refill = none`, the parser's own message suggests `nan`, which does not help.
            let is_bare_word =
                before.trim_end_matches(' ').ends_with('=') && after.starts_with(char::is_alphabetic);
            let is_digit = |character: char| character.is_ascii_digit();
            let is_grouped_number = before.ends_with(is_digit)
                && after.strip_prefix(',').is_some_and(|rest| rest.starts_with(is_digit));
            let message = if is_bare_word {
                "expected true, false, a number, or a string in quotation marks"
            } else if is_grouped_number {
                "write a number with no separators, as in 5000"
            } else {
                error.message()
            };
            syntax_error(text, start, "TOML", message)
        })?;
        Ok(Self::from_toml(text, Spanned::new(0..0, DeValue::Table(table.into_inner()))))
    }

    fn from_json(text: &'a str, json: ast::Value) -> Self {
        let span = json.start()..json.end();
        let value = match json {
            ast::Value::StringLit(string) => NodeValue::String(string.value.into()),
            ast::Value::NumberLit(number) => parse_integer(number.value, 10),
            ast::Value::BooleanLit(boolean) => NodeValue::Boolean(boolean.value),
            ast::Value::NullKeyword(_) => NodeValue::Null,
            ast::Value::Array(list) => {
                NodeValue::List(list.elements.into_iter().map(|item| Self::from_json(text, item)).collect())
            }
            ast::Value::Object(object) => {
                let entry = |entry: ast::ObjectProp| {
                    let span = entry.name.start()..entry.name.end();
                    [
                        Self { text, span, value: NodeValue::String(entry.name.into_string()) },
                        Self::from_json(text, entry.value),
                    ]
                };
                NodeValue::Table(object.properties.into_iter().map(entry).collect())
            }
        };
        Self { text, span, value }
    }

    fn from_toml(text: &'a str, toml: Spanned<DeValue>) -> Self {
        let span = toml.span();
        let value = match toml.into_inner() {
            DeValue::String(string) => NodeValue::String(string.into()),
            DeValue::Integer(number) => parse_integer(number.as_str(), number.radix()),
            DeValue::Float(number) => parse_integer(number.as_str(), 10),
            DeValue::Boolean(boolean) => NodeValue::Boolean(boolean),
            DeValue::Datetime(_) => NodeValue::Other,
            DeValue::Array(list) => {
                NodeValue::List(list.into_iter().map(|item| Self::from_toml(text, item)).collect())
            }
            DeValue::Table(table) => {
                let entries = table.into_iter().map(|(key, value)| {
                    [
                        Self { text, span: key.span(), value: NodeValue::String(key.into_inner().into()) },
                        Self::from_toml(text, value),
                    ]
                });
                NodeValue::Table(entries.collect())
            }
        };
        Self { text, span, value }
    }

    /// Another value at this value's position.
    pub fn with_value(&self, value: NodeValue<'a>) -> Self {
        Self { text: self.text, span: self.span.clone(), value }
    }

    /// The pairs of a table, or nothing if the value is not a table.
    pub fn entries(&self) -> &[[Self; 2]] {
        if let NodeValue::Table(entries) = &self.value { entries } else { &[] }
    }

    /// The items of a list. Any other value counts as a list of one item.
    pub fn items(&self) -> &[Self] {
        if let NodeValue::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    /// Where the value starts in the document.
    pub fn offset(&self) -> usize {
        self.span.start
    }

    pub fn is_table(&self) -> bool {
        matches!(self.value, NodeValue::Table(_))
    }

    /// The value exactly as it is written in the document.
    pub fn source(&self) -> &'a str {
        self.text.get(self.span.clone()).unwrap_or_default()
    }

    /// The value as a string. It is empty if the value is not a string.
    pub fn as_str(&self) -> &str {
        if let NodeValue::String(text) = &self.value { text } else { "" }
    }

    /// The value as an integer. A number in quotation marks is accepted too, because spreadsheets export numbers that
    /// way.
    pub fn as_integer(&self) -> Option<u64> {
        if let NodeValue::Integer(number) = self.value {
            Some(number)
        } else {
            self.as_str().trim().parse().ok()
        }
    }

    /// An error at the start of this value.
    pub fn error(&self, message: String) -> ReadError {
        error_at(self.text, self.span.start, message)
    }

    /// An error of the form "found X, expected Y".
    pub fn expected(&self, what: &str) -> ReadError {
        let found = match self.value {
            NodeValue::List(_) => "a list".to_owned(),
            NodeValue::Table(_) => "a table".to_owned(),
            _ => quote(self.source()),
        };
        self.error(format!("found {found}, expected {what}"))
    }

    /// An error at the character with this index in a string value. The document may write characters as escapes, so
    /// this walks through the source to find the position.
    pub fn error_within(&self, index: usize, message: String) -> ReadError {
        let source = self.source();
        let rest = ["\"\"\"\n", "'''\n", "\"\"\"", "'''", "\"", "'"]
            .iter()
            .find_map(|quotes| source.strip_prefix(quotes));
        let mut rest = rest.unwrap_or(source);
        let has_escapes = !source.starts_with('\'');
        for character in self.as_str().chars().take(index) {
            let length = match rest.as_bytes() {
                [b'\\', b'u', ..] if has_escapes => 6 * character.len_utf16(),
                [b'\\', b'U', ..] if has_escapes => 10,
                [b'\\', b'x', ..] if has_escapes => 4,
                [b'\\', ..] if has_escapes => 2,
                _ => character.len_utf8(),
            };
            rest = rest.get(length..).unwrap_or_default();
            // In TOML, a backslash at the end of a line joins it to the next word.
            while let Some(joined) =
                rest.strip_prefix('\\').filter(|after| has_escapes && after.starts_with(char::is_whitespace))
            {
                rest = joined.trim_start();
            }
        }
        error_at(self.text, self.span.start + source.len() - rest.len(), message)
    }
}

/// Parses an integer. It accepts `20.0`, because spreadsheets export 20 that way.
fn parse_integer<'a>(digits: &str, radix: u32) -> NodeValue<'a> {
    let digits = digits
        .split_once('.')
        .filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'))
        .map_or(digits, |(integer, _)| integer);
    u64::from_str_radix(digits, radix).map_or(NodeValue::Other, NodeValue::Integer)
}

fn syntax_error(text: &str, offset: usize, format: &str, message: &str) -> ReadError {
    let message = message.replace(char::is_control, " ");
    error_at(text, offset, format!("the {format} cannot be read: {}", message.trim()))
}
