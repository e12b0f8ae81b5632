//! Rates with their intervals, and the spread of a number over many games.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.959_963_984_540_054;

/// A share of the games, or a difference of two shares, with its 95% interval. It displays in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rate {
    /// What was seen.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Rate {
    /// With Wilson's interval, which stays honest near 0 and 1.
    pub(super) fn of(count: u64, games: u64) -> Self {
        if games == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (hits, all) = (count as f64, games as f64);
        let reach = Z * (hits * (all - hits) / all + Z * Z / 4.0).sqrt();
        let end = |reach: f64| (hits + Z * Z / 2.0 + reach) / (all + Z * Z);
        Self {
            value: hits / all,
            low: if count == 0 { 0.0 } else { end(-reach) },
            high: if count == games { 1.0 } else { end(reach) },
        }
    }

    /// The change between two plays of the same seeds, with Bonett and Price's interval for paired shares.
    pub(super) fn of_change(gained: u64, lost: u64, games: u64) -> Self {
        let (gained, lost, all) = (gained as f64, lost as f64, games as f64 + 2.0);
        let (value, centre) = ((gained - lost) / games.max(1) as f64, (gained - lost) / all);
        let reach = Z * (((gained + lost + 2.0) / all - centre * centre) / all).sqrt();
        Self { value, low: (centre - reach).clamp(-1.0, value), high: (centre + reach).clamp(value, 1.0) }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, low, high] = [self.value, self.low, self.high].map(|share| 100.0 * share);
        write!(formatter, "{value:.1}% ({low:.1} to {high:.1})")
    }
}

/// How a number was spread over some games. Each is rounded down to three significant figures, which is what
/// keeps a report small however many games it has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Tally(BTreeMap<u64, u64>);

impl Tally {
    pub fn add(&mut self, number: u64) {
        let unit = 10_u64.pow(number.checked_ilog10().unwrap_or(0).saturating_sub(2));
        *self.0.entry(number - number % unit).or_default() += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        merge(&mut self.0, &other.0);
    }

    pub fn games(&self) -> u64 {
        self.0.values().fold(0, |sum, &games| sum.saturating_add(games))
    }

    pub fn spread(&self) -> Option<Spread> {
        (self.games() > 0).then(|| Spread(self.clone()))
    }
}

pub(super) fn merge<Key: Ord + Copy>(counts: &mut BTreeMap<Key, u64>, more: &BTreeMap<Key, u64>) {
    for (&key, &games) in more {
        let count = counts.entry(key).or_default();
        *count = count.saturating_add(games);
    }
}

/// How a number was spread over at least one game, rounded down to three significant figures. In JSON it has `min`,
/// `p10`, `p25`, `p50`, `p75`, `p90` and `max`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread(Tally);

impl Spread {
    /// The least number that this share of the games did not pass. A half gives the median.
    pub fn quantile(&self, share: f64) -> u64 {
        let (games, mut seen) = (self.0.games() as f64, 0.0);
        let is_past = |&(_, count): &(u64, u64)| {
            seen += count as f64;
            seen / games >= share
        };
        self.counts().find(is_past).or_else(|| self.counts().last()).map_or(0, |(number, _)| number)
    }

    /// Each number that came up, from the least, with its games.
    pub fn counts(&self) -> impl Iterator<Item = (u64, u64)> {
        self.0.0.iter().map(|(&number, &games)| (number, games))
    }
}

impl Serialize for Spread {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shares = [
            ("min", 0.0),
            ("p10", 0.1),
            ("p25", 0.25),
            ("p50", 0.5),
            ("p75", 0.75),
            ("p90", 0.9),
            ("max", 1.0),
        ];
        serializer.collect_map(shares.map(|(name, share)| (name, self.quantile(share))))
    }
}
