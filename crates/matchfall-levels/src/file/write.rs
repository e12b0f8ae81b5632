//! Writes a level as a level file, in JSON or in TOML.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::level::definition::Level;
use crate::model::band::Band;
use crate::model::cell::Layer;
use crate::model::goal::Goal;
use crate::model::layer::STANDARD;
use crate::model::settings::{Refill, Swaps};
use crate::rules::rule_set::RuleSet;
use crate::syntax::value::{inline_toml, toml_key, toml_lines};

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
    /// The shipped rule set that the level has or changes. It is absent if the level has the rules of version 1. Any
    /// changes are under the keys of a rules file, and any other layers are under their names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    rules: Option<&'a str>,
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
    /// The kind of move.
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
    /// The score that a win needs for each star. It is absent if the level has no stars.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    stars: Vec<u64>,
    /// The lowest and the highest win rate that the designer accepts. It is absent if the level has no band.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, type = "[number, number]"))]
    expect: Option<Band>,
    /// The two places of each portal, each written `ROW,COLUMN`. It is absent if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    portals: Vec<[String; 2]>,
    /// Anything that the designer keeps with the level.
    #[serde(skip_serializing_if = "Map::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, type = "Record<string, unknown>"))]
    meta: Map<String, Value>,
    #[serde(flatten)]
    #[cfg_attr(feature = "unstable-ts", ts(skip))]
    other_layers: BTreeMap<String, Vec<String>>,
    #[serde(flatten)]
    #[cfg_attr(feature = "unstable-ts", ts(skip))]
    rule_changes: Map<String, Value>,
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
    /// The number of things to make, by their name or family.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    make: BTreeMap<String, u64>,
    /// The things to remove. Each is a field with their name or family, and with a number or `"all"`.
    #[serde(flatten)]
    #[cfg_attr(feature = "unstable-ts", ts(skip))]
    things: BTreeMap<String, Value>,
}

impl<'a> LevelJson<'a> {
    fn new(level: &'a Level) -> Self {
        let board = level.board();
        let layer_if_used =
            |layer: Layer| (!board.is_blank(STANDARD[layer as usize])).then(|| board.layer(layer));
        let other_layers = board.layers().skip(STANDARD.len());
        let weights = level.weights().filter(|&(_, weight)| weight != 1);
        Self {
            version: level.version(),
            name: Some(level.name()).filter(|name| !name.is_empty()),
            rules: level.rule_set.as_ref().map(RuleSet::base),
            colours: level.settings.colours,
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
            stars: level.stars.clone(),
            expect: level.expect,
            portals: level.portals.iter().map(|places| places.map(|place| place.to_string())).collect(),
            meta: level.meta.clone(),
            other_layers: other_layers.map(|(name, rows)| (name.to_string(), rows)).collect(),
            rule_changes: level.rule_set.as_ref().map(RuleSet::changes).unwrap_or_default(),
        }
    }
}

impl GoalsJson {
    fn new(level: &Level) -> Self {
        let mut json = Self::default();
        for &(goal, amount) in &level.settings.goals {
            match goal {
                Goal::Clear => json.clear = Some(true),
                Goal::Collect(colour) => {
                    json.collect.insert(colour.to_string(), amount);
                }
                Goal::Ingredients => json.ingredients = Some(amount),
                Goal::Jelly => json.jelly = Some(true),
                Goal::Score => json.score = Some(amount),
                Goal::Make(name) => _ = json.make.insert(name.to_string(), amount),
                Goal::Remove(name) => _ = json.things.insert(name.to_string(), amount.into()),
                Goal::RemoveAll(name) => _ = json.things.insert(name.to_string(), "all".into()),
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
        LevelJson::new(self).write_toml(self, formatter)
    }
}

impl Level {
    /// The level file in TOML, in which `rules` is a path. `named` has the rules of that file, and the level file has
    /// only what the level changes in them.
    #[doc(hidden)]
    pub fn to_toml_naming(&self, path: &str, named: &RuleSet) -> String {
        let mut json = LevelJson::new(self);
        if json.rules == Some(named.base()) {
            json.rules = Some(path);
            for (key, inherited) in named.changes() {
                match (json.rule_changes.get_mut(&key), inherited) {
                    (Some(own), inherited) if *own == inherited => _ = json.rule_changes.remove(&key),
                    (Some(Value::Object(own)), Value::Object(inherited)) => {
                        own.retain(|key, value| inherited.get(key) != Some(value));
                    }
                    _ => {}
                }
            }
        }
        let mut text = String::new();
        _ = json.write_toml(self, &mut text);
        text
    }
}

impl LevelJson<'_> {
    fn write_toml(&self, level: &Level, output: &mut impl fmt::Write) -> fmt::Result {
        let Ok(Value::Object(mut keys)) = serde_json::to_value(self) else { return Err(fmt::Error) };
        // The rules state the kind of move, so a level repeats it only to change it.
        if level.rule_set.as_ref().is_some_and(|rules| rules.tables().swaps == self.swaps) {
            keys.remove("swaps");
        }
        let first =
            ["version", "name", "rules", "colours", "weights", "moves", "refill", "specials", "swaps"];
        let plain_rules =
            self.rule_changes.iter().filter(|(_, value)| !value.is_object()).map(|(key, _)| key.as_str());
        for key in first.into_iter().chain(["stars", "expect", "portals"]).chain(plain_rules) {
            if let Some(value) = keys.remove(key) {
                writeln!(output, "{key} = {}", inline_toml(&value))?;
            }
        }
        for (layer, rows) in level.board.layers().filter(|(layer, _)| keys.remove(layer.as_str()).is_some()) {
            writeln!(output, "{layer} = \"\"\"\n{}\n\"\"\"", rows.join("\n"))?;
        }
        // Only tables are left.
        let goals = keys.remove_entry("goals");
        for (key, table) in goals.into_iter().chain(keys) {
            write!(
                output,
                "\n[{}]\n{}",
                toml_key(&key),
                table.as_object().map(toml_lines).unwrap_or_default()
            )?;
        }
        Ok(())
    }
}
