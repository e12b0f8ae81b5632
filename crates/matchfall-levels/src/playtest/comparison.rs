//! The comparison of two versions of a level that were played with the same seeds.

use std::fmt;

use crate::playtest::report::Report;
use crate::playtest::statistics::Rate;

/// How a change to a level changed its win rate. It displays as a sentence.
///
/// Only the seeds on which the two versions ended differently count. So a small change is detected with fewer games
/// than two separate playtests would need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The report of the new version.
    pub new: Report,
    /// The report of the old version.
    pub old: Report,
    /// The number of seeds that were won only in the new version.
    pub gained: u64,
    /// The number of seeds that were won only in the old version.
    pub lost: u64,
}

impl Comparison {
    /// Puts together a comparison whose parts were stored.
    #[doc(hidden)]
    pub fn from_parts(new: Report, old: Report, gained: u64, lost: u64) -> Self {
        Self { new, old, gained, lost }
    }

    /// The new win rate minus the old win rate.
    pub fn change(&self) -> Rate {
        Rate::of_change(self.gained, self.lost, self.new.games())
    }

    /// Whether the 95% interval of the change excludes 0. Randomness alone causes that in at most about one
    /// comparison in twenty.
    pub fn is_beyond_noise(&self) -> bool {
        self.change().low > 0.0 || self.change().high < 0.0
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rate { value, low, high } = self.change();
        let [before, value, low, high] =
            [self.old.win_rate().value, value, low, high].map(|share| 100.0 * share);
        let verdict = match (self.is_beyond_noise(), value > 0.0) {
            (true, true) => "Easier, beyond noise",
            (true, false) => "Harder, beyond noise",
            (false, _) => "Within noise",
        };
        write!(formatter, "{verdict}: {value:+.1} points ({low:+.1} to {high:+.1}) from {before:.1}%.")
    }
}
