//! A fitted model of a game's players: its file, and its predictions.

use std::fmt;
use std::str::FromStr;

use matchfall::internal::{error_at, normalize};
use matchfall_levels::{Bot, Level, PlaytestError, Rate, ReadError, Target};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::audience::Audience;
use crate::curve::{Curve, logistic, logit};
use crate::model::{Model, from_angle, goal_kinds, to_angle};
use crate::profile::{BOTS, MOVE_FACTORS};
use crate::{MAX_LIMIT, Play, limit_of};

const VERSION: u64 = 1;

/// A blend may be this far outside those of the fitted levels before a prediction counts as an extrapolation.
const BLEND_TOLERANCE: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Players {
    /// The number of levels that the model was fitted on.
    pub levels: usize,
    /// The number of games for each fast bot. A prediction plays as many, so that its luck is that of the fit.
    pub games: u64,
    /// Half the width of a 95% interval, on the arcsine scale.
    pub(crate) margin: f64,
    /// The lowest and the highest rate of the blend on the fitted levels.
    pub(crate) blend_range: [f64; 2],
    pub model: Model,
    pub error: Errors,
}

/// The mean absolute error of three ways to predict the win rate of a level that they have not seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "FitErrors"))]
pub struct Errors {
    pub model: f64,
    /// The greedy bot's own rate.
    pub greedy: f64,
    /// The median rate of the other levels.
    pub constant: f64,
}

#[derive(Serialize, Deserialize)]
struct PlayersFile<T> {
    version: Spanned<u64>,
    players: T,
}

/// A predicted win rate. It displays as percentages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Predicted {
    pub win_rate: f64,
    /// The lower and upper ends of its 95% interval.
    pub interval: [f64; 2],
    /// Whether a model of players was fitted on no level that is as hard or as easy. The interval may then be too narrow.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    pub is_extrapolated: bool,
}

/// What a model says of one level.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Prediction {
    #[serde(flatten)]
    pub at_limit: Predicted,
    /// Entry `n` is the win rate with a limit of `n` moves.
    pub win_rate_by_limit: Vec<f64>,
    #[serde(skip)]
    margin: f64,
}

impl Prediction {
    /// Answers the question of a bot's target again, for the players.
    pub fn target(&self, mut target: Target) -> Target {
        let rates = &self.win_rate_by_limit;
        let lowest_limit = |error: f64| {
            rates
                .iter()
                .position(|&rate| from_angle(to_angle(rate) + error) >= target.wanted)
                .map(|moves| moves as u32)
        };
        (target.moves, target.between) = (lowest_limit(0.0), [self.margin, -self.margin].map(lowest_limit));
        target.max_moves = rates.len() as u32 - 1;
        target.win_rate = rates[target.moves.unwrap_or(target.max_moves) as usize];
        target
    }
}

impl Players {
    pub const MAX_GAMES: u64 = 1_000_000;

    /// Predicts the win rate at the level's own limit, and at every limit up to `max_moves`.
    pub fn predict(
        &self,
        level: &Level,
        max_moves: u32,
        seed: u64,
        play: Play,
    ) -> Result<Prediction, PlaytestError> {
        let (limit, max_moves) = (limit_of(level).min(max_moves), max_moves.min(MAX_LIMIT));
        let curves = Audience::Players(self.clone()).play(level, max_moves, [0.0, 1.0], 0, seed, play)?;
        let rate = |moves| self.rate(level, &curves, moves).win_rate;
        Ok(Prediction {
            at_limit: self.rate(level, &curves, limit),
            win_rate_by_limit: (0..=max_moves).map(rate).collect(),
            margin: self.margin,
        })
    }

    /// `curves` has one curve for each of [`BOTS`].
    pub(crate) fn rate(&self, level: &Level, curves: &[Curve], moves: u32) -> Predicted {
        let moves = self.model.move_factor * f64::from(moves);
        let blend = self.model.blend(std::array::from_fn(|bot| logit(curves[bot].smoothed_rate(moves))));
        let win_rate = self.model.rate(blend, self.model.offset(&goal_kinds(level)));
        let [lowest, highest] = self.blend_range;
        Predicted {
            win_rate,
            interval: [-self.margin, self.margin].map(|error| from_angle(to_angle(win_rate) + error)),
            is_extrapolated: !(lowest - BLEND_TOLERANCE..=highest + BLEND_TOLERANCE)
                .contains(&logistic(blend)),
        }
    }

    /// The name of each bot that the model uses, with its share of the blend.
    pub fn shares(&self) -> impl Iterator<Item = (Bot, f64)> {
        let weights = self.model.weights();
        let total: f64 = weights.iter().sum();
        BOTS.into_iter()
            .zip(weights)
            .filter(|&(_, weight)| weight > 0.0)
            .map(move |((bot, _), weight)| (bot, weight / total))
    }

    /// Half the width of the 95% interval around a predicted rate of 50%, where it is widest.
    pub fn widest_margin(&self) -> f64 {
        from_angle(to_angle(0.5) + self.margin) - 0.5
    }

    /// The first key whose value no fit gives.
    fn invalid_key(&self) -> Option<&'static str> {
        let Model { move_factor, intercept, slope, ceiling, .. } = self.model;
        let weights = self.model.weights();
        let is_share = |number: &f64| (0.0..=1.0).contains(number);
        let checks = [
            ("games", (1..=Self::MAX_GAMES).contains(&self.games)),
            ("margin", (0.0..=10.0).contains(&self.margin)),
            ("blend_range", self.blend_range.iter().all(is_share)),
            ("model", weights.iter().all(is_share) && weights.iter().sum::<f64>() > 1e-6),
            ("move_factor", MOVE_FACTORS.contains(&move_factor)),
            ("intercept", intercept.abs() < 100.0),
            ("goals", self.model.goals.values().all(|offset| offset.abs() < 100.0)),
            ("slope", slope > 0.0 && slope < 100.0),
            ("ceiling", is_share(&ceiling)),
        ];
        checks.into_iter().find(|&(_, is_valid)| !is_valid).map(|(key, _)| key)
    }
}

impl fmt::Display for Players {
    /// Writes the model's file.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = PlayersFile { version: Spanned::new(0..0, VERSION), players: self };
        writeln!(
            formatter,
            "# A model of a game's players, from `matchfall level fit`. Pass it to --players."
        )?;
        formatter.write_str(&toml::to_string(&file).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Players {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = &normalize(text);
        let describe = |error: toml::de::Error| {
            let message = format!("expected the file that `matchfall level fit` saves: {}", error.message());
            error_at(text, error.span().map_or(0, |span| span.start), message.replace(char::is_control, " "))
        };
        // A later version may have other keys, so the version is checked first.
        let PlayersFile::<serde::de::IgnoredAny> { version, .. } = toml::from_str(text).map_err(describe)?;
        if *version.get_ref() != VERSION {
            let message =
                format!("found version {version}, expected {VERSION}; a later matchfall may read it");
            return Err(error_at(text, version.span().start, message));
        }
        let PlayersFile::<Self> { players, .. } = toml::from_str(text).map_err(describe)?;
        match players.invalid_key() {
            Some(key) => {
                let offset =
                    text.find(&format!("\n{key}")).or(text.find(&format!(".{key}]"))).map_or(0, |at| at + 1);
                Err(error_at(text, offset, format!("`{key}` is out of its range; fit the model again")))
            }
            None => Ok(players),
        }
    }
}

impl Predicted {
    pub const EXTRAPOLATED: &str = "the players' model was fitted on no level that is this hard or this easy for the \
                                    bots, so its interval may be too narrow";
}

impl From<Rate> for Predicted {
    fn from(rate: Rate) -> Self {
        Self { win_rate: rate.value, interval: [rate.low, rate.high], is_extrapolated: false }
    }
}

impl fmt::Display for Predicted {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, low, high] =
            [self.win_rate, self.interval[0], self.interval[1]].map(|share| 100.0 * share);
        write!(formatter, "{value:.1}% ({low:.1} to {high:.1})")
    }
}
