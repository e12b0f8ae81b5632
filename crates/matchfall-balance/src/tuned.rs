//! The result of tuning one level.

use std::collections::{BTreeMap, BTreeSet};

use matchfall_levels::{Level, Severity};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::players::Predicted;
use crate::variants::dealt_colours;

/// This is also one entry of `matchfall level tune --json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Tuned {
    pub file: String,
    pub name: String,
    pub target: f64,
    /// Whether the search came within the tolerance of the target, and the check does not rule that out.
    pub reached: bool,
    pub before: Measured,
    pub after: Measured,
    /// The values of the level file that differ.
    pub changes: Vec<Change>,
    /// The suggested score for each star. It is empty if too few games were won.
    pub stars: Vec<u64>,
    /// The tuned level's goals and weights, and its `meta`, by keys such as `goals.collect.A`.
    #[cfg_attr(feature = "unstable-ts", ts(type = "Record<string, unknown>"))]
    pub values: BTreeMap<String, Value>,
    /// Reasons to read the figures with care.
    pub caveats: Vec<String>,
}

/// One version of a level, with its win rate on games that the search did not play.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Measured {
    pub moves: Option<u32>,
    /// The number of colours that are dealt.
    pub colours: usize,
    #[serde(flatten)]
    pub rate: Predicted,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Change {
    /// A key such as `moves` or `goals.collect.A`.
    pub key: String,
    /// A value is null where the file leaves the key out.
    #[cfg_attr(feature = "unstable-ts", ts(type = "unknown"))]
    pub from: Value,
    #[cfg_attr(feature = "unstable-ts", ts(type = "unknown"))]
    pub to: Value,
}

impl Tuned {
    pub(crate) fn new(
        file: String,
        target: f64,
        reached: bool,
        versions: [(&Level, Predicted); 2],
        stars: Vec<u64>,
    ) -> Self {
        let [before, after] = versions.map(|(level, rate)| Measured {
            moves: level.moves(),
            colours: dealt_colours(level).len(),
            rate,
        });
        let [(old, _), (new, _)] = versions;
        let mut values = values_of(new);
        values.retain(|key, _| key.contains('.'));
        let errors = new.lint().into_iter().filter(|finding| finding.severity == Severity::Error);
        let mut caveats = Vec::from_iter(errors.map(|finding| finding.message));
        if !new.is_random() {
            caveats.push("the level has no randomness, so `matchfall level solve` says exactly how many moves it needs".into());
        }
        if let Some(band) = new.expect().filter(|band| !(band.low()..=band.high()).contains(&target)) {
            caveats.push(format!("the target is outside the level's own `expect`, which is {band}"));
        }
        if after.rate.is_extrapolated {
            caveats.push(Predicted::EXTRAPOLATED.into());
        }
        let changes = Change::between(old, new);
        Self {
            file,
            name: new.name().into(),
            target,
            reached,
            before,
            after,
            changes,
            stars,
            values,
            caveats,
        }
    }

    /// The mean distance from the target of the levels that reached theirs, before and after. `None` if there are none.
    pub fn mean_errors<'a>(levels: impl IntoIterator<Item = &'a Self>) -> Option<[f64; 2]> {
        let reached = Vec::from_iter(levels.into_iter().filter(|level| level.reached));
        let mean = |version: fn(&Self) -> Measured| {
            reached.iter().map(|level| (version(level).rate.win_rate - level.target).abs()).sum::<f64>()
                / reached.len() as f64
        };
        (!reached.is_empty()).then(|| [mean(|level| level.before), mean(|level| level.after)])
    }
}

impl Change {
    pub fn between(old: &Level, new: &Level) -> Vec<Self> {
        let [old, new] = [old, new].map(values_of);
        let change = |key: &String| {
            let [from, to] = [&old, &new].map(|values| values.get(key).cloned().unwrap_or_default());
            // A colour that comes or goes with the usual weight needs only `colours` to change.
            let is_implied = key.starts_with("weights.")
                && [&from, &to].iter().all(|weight| weight.is_null() || **weight == 1);
            (from != to && !is_implied).then(|| Self { key: key.clone(), from, to })
        };
        BTreeSet::from_iter(old.keys().chain(new.keys())).into_iter().filter_map(change).collect()
    }
}

/// The values of a level file that tuning may change, and its `meta`.
fn values_of(level: &Level) -> BTreeMap<String, Value> {
    let mut json = serde_json::to_value(level).unwrap_or_default();
    let mut rest = Vec::from(
        ["moves", "colours", "stars", "goals", "meta"].map(|key| (key.to_owned(), json[key].take())),
    );
    let mut values = BTreeMap::new();
    while let Some((key, value)) = rest.pop() {
        match value {
            Value::Object(table) => {
                rest.extend(table.into_iter().map(|(inner, value)| (format!("{key}.{inner}"), value)))
            }
            Value::Null => {}
            _ => _ = values.insert(key, value),
        }
    }
    values.extend(level.weights().map(|(colour, weight)| (format!("weights.{colour}"), weight.into())));
    values
}
