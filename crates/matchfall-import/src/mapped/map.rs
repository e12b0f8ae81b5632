//! The map file, which says where a game's files keep their levels and what the codes mean.

use std::collections::{BTreeMap, BTreeSet};

use matchfall::internal::{error_at, quote, terminal_safe};
use matchfall::text::ReadError;
use serde::Deserialize;
use serde::de::{Deserializer, Error as _};
use toml::Spanned;

use crate::data::Format;
use crate::mapped::codes::{CodeTable, Codes};
use crate::text::without_fences;

pub const MAX_MAP_BYTES: usize = 1 << 20;

const VERSION: u64 = 1;

/// The keys of the map itself that are most often added later.
const TOP_KEYS: [&str; 10] =
    ["rules", "levels", "name", "moves", "rows", "columns", "colours", "stars", "y_up", "ignore"];

/// The value that each path must have.
pub type Condition = BTreeMap<String, Scalar>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    #[serde(rename = "version")]
    _version: u64,
    pub(crate) format: Option<Format>,
    pub(crate) separator: Option<Spanned<char>>,
    #[serde(default)]
    pub(crate) fields: Vec<String>,
    pub(crate) headings: Option<bool>,
    pub(crate) level_starts: Option<String>,
    /// The name of a rule set, or a path from the map's folder.
    pub rules: Option<String>,
    pub(crate) levels: Option<String>,
    pub(crate) name: Option<String>,
    pub(crate) moves: Option<Number>,
    pub(crate) rows: Option<Number>,
    pub(crate) columns: Option<Number>,
    #[serde(alias = "colors")]
    pub(crate) colours: Option<Number>,
    #[serde(default, deserialize_with = "one_or_more")]
    pub(crate) stars: Vec<Number>,
    #[serde(default)]
    pub(crate) y_up: bool,
    /// The coordinate of the first row and column.
    pub(crate) origin: Option<i64>,
    #[serde(default)]
    pub(crate) ignore: Vec<String>,
    #[serde(default)]
    pub(crate) notes: Vec<String>,
    #[serde(default)]
    pub(crate) require: Condition,
    #[serde(default)]
    pub(crate) meta: BTreeMap<String, String>,
    /// Keys of the level file. A table with the key `when` is only for some levels.
    #[serde(default, deserialize_with = "one_or_more")]
    pub(crate) level: Vec<toml::Table>,
    #[serde(alias = "layer")]
    pub(crate) layers: Vec<Spanned<Layer>>,
    #[serde(default, alias = "goal")]
    pub(crate) goals: Vec<Spanned<Amounts>>,
    #[serde(default)]
    pub(crate) weights: Vec<Spanned<Amounts>>,
    #[serde(default)]
    pub(crate) spawn: Vec<Spanned<Amounts>>,
    #[serde(default)]
    codes: CodeTable,
    #[serde(default)]
    tables: BTreeMap<String, CodeTable>,
}

/// A number, or the path to one.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or a path in quotation marks")]
pub enum Number {
    Fixed(u64),
    Path(String),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a string, a whole number, true or false")]
pub enum Scalar {
    Text(String),
    Number(i64),
    Boolean(bool),
}

impl Scalar {
    pub fn to_text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Boolean(boolean) => boolean.to_string(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub path: String,
    pub codes: Option<Codes>,
    /// The meaning of every cell, in a layer with no codes.
    pub is: Option<String>,
    /// The path to the code within a cell's item, or a template of several paths.
    pub code: Option<String>,
    /// Which character of each code belongs to this layer, from 0.
    pub digit: Option<usize>,
    pub bits: bool,
    pub x: Option<String>,
    pub y: Option<String>,
    pub split: Option<String>,
    pub code_length: Option<std::num::NonZeroUsize>,
    pub row_separator: Option<String>,
    /// The code that a number in the text repeats.
    pub run_length: Option<String>,
    /// The code that fills the start of a flat list that is too short.
    pub pad: Option<String>,
    pub order: Order,
    pub anchor: Option<Corner>,
    pub note: Option<String>,
    pub when: Condition,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    #[default]
    Rows,
    Columns,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

/// Where a level has pairs of a code and a number: its goals, the weights of its colours, or a spawn table.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Amounts {
    /// The path to a list of spawn tables. The other paths then start at each of them.
    pub each: Option<String>,
    /// A template for the sign of the spawner that has the table.
    pub spawner: Option<String>,
    pub path: Option<String>,
    pub codes: Option<Codes>,
    pub is: Option<String>,
    pub code: Option<String>,
    #[serde(alias = "weight")]
    pub amount: Option<Number>,
    pub min: Option<Number>,
    pub max: Option<Number>,
    pub total: Option<Number>,
    pub every: Option<Number>,
    pub when: Condition,
}

fn one_or_more<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let items = match toml::Value::deserialize(deserializer)? {
        toml::Value::Array(items) => items,
        item => vec![item],
    };
    items
        .into_iter()
        .map(|item| item.try_into().map_err(|error: toml::de::Error| D::Error::custom(error.message())))
        .collect()
}

impl Map {
    /// Reads a map. The error gives the position of the first mistake.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let text = &without_fences(text).replace('\u{a0}', " ");
        let describe = |error: toml::de::Error| {
            let mut message = error.message().trim().replace("field", "key");
            // In TOML, a key that is added at the end belongs to the last table.
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            let line = text[before.rfind('\n').map_or(0, |end| end + 1)..].split([' ', '=']).next();
            if let Some(key) = line.filter(|key| TOP_KEYS.contains(key) && before.contains("\n[")) {
                message = format!("`{key}` goes above the first `[table]` of the map");
            }
            error_at(text, error.span().map_or(0, |span| span.start), terminal_safe(&message).to_string())
        };
        // A later version may have keys that this one does not know, so its number is checked first.
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<Spanned<u64>>,
        }
        match toml::from_str::<Versioned>(text).map_err(describe)?.version {
            None => {
                return Err(error_at(
                    text,
                    0,
                    format!("a map needs the line `version = {VERSION}` at its top"),
                ));
            }
            Some(version) if *version.get_ref() != VERSION => {
                let message =
                    format!("the map has version {version}, but this matchfall reads only version {VERSION}");
                return Err(error_at(text, version.span().start, message));
            }
            Some(_) => {}
        }
        let map: Self = toml::from_str(text).map_err(describe)?;
        map.check().map_err(|(offset, message)| error_at(text, offset, message))?;
        Ok(map)
    }

    /// The table that a layer or a list of amounts names, or else the table `codes`.
    pub(crate) fn table<'a>(&'a self, codes: Option<&'a Codes>) -> &'a CodeTable {
        match codes {
            Some(Codes::Table(table)) => table,
            Some(Codes::Named(name)) => self.tables.get(name).unwrap_or(&self.codes),
            None => &self.codes,
        }
    }

    /// The paths, from a level, that a level may lack.
    pub(crate) fn optional_paths(&self) -> BTreeSet<&str> {
        let mut paths = BTreeSet::from_iter(self.meta.values());
        let mut numbers = Vec::from_iter(&self.stars);
        for layer in self.layers.iter().map(Spanned::get_ref) {
            paths.extend(layer.when.keys().chain([&layer.path]));
        }
        for amounts in self.goals.iter().chain(&self.weights).chain(&self.spawn).map(Spanned::get_ref) {
            let list = amounts.each.as_ref().or(amounts.path.as_ref());
            paths.extend(
                amounts.when.keys().chain(list.or(amounts.code.as_ref().filter(|code| !code.contains('{')))),
            );
            numbers.extend(amounts.amount.as_ref().filter(|_| list.is_none()));
        }
        paths.extend(
            self.level.iter().filter_map(|keys| keys.get("when")?.as_table()).flat_map(toml::Table::keys),
        );
        paths.extend(
            numbers
                .into_iter()
                .filter_map(|number| if let Number::Path(path) = number { Some(path) } else { None }),
        );
        paths.into_iter().map(String::as_str).collect()
    }

    /// Finds the mistakes that need more than one key to see. Returns the offset and the message of the first.
    fn check(&self) -> Result<(), (usize, String)> {
        if let Some(separator) = self.separator.as_ref().filter(|separator| !separator.get_ref().is_ascii()) {
            return Err((separator.span().start, "`separator` must be one ASCII character".into()));
        }
        let check_codes = |codes: &Option<Codes>| match codes {
            Some(Codes::Named(name)) if !self.tables.contains_key(name) => {
                Err(format!("the map has no table {} under `[tables]`", quote(name)))
            }
            _ => Ok(()),
        };
        for layer in &self.layers {
            let Layer { path, codes, is, x, y, bits, .. } = layer.get_ref();
            let fail = |message: &str| Err((layer.span().start, message.to_owned()));
            check_codes(codes).or_else(|message| fail(&message))?;
            if path.is_empty() {
                fail("the layer needs a `path`")?;
            } else if x.is_some() != y.is_some() {
                fail("a layer of positions needs both `x` and `y`")?;
            } else if is.is_some() && codes.is_some() {
                fail("a layer has either `is` or `codes`")?;
            } else if is.is_none() && self.table(codes.as_ref()).is_empty() {
                fail("the layer needs `codes` or `is`, or the map needs a table `[codes]`")?;
            } else if *bits && !self.table(codes.as_ref()).has_only_numbers() {
                fail("with `bits = true`, every code must be a whole number")?;
            }
        }
        for amounts in self.goals.iter().chain(&self.weights).chain(&self.spawn) {
            let Amounts { codes, is, code, path, .. } = amounts.get_ref();
            check_codes(codes).map_err(|message| (amounts.span().start, message))?;
            if is.is_none() && code.is_none() && path.is_none() {
                return Err((amounts.span().start, "this table needs `is`, `code` or `path`".into()));
            }
        }
        for amounts in self.goals.iter().chain(&self.weights) {
            let Amounts { spawner, min, max, total, every, .. } = amounts.get_ref();
            if spawner.is_some() || [min, max, total, every].iter().any(|limit| limit.is_some()) {
                let message = "`spawner`, `min`, `max`, `total` and `every` belong only in `[[spawn]]`";
                return Err((amounts.span().start, message.into()));
            }
        }
        Ok(())
    }
}
