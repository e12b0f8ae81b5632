//! A table of a game's codes and their meanings.

use std::collections::BTreeMap;
use std::fmt;

use matchfall::internal::quote;
use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

/// The meaning that `--suggest-map` leaves for the designer to replace.
pub const UNFINISHED: &str = "TODO";

/// A table of codes, or the name of one.
pub enum Codes {
    Named(String),
    Table(CodeTable),
}

impl<'de> Deserialize<'de> for Codes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct CodesVisitor;

        impl<'de> Visitor<'de> for CodesVisitor {
            type Value = Codes;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a table of codes, or the name of one")
            }

            fn visit_str<E: Error>(self, name: &str) -> Result<Codes, E> {
                Ok(Codes::Named(name.into()))
            }

            fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Codes, A::Error> {
                CodeTable::deserialize(MapAccessDeserializer::new(entries)).map(Codes::Table)
            }
        }

        deserializer.deserialize_any(CodesVisitor)
    }
}

/// In the file, one key may list several codes with spaces between them.
#[derive(Default, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>")]
pub struct CodeTable(BTreeMap<String, String>);

impl TryFrom<BTreeMap<String, String>> for CodeTable {
    type Error = String;

    fn try_from(entries: BTreeMap<String, String>) -> Result<Self, String> {
        let mut codes = BTreeMap::new();
        for (key, meaning) in entries.iter().filter(|(key, _)| key.split_whitespace().count() > 1) {
            for code in key.split_whitespace().filter(|&code| !entries.contains_key(code)) {
                if codes.insert(code.to_owned(), meaning.clone()).is_some_and(|other| other != *meaning) {
                    return Err(format!("the code {} has two meanings", quote(code)));
                }
            }
        }
        // The whole key is a code too, since a game's code may have a space.
        codes.extend(entries);
        Ok(Self(codes))
    }
}

impl CodeTable {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, code: &str) -> bool {
        self.0.contains_key(code)
    }

    pub fn has_only_numbers(&self) -> bool {
        self.0.keys().flat_map(|key| key.split_whitespace()).all(|code| code.parse::<u64>().is_ok())
    }

    pub fn meaning(&self, code: &str) -> Result<&str, String> {
        // Some tools write every number as a float.
        let meaning = self.0.get(code).or_else(|| self.0.get(code.strip_suffix(".0")?));
        let code = if code.is_empty() { "`\"\"`".to_owned() } else { quote(code) };
        match meaning.map(String::as_str) {
            None => Err(format!("found the code {code}, which is not in the map")),
            Some(UNFINISHED) => Err(format!("the map does not say yet what the code {code} means")),
            Some(meaning) => Ok(meaning),
        }
    }

    /// The meanings of a number in which each code is one or more bits. A code with more bits is tried first.
    pub fn meanings_of_bits(&self, code: &str) -> Result<Vec<&str>, String> {
        let mut bits: u64 =
            code.parse().map_err(|_| format!("found {}, expected a number of bit flags", quote(code)))?;
        if bits == 0 {
            return Ok(vec![if self.contains("0") { self.meaning("0")? } else { "nothing" }]);
        }
        let mut masks = Vec::from_iter(self.0.keys().filter_map(|key| Some((key.parse::<u64>().ok()?, key))));
        masks.sort_by_key(|(mask, _)| std::cmp::Reverse(mask.count_ones()));
        let mut meanings = Vec::new();
        for (mask, key) in masks {
            if mask != 0 && bits & mask == mask {
                bits &= !mask;
                meanings.push(self.meaning(key)?);
            }
        }
        if bits != 0 {
            return Err(format!("found the bit {}, which is not in the map", 1_u64 << bits.trailing_zeros()));
        }
        Ok(meanings)
    }
}
