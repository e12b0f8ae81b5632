//! Rates with confidence intervals, and the distribution of a number over many games.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// 95% of a normal distribution lies within this many standard deviations.
const Z_95: f64 = 1.959_963_984_540_054;

/// A fraction of the games, or a difference of two fractions, with its 95% confidence interval. It displays as
/// percentages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rate {
    /// The observed value.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Rate {
    /// The rate of `count` out of `games`, with the Wilson score interval, which stays accurate near 0 and 1.
    pub(super) fn of(count: u64, games: u64) -> Self {
        if games == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let hits = count as f64;
        let all = games as f64;
        let margin = Z_95 * (hits * (all - hits) / all + Z_95 * Z_95 / 4.0).sqrt();
        let interval_end = |margin: f64| (hits + Z_95 * Z_95 / 2.0 + margin) / (all + Z_95 * Z_95);
        Self {
            value: hits / all,
            low: if count == 0 { 0.0 } else { interval_end(-margin) },
            high: if count == games { 1.0 } else { interval_end(margin) },
        }
    }

    /// The change in win rate between two runs on the same seeds, with Bonett and Price's interval for paired
    /// proportions.
    pub(super) fn of_change(gained: u64, lost: u64, games: u64) -> Self {
        let gained = gained as f64;
        let lost = lost as f64;
        let all = games as f64 + 2.0;
        let value = (gained - lost) / games.max(1) as f64;
        let centre = (gained - lost) / all;
        let margin = Z_95 * (((gained + lost + 2.0) / all - centre * centre) / all).sqrt();
        Self { value, low: (centre - margin).clamp(-1.0, value), high: (centre + margin).clamp(value, 1.0) }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, low, high] = [self.value, self.low, self.high].map(|share| 100.0 * share);
        write!(formatter, "{value:.1}% ({low:.1} to {high:.1})")
    }
}

/// For each value of a number, the games that had that value. Values are rounded down to three significant figures,
/// which keeps a report small for any number of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Histogram(BTreeMap<u64, u64>);

impl Histogram {
    pub fn add(&mut self, number: u64) {
        let unit = 10_u64.pow(number.checked_ilog10().unwrap_or(0).saturating_sub(2));
        *self.0.entry(number - number % unit).or_default() += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        merge_counts(&mut self.0, &other.0);
    }

    pub fn games(&self) -> u64 {
        self.0.values().fold(0, |sum, &games| sum.saturating_add(games))
    }

    pub fn spread(&self) -> Option<Spread> {
        (self.games() > 0).then(|| Spread(self.clone()))
    }
}

/// Adds each count in `more` to the count with the same key in `counts`.
pub(super) fn merge_counts<Key: Ord + Copy>(counts: &mut BTreeMap<Key, u64>, more: &BTreeMap<Key, u64>) {
    for (&key, &games) in more {
        let count = counts.entry(key).or_default();
        *count = count.saturating_add(games);
    }
}

/// The distribution of a number over one or more games. Values are rounded down to three significant figures. In JSON
/// it has the fields `min`, `p10`, `p25`, `p50`, `p75`, `p90` and `max`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread(Histogram);

impl Spread {
    /// The lowest value that the fraction `share` of the games did not exceed. A share of 0.5 gives the median.
    pub fn quantile(&self, share: f64) -> u64 {
        let games = self.0.games() as f64;
        let mut seen = 0.0;
        let reaches_share = |&(_, count): &(u64, u64)| {
            seen += count as f64;
            seen / games >= share
        };
        self.counts().find(reaches_share).or_else(|| self.counts().last()).map_or(0, |(number, _)| number)
    }

    /// Each value that occurred, from the lowest up, with its number of games.
    pub fn counts(&self) -> impl Iterator<Item = (u64, u64)> {
        self.0.0.iter().map(|(&number, &games)| (number, games))
    }
}
