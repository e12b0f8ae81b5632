//! Writes a level as a level file, in JSON or in TOML.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::file::keys::LEVEL_FILE_VERSION;
use crate::model::cell::Layer;
use crate::model::level::Level;
use crate::model::rules::{Goal, Refill, Swaps};

/// The keys of a level file, in the order in which they are written.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
struct LevelJson<'a> {
    /// The version of the format.
    version: u64,
    /// The level's name. It is absent if the name is empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    name: Option<&'a str>,
    /// The number of colours that new tiles can have.
    colours: u8,
    /// The weights that are not 1, by the letter of their colour. It is absent if every weight is 1.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    weights: BTreeMap<String, u32>,
    /// The move limit. It is absent if there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    moves: Option<u32>,
    /// Where new tiles come from.
    refill: Refill,
    /// Whether matches make specials.
    specials: bool,
    /// Which swaps are legal moves.
    swaps: Swaps,
    /// What fills each cell, as rows from the top with one sign per cell.
    board: Vec<String>,
    /// The rows of the layer of specials. It is absent if there are no specials.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    power: Option<Vec<String>>,
    /// The rows of the layer of jelly. It is absent if there is no jelly.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    jelly: Option<Vec<String>>,
    /// The rows of the layer of locks. It is absent if there are no locks.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    locks: Option<Vec<String>>,
    /// What a player must do to win.
    goals: GoalsJson,
}

/// The goals of a level file. A goal that the level does not have is absent.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "Goals"))]
struct GoalsJson {
    /// True if every tile must be cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    clear: Option<bool>,
    /// The number of tiles to clear, by the letter of their colour.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    collect: BTreeMap<String, u64>,
    /// The number of ingredients to collect.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    ingredients: Option<u64>,
    /// True if all the jelly must be cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    jelly: Option<bool>,
    /// The score to reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    score: Option<u64>,
}

impl<'a> LevelJson<'a> {
    fn new(level: &'a Level) -> Self {
        let board = level.board();
        let layer_if_used =
            |layer| board.cells().any(|(_, cell)| cell.sign(layer) != '.').then(|| board.layer(layer));
        let weights = level.weights().filter(|&(_, weight)| weight != 1);
        Self {
            version: LEVEL_FILE_VERSION,
            name: Some(level.name()).filter(|name| !name.is_empty()),
            colours: level.rules.colours,
            weights: weights.map(|(colour, weight)| (colour.to_string(), weight)).collect(),
            moves: level.moves(),
            refill: level.refill(),
            specials: level.makes_specials(),
            swaps: level.swaps(),
            board: board.layer(Layer::Board),
            power: layer_if_used(Layer::Power),
            jelly: layer_if_used(Layer::Jelly),
            locks: layer_if_used(Layer::Locks),
            goals: GoalsJson::new(level),
        }
    }
}

impl GoalsJson {
    fn new(level: &Level) -> Self {
        let mut json = Self::default();
        for (goal, amount) in level.goals() {
            match goal {
                Goal::Clear => json.clear = Some(true),
                Goal::Collect(colour) => {
                    json.collect.insert(colour.to_string(), amount);
                }
                Goal::Ingredients => json.ingredients = Some(amount),
                Goal::Jelly => json.jelly = Some(true),
                Goal::Score => json.score = Some(amount),
            }
        }
        json
    }
}

#[cfg(feature = "unstable-ts")]
crate::typescript::same_type!(Level, LevelJson<'static>);

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        LevelJson::new(self).serialize(serializer)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Naming every field makes the compiler point here when a key is added.
        let LevelJson {
            version,
            name,
            colours,
            weights,
            moves,
            refill,
            specials,
            swaps,
            board,
            power,
            jelly,
            locks,
            goals,
        } = LevelJson::new(self);
        write_value(formatter, "version", Some(version))?;
        write_value(formatter, "name", name)?;
        write_value(formatter, "colours", Some(colours))?;
        write_inline_table(formatter, "weights", &weights)?;
        write_value(formatter, "moves", moves)?;
        write_value(formatter, "refill", Some(refill))?;
        write_value(formatter, "specials", Some(specials))?;
        write_value(formatter, "swaps", Some(swaps))?;
        for (layer, rows) in Layer::ALL.into_iter().zip([Some(board), power, jelly, locks]) {
            if let Some(rows) = rows {
                writeln!(formatter, "{} = \"\"\"\n{}\n\"\"\"", layer.key(), rows.join("\n"))?;
            }
        }

        let GoalsJson { clear, collect, ingredients, jelly, score } = goals;
        writeln!(formatter, "\n[goals]")?;
        write_value(formatter, "clear", clear)?;
        write_inline_table(formatter, "collect", &collect)?;
        write_value(formatter, "ingredients", ingredients)?;
        write_value(formatter, "jelly", jelly)?;
        write_value(formatter, "score", score)
    }
}

/// Writes a line of TOML for a number, a boolean or a string. Writes nothing if the value is `None`.
fn write_value(formatter: &mut fmt::Formatter<'_>, key: &str, value: Option<impl Serialize>) -> fmt::Result {
    let Some(value) = value else { return Ok(()) };
    write!(formatter, "{key} = ")?;
    // Such a value is the same in JSON and in TOML, except that JSON leaves a few control characters unescaped.
    for character in serde_json::to_string(&value).map_err(|_| fmt::Error)?.chars() {
        if character.is_control() {
            write!(formatter, "\\u{:04x}", u32::from(character))?;
        } else {
            write!(formatter, "{character}")?;
        }
    }
    writeln!(formatter)
}

/// Writes a line of TOML such as `weights = { A = 2 }`. Writes nothing if the table is empty.
fn write_inline_table(
    formatter: &mut fmt::Formatter<'_>,
    key: &str,
    table: &BTreeMap<String, impl fmt::Display>,
) -> fmt::Result {
    if table.is_empty() {
        return Ok(());
    }
    let entries: Vec<_> = table.iter().map(|(letter, number)| format!("{letter} = {number}")).collect();
    writeln!(formatter, "{key} = {{ {} }}", entries.join(", "))
}
