//! The changes that tuning tries when no move limit will do: other sizes of the goals, and one colour more or fewer.

use std::ops::RangeInclusive;

use matchfall_levels::{Colour, Goal, Level, Severity};

/// Tuning keeps the number of dealt colours in this range. With fewer, a board hardly settles, and few games have more.
const COLOURS: RangeInclusive<usize> = 4..=6;

/// Why no move limit gives the target.
#[derive(Clone, Copy)]
pub enum Miss {
    TooHard,
    TooEasy,
    /// One limit gives too low a rate, and the next gives too high a rate.
    BetweenLimits,
}

/// The changed levels to try, from the smallest change to the largest. Lint finds no new error in any of them.
pub fn variants(level: &Level, miss: Miss) -> Vec<Level> {
    let (small, large, recoloured): (&[f64], &[f64], _) = match miss {
        Miss::TooHard => (&[0.85, 0.7], &[0.55, 0.4], with_fewer_colours(level)),
        Miss::TooEasy => (&[1.15, 1.35], &[1.6, 2.0, 2.5], with_more_colours(level)),
        Miss::BetweenLimits => (&[1.05, 0.95, 1.1, 0.9, 1.2], &[0.8, 1.35], None),
    };
    let recoloured = recoloured.filter(|changed| has_no_new_error(changed, level));
    let scaled = |level: &Level, factors: &[f64]| {
        Vec::from_iter(factors.iter().map(|&factor| with_scaled_goals(level, factor)))
    };
    let both = recoloured.iter().flat_map(|level| scaled(level, small));
    let mut found = Vec::new();
    for variant in
        scaled(level, small).into_iter().chain(recoloured.clone()).chain(scaled(level, large)).chain(both)
    {
        if variant != *level && !found.contains(&variant) {
            found.push(variant);
        }
    }
    found
}

fn has_no_new_error(changed: &Level, level: &Level) -> bool {
    let errors =
        |level: &Level| level.lint().iter().filter(|finding| finding.severity == Severity::Error).count();
    errors(changed) <= errors(level)
}

/// Multiplies each goal that has a number. A goal stays as it is if the board has too little for the new number.
fn with_scaled_goals(level: &Level, factor: f64) -> Level {
    let mut scaled = level.clone();
    for (goal, amount) in level.goals() {
        let amount = match goal {
            Goal::Score => with_significant_figures(amount as f64 * factor, 2),
            Goal::Collect(_) | Goal::Ingredients | Goal::Remove(_) | Goal::Make(_) => {
                (amount as f64 * factor).round() as u64
            }
            _ => continue,
        };
        let changed = scaled.to_builder().with_goal(goal, amount.max(1)).build().ok();
        if let Some(changed) = changed.filter(|changed| factor < 1.0 || has_no_new_error(changed, &scaled)) {
            scaled = changed;
        }
    }
    scaled
}

/// Rounds down, as a designer would write the number.
pub fn with_significant_figures(number: f64, figures: u32) -> u64 {
    let number = number.round() as u64;
    number - number % 10_u64.pow((number.checked_ilog10().unwrap_or(0) + 1).saturating_sub(figures))
}

pub fn dealt_colours(level: &Level) -> Vec<(Colour, u32)> {
    level.weights().filter(|&(_, weight)| weight > 0).collect()
}

fn with_more_colours(level: &Level) -> Option<Level> {
    let (dealt, count) = (dealt_colours(level), level.weights().count());
    if dealt.len() >= *COLOURS.end() || !level.is_random() {
        return None;
    }
    let mut weights = Vec::from_iter(dealt.iter().map(|&(_, weight)| weight));
    weights.sort_unstable();
    let unused = level.weights().find(|&(_, weight)| weight == 0).map(|(colour, _)| colour);
    let colour = unused.or(Colour::all().nth(count))?;
    let builder = level.to_builder().with_colours(count + usize::from(unused.is_none()));
    builder.with_weight(colour, weights[weights.len() / 2]).build().ok()
}

/// Takes away the last colour that no goal collects.
fn with_fewer_colours(level: &Level) -> Option<Level> {
    let (dealt, count) = (dealt_colours(level), level.weights().count());
    if dealt.len() <= *COLOURS.start() || !level.is_random() {
        return None;
    }
    let &(colour, _) =
        dealt.iter().rfind(|&&(colour, _)| level.goals().all(|(goal, _)| goal != Goal::Collect(colour)))?;
    let is_last = level.weights().last().is_some_and(|(last, _)| last == colour);
    level.to_builder().with_weight(colour, 0).with_colours(count - usize::from(is_last)).build().ok()
}
