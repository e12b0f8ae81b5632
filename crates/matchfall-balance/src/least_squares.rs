//! Finds the model whose rates are nearest to the players'.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::fit::Observation;
use crate::model::Model;
use crate::profile::{BOTS, MOVE_FACTORS, Profile};

/// A level with this many attempts counts half as much as one with very many.
const HALF_WEIGHT_ATTEMPTS: f64 = 100.0;

/// How strongly the model is drawn towards one that leaves the bots' rates as they are. It matters with few levels.
const PRIOR_STRENGTH: f64 = 0.002;
const GOAL_PRIOR_STRENGTH: f64 = 0.008;

/// A kind of goal gets an offset if this many levels have it, and it is among the most common kinds.
const MIN_LEVELS_PER_GOAL: usize = 3;
const MAX_GOALS: usize = 24;

/// A point of the search has the numbers of a [`Model`] in the order of its fields, and so ends with the offsets.
const RANGES: [RangeInclusive<f64>; 8] =
    [0.0..=1.0, 0.0..=1.0, 0.0..=1.0, 0.0..=1.0, MOVE_FACTORS, -8.0..=8.0, 0.05..=4.0, 0.3..=1.0];
const OFFSET_RANGE: RangeInclusive<f64> = -4.0..=4.0;

/// The search begins from weak and from strong players, since it can get stuck from any one start.
const STARTS: [[f64; RANGES.len()]; 2] =
    [[0.4, 0.4, 0.1, 0.1, 1.2, 0.0, 1.0, 1.0], [0.0, 0.2, 0.4, 0.4, 0.9, 0.0, 1.0, 1.0]];

const MAX_ROUNDS: usize = 150;

pub fn best_model(levels: &[&Observation]) -> Model {
    let goals = common_goals(levels);
    // For each level, the positions of its offsets in a point.
    let positions = |level: &&Observation| {
        Vec::from_iter(
            (RANGES.len()..)
                .zip(&goals)
                .filter(|&(_, &goal)| level.profile.goals.contains(goal))
                .map(|(at, _)| at),
        )
    };
    let offsets = Vec::from_iter(levels.iter().map(positions));
    let loss = |point: &[f64]| loss(point, levels, &offsets);
    let search =
        |start: [f64; RANGES.len()]| pattern_search([&start[..], &vec![0.0; goals.len()]].concat(), loss);
    let (mut point, _) =
        STARTS.map(search).into_iter().min_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or_default();
    let total: f64 = point[..BOTS.len()].iter().sum();
    point[..BOTS.len()].iter_mut().for_each(|weight| *weight /= total);
    point.iter_mut().for_each(|number| *number = round(*number));
    Model {
        goals: goals.into_iter().cloned().zip(point[RANGES.len()..].iter().copied()).collect(),
        ..without_goals(&point)
    }
}

/// Rounds to four decimals. Adding zero turns `-0` into `0`.
pub fn round(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

/// A kind that every level has is left out, since the intercept says the same.
fn common_goals<'a>(levels: &[&'a Observation]) -> Vec<&'a String> {
    let mut counts = BTreeMap::<_, usize>::new();
    levels
        .iter()
        .flat_map(|level| &level.profile.goals)
        .for_each(|goal| *counts.entry(goal).or_default() += 1);
    let mut counts = Vec::from_iter(
        counts.into_iter().filter(|(_, count)| (MIN_LEVELS_PER_GOAL..levels.len()).contains(count)),
    );
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().take(MAX_GOALS).map(|(goal, _)| goal).collect()
}

fn without_goals(point: &[f64]) -> Model {
    let [random, casual, greedy, search, move_factor, intercept, slope, ceiling] =
        std::array::from_fn(|at| point[at]);
    Model { random, casual, greedy, search, move_factor, intercept, slope, ceiling, goals: BTreeMap::new() }
}

fn loss(point: &[f64], levels: &[&Observation], offsets: &[Vec<usize>]) -> f64 {
    let model = without_goals(point);
    if model.weights().iter().sum::<f64>() < 1e-3 {
        return f64::INFINITY;
    }
    let logits = Profile::logits_at(model.move_factor);
    let error = |(level, offsets): (&&Observation, &Vec<usize>)| {
        let weight =
            level.attempts.map_or(1.0, |attempts| attempts as f64 / (attempts as f64 + HALF_WEIGHT_ATTEMPTS));
        let rate = model.rate(model.blend(logits(&level.profile)), offsets.iter().map(|&at| point[at]).sum());
        weight * (rate - level.win_rate).powi(2)
    };
    let squares = |numbers: &[f64]| numbers.iter().map(|number| number * number).sum::<f64>();
    let distances =
        [2.0 * model.move_factor.ln(), 0.5 * model.intercept, model.slope.ln(), 5.0 * (1.0 - model.ceiling)];
    levels.iter().zip(offsets).map(error).sum::<f64>()
        + PRIOR_STRENGTH * squares(&distances)
        + GOAL_PRIOR_STRENGTH * squares(&point[RANGES.len()..])
}

fn clamp(at: usize, number: f64) -> f64 {
    let range = RANGES.get(at).unwrap_or(&OFFSET_RANGE);
    number.clamp(*range.start(), *range.end())
}

/// Hooke and Jeeves's method, which needs no derivatives and keeps each number in its range. Returns the best point
/// that it found, with its loss.
fn pattern_search(mut point: Vec<f64>, loss: impl Fn(&[f64]) -> f64) -> (Vec<f64>, f64) {
    // Tries a step up and a step down in each number, and keeps those that help.
    let explore = |mut point: Vec<f64>, step: f64| {
        let mut best = loss(&point);
        for (at, change) in (0..point.len()).flat_map(|at| [(at, step), (at, -step)]) {
            let before = point[at];
            point[at] = clamp(at, before + change);
            match loss(&point) {
                moved if moved < best => best = moved,
                _ => point[at] = before,
            }
        }
        (point, best)
    };
    let (mut best, mut step, mut ahead) = (loss(&point), 0.2, point.clone());
    for _ in 0..MAX_ROUNDS {
        let (next, next_loss) = explore(ahead.clone(), step);
        if next_loss < best * (1.0 - 1e-4) {
            // A direction that helped is tried again at once.
            ahead = (0..next.len()).map(|at| clamp(at, 2.0 * next[at] - point[at])).collect();
            (point, best) = (next, next_loss);
        } else if ahead != point {
            ahead.clone_from(&point);
        } else if step > 0.005 {
            step /= 2.0;
        } else {
            break;
        }
    }
    (point, best)
}
