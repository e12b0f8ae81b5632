//! Parses a game's file into one kind of tree, whatever its format.

mod json;
mod keyed;
mod table;
mod tree_builder;
mod xml;
mod yaml;

use std::path::Path;
use std::rc::Rc;

use matchfall::text::ReadError;
use serde::Deserialize;

pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The key under which keyed text, and CSV with no headings, keep their rows.
pub const ROWS_KEY: &str = "rows";

/// Nodes are shared, because YAML may use one in several places.
pub type Node = Rc<Data>;

/// Numbers and booleans are kept as they are written, since a code such as `007` is not the number 7.
#[derive(Debug, PartialEq)]
pub enum Data {
    Null,
    Text(String),
    List(Vec<Node>),
    /// Entries in the order of the file. In XML, several may have the same key.
    Table(Vec<(String, Node)>),
}

impl Data {
    pub fn text(text: impl Into<String>) -> Node {
        Rc::new(Self::Text(text.into()))
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Text(text) => text.trim().is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Table(entries) => entries.is_empty(),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Json,
    Xml,
    Yaml,
    Csv,
    /// Keyed lines and rows of codes.
    Text,
}

/// What a map says about the syntax of CSV and keyed text.
#[derive(Default)]
pub struct Syntax<'a> {
    pub separator: Option<u8>,
    /// The names of the fields of a CSV file that has no headings.
    pub fields: &'a [String],
    /// Whether a CSV file is one grid, with no headings.
    pub is_grid: bool,
    /// The key of the line that starts each level of keyed text.
    pub level_starts: Option<&'a str>,
    /// Tells a row that starts with a word from a keyed line.
    pub is_code: Option<&'a dyn Fn(&str) -> bool>,
}

impl Format {
    /// Games often keep JSON or XML in a `.txt` file, so the start of the text counts too.
    pub fn detect(path: &Path, text: &str) -> Self {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let text = text.trim_start();
        let is_section = text.strip_prefix('[').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        match extension.to_str().unwrap_or_default() {
            "json" | "jsonc" => Self::Json,
            "yaml" | "yml" => Self::Yaml,
            "csv" | "tsv" => Self::Csv,
            _ if text.starts_with(['{', '[']) && !is_section => Self::Json,
            _ if text.starts_with('<') => Self::Xml,
            _ if text.starts_with("%YAML") || text.starts_with("---") => Self::Yaml,
            _ => Self::Text,
        }
    }

    pub fn parse(self, text: &str, syntax: &Syntax) -> Result<Node, ReadError> {
        match self {
            Self::Json => json::parse(text),
            Self::Xml => xml::parse(text),
            Self::Yaml => yaml::parse(text),
            Self::Csv => table::parse(text, syntax),
            Self::Text => Ok(keyed::parse(text, syntax)),
        }
    }
}
