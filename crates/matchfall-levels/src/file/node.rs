//! TOML and JSON as one tree, in which every value knows its place in the text.

use std::ops::Range;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use matchfall::internal::{error_at, quote};
use matchfall::text::ReadError;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub struct Node<'a> {
    text: &'a str,
    span: Range<usize>,
    pub value: Value<'a>,
}

pub enum Value<'a> {
    Text(String),
    /// A whole number from 0 up.
    Whole(u64),
    Flag(bool),
    List(Vec<Node<'a>>),
    /// Each key is a text.
    Table(Vec<[Node<'a>; 2]>),
    /// JSON's way to leave a key out.
    Null,
    Other,
}

impl<'a> Node<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ReadError> {
        let fault = |offset, kind, message: &str| {
            let message: String = message.replace(char::is_control, " ");
            error_at(text, offset, format!("the {kind} cannot be read: {}", message.trim()))
        };
        if text.trim_start().starts_with(['{', '/']) {
            let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default());
            let parsed = parsed.map_err(|error| {
                fault(error.range().start, "JSON", &error.kind().to_string().to_lowercase())
            })?;
            return Ok(parsed
                .value
                .map_or(Self { text, span: 0..0, value: Value::Table(Vec::new()) }, |value| {
                    Self::of_json(text, value)
                }));
        }
        let table = DeTable::parse(text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let (before, after) = text.split_at_checked(start).unwrap_or_default();
            // The parser takes `none` for a misspelt `nan`.
            let is_bare_word =
                before.trim_end_matches(' ').ends_with('=') && after.starts_with(char::is_alphabetic);
            fault(
                start,
                "TOML",
                if is_bare_word {
                    "expected true, false, a number, or a text in quotation marks"
                } else {
                    error.message()
                },
            )
        })?;
        Ok(Self::of_toml(text, Spanned::new(0..0, DeValue::Table(table.into_inner()))))
    }

    fn of_json(text: &'a str, json: ast::Value) -> Self {
        let span = json.start()..json.end();
        let value = match json {
            ast::Value::StringLit(string) => Value::Text(string.value.into()),
            ast::Value::NumberLit(number) => whole(number.value, 10),
            ast::Value::BooleanLit(flag) => Value::Flag(flag.value),
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::Array(list) => {
                Value::List(list.elements.into_iter().map(|item| Self::of_json(text, item)).collect())
            }
            ast::Value::Object(object) => {
                let entry = |entry: ast::ObjectProp| {
                    let span = entry.name.start()..entry.name.end();
                    [
                        Self { text, span, value: Value::Text(entry.name.into_string()) },
                        Self::of_json(text, entry.value),
                    ]
                };
                Value::Table(object.properties.into_iter().map(entry).collect())
            }
        };
        Self { text, span, value }
    }

    fn of_toml(text: &'a str, toml: Spanned<DeValue>) -> Self {
        let span = toml.span();
        let value = match toml.into_inner() {
            DeValue::String(string) => Value::Text(string.into()),
            DeValue::Integer(number) => whole(number.as_str(), number.radix()),
            DeValue::Float(number) => whole(number.as_str(), 10),
            DeValue::Boolean(flag) => Value::Flag(flag),
            DeValue::Datetime(_) => Value::Other,
            DeValue::Array(list) => {
                Value::List(list.into_iter().map(|item| Self::of_toml(text, item)).collect())
            }
            DeValue::Table(table) => {
                let entries = table.into_iter().map(|(key, value)| {
                    [
                        Self { text, span: key.span(), value: Value::Text(key.into_inner().into()) },
                        Self::of_toml(text, value),
                    ]
                });
                Value::Table(entries.collect())
            }
        };
        Self { text, span, value }
    }

    /// As it is written.
    pub fn source(&self) -> &'a str {
        self.text.get(self.span.clone()).unwrap_or_default()
    }

    /// Empty if it is no text.
    pub fn as_text(&self) -> &str {
        if let Value::Text(text) = &self.value { text } else { "" }
    }

    /// Also that of a numeral in quotation marks, as spreadsheets export them.
    pub fn as_whole(&self) -> Option<u64> {
        if let Value::Whole(number) = self.value { Some(number) } else { self.as_text().trim().parse().ok() }
    }

    pub fn error(&self, message: String) -> ReadError {
        error_at(self.text, self.span.start, message)
    }

    pub fn expected(&self, what: &str) -> ReadError {
        let found = match self.value {
            Value::List(_) => "a list".to_owned(),
            Value::Table(_) => "a table".to_owned(),
            _ => quote(self.source()),
        };
        self.error(format!("found {found}, expected {what}"))
    }

    /// An error at one character of a text, which the source may have written as an escape.
    pub fn error_within(&self, index: usize, message: String) -> ReadError {
        let source = self.source();
        let rest = ["\"\"\"\n", "'''\n", "\"\"\"", "'''", "\"", "'"]
            .iter()
            .find_map(|quotes| source.strip_prefix(quotes));
        let (mut rest, has_escapes) = (rest.unwrap_or(source), !source.starts_with('\''));
        for character in self.as_text().chars().take(index) {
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

/// Spreadsheets export 20 as `20.0`.
fn whole<'a>(digits: &str, radix: u32) -> Value<'a> {
    let digits = digits
        .split_once('.')
        .filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'))
        .map_or(digits, |(whole, _)| whole);
    u64::from_str_radix(digits, radix).map_or(Value::Other, Value::Whole)
}
