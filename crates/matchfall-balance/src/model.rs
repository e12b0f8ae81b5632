//! The formula that turns the bots' win rates into the players'.

use std::collections::{BTreeMap, BTreeSet};

use matchfall_levels::Level;
use serde::{Deserialize, Serialize};

use crate::curve::logistic;
use crate::profile::BOTS;

/// The players do as well as a blend of the bots that has `move_factor` times their moves. The blend is a weighted mean
/// of the logits of the bots' win rates. `ceiling` allows for the players who give up on even the easiest level.
///
/// ```text
/// rate = ceiling × logistic(intercept + slope × blend + the offsets of the level's goals)
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "PlayersModel"))]
pub struct Model {
    /// The weight of each bot in the blend.
    pub random: f64,
    pub casual: f64,
    pub greedy: f64,
    pub search: f64,
    pub move_factor: f64,
    pub intercept: f64,
    pub slope: f64,
    pub ceiling: f64,
    /// The offset for each kind of goal. It is below 0 for a goal that players find harder than the bots do.
    #[cfg_attr(feature = "unstable-ts", ts(type = "Record<string, number>"))]
    pub goals: BTreeMap<String, f64>,
}

impl Model {
    /// The weights in the order of [`BOTS`].
    pub fn weights(&self) -> [f64; BOTS.len()] {
        [self.random, self.casual, self.greedy, self.search]
    }

    pub fn blend(&self, logits: [f64; BOTS.len()]) -> f64 {
        let weights = self.weights();
        weights.iter().zip(logits).map(|(weight, logit)| weight * logit).sum::<f64>()
            / weights.iter().sum::<f64>()
    }

    pub fn offset(&self, goals: &BTreeSet<String>) -> f64 {
        goals.iter().filter_map(|goal| self.goals.get(goal)).sum()
    }

    pub fn rate(&self, blend: f64, offset: f64) -> f64 {
        self.ceiling * logistic(self.intercept + self.slope * blend + offset)
    }
}

/// The names under which a model knows a level's goals.
pub fn goal_kinds(level: &Level) -> BTreeSet<String> {
    level
        .goals()
        .map(|(goal, _)| if goal.thing().is_some() { goal.to_string() } else { goal.key().into() })
        .collect()
}

/// Puts a rate on the arcsine scale, on which errors are about as large near 0 and 1 as they are in the middle.
pub fn to_angle(rate: f64) -> f64 {
    rate.sqrt().asin()
}

pub fn from_angle(angle: f64) -> f64 {
    angle.clamp(0.0, std::f64::consts::FRAC_PI_2).sin().powi(2)
}
