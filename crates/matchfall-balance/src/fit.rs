//! Fits a model to the players' win rates, and measures its error by cross-validation.

use serde::{Deserialize, Serialize};

use crate::curve::logistic;
use crate::least_squares::{best_model, round};
use crate::model::{Model, to_angle};
use crate::players::{Errors, Players};
use crate::profile::Profile;

/// With fewer levels, the model would have about as many numbers as its data.
const MIN_LEVELS: usize = 10;
const FOLDS: usize = 10;

/// The players' results on one level, with the bots' results there.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Observation {
    pub file: String,
    pub win_rate: f64,
    pub attempts: Option<u64>,
    pub profile: Profile,
}

/// A fitted model, with what it says of each level. This is also the JSON of `matchfall level fit`.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Fit {
    #[serde(flatten)]
    pub players: Players,
    pub results: Vec<FittedLevel>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct FittedLevel {
    pub file: String,
    /// The players' own win rate.
    pub win_rate: f64,
    /// The prediction of a model that was fitted without this level.
    pub predicted: f64,
    pub greedy: f64,
}

#[derive(Debug, thiserror::Error)]
pub enum FitError {
    #[error("a fit needs the players' rates for at least {MIN_LEVELS} levels, but found them for {0}")]
    TooFewLevels(usize),
    #[error("found the win rate {0}, expected a number from 0 to 1")]
    Rate(f64),
}

impl Observation {
    fn blend(&self, model: &Model) -> f64 {
        model.blend(Profile::logits_at(model.move_factor)(&self.profile))
    }
}

impl Fit {
    /// Lets a caller refuse too few levels before it plays any.
    pub fn check_count(levels: usize) -> Result<(), FitError> {
        if levels < MIN_LEVELS { Err(FitError::TooFewLevels(levels)) } else { Ok(()) }
    }

    /// `games` is the number that the profiles were measured with.
    pub fn new(observations: &[Observation], games: u64) -> Result<Self, FitError> {
        Self::check_count(observations.len())?;
        if let Some(wrong) = observations.iter().find(|level| !(0.0..=1.0).contains(&level.win_rate)) {
            return Err(FitError::Rate(wrong.win_rate));
        }
        // Each fold is predicted by a model, and by a constant, that were fitted on the other folds.
        let folds = Vec::from_iter((0..FOLDS).map(|fold| {
            let others = observations.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
            let others = Vec::from_iter(others.map(|(_, level)| level));
            (best_model(&others), median(others.iter().map(|level| level.win_rate).collect()))
        }));
        let held_out = || observations.iter().zip(folds.iter().cycle());
        let results = Vec::from_iter(held_out().map(|(level, (model, _))| FittedLevel {
            file: level.file.clone(),
            win_rate: level.win_rate,
            predicted: model.rate(level.blend(model), model.offset(&level.profile.goals)),
            greedy: level.profile.greedy,
        }));
        let error = Errors {
            model: mean_error(results.iter().map(|level| (level.predicted, level.win_rate))),
            greedy: mean_error(results.iter().map(|level| (level.greedy, level.win_rate))),
            constant: mean_error(held_out().map(|(level, &(_, constant))| (constant, level.win_rate))),
        };

        let model = best_model(&Vec::from_iter(observations));
        let blends = || observations.iter().map(|level| logistic(level.blend(&model)));
        let blend_range = [blends().fold(1.0, f64::min), blends().fold(0.0, f64::max)].map(round);
        let margin = round(margin(&results));
        let players = Players { levels: observations.len(), games, margin, blend_range, model, error };
        Ok(Self { players, results })
    }
}

fn mean_error(pairs: impl Iterator<Item = (f64, f64)>) -> f64 {
    let errors = Vec::from_iter(pairs.map(|(one, other)| (one - other).abs()));
    round(errors.iter().sum::<f64>() / errors.len() as f64)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}

/// The error, on the arcsine scale, that 95% of new levels stay within. It is the larger of two estimates: the rank of
/// the held-out errors that conformal prediction uses, and Student's interval, which is safer with few levels.
fn margin(results: &[FittedLevel]) -> f64 {
    let error = |level: &FittedLevel| (to_angle(level.predicted) - to_angle(level.win_rate)).abs();
    let mut errors = Vec::from_iter(results.iter().map(error));
    errors.sort_by(f64::total_cmp);
    let count = errors.len() as f64;
    let by_rank = errors[((0.95 * (count + 1.0)).ceil() as usize).min(errors.len()) - 1];
    // This is the start of a series for the 97.5th percentile of Student's distribution.
    let multiple = 1.96 + 2.4 / count + 3.0 / (count * count);
    by_rank.max(multiple * (errors.iter().map(|error| error * error).sum::<f64>() / count).sqrt())
}
