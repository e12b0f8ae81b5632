//! Two versions of a level on the same seeds.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Rate, Report};

/// How a change to a level changed its win rate. It displays as a sentence.
///
/// Only the seeds on which the versions ended differently count, so a small edit shows in fewer games than two
/// separate playtests would need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// That of the new version.
    pub new: Report,
    /// That of the old.
    pub old: Report,
    /// The seeds that only the new version won.
    pub gained: u64,
    /// Those that only the old one won.
    pub lost: u64,
}

impl Comparison {
    /// The new win rate less the old.
    pub fn change(&self) -> Rate {
        Rate::of_change(self.gained, self.lost, self.new.games())
    }

    /// Whether the change's interval leaves out 0. Chance alone does that at most about once in twenty times.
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

impl Serialize for Comparison {
    /// Without the new version's report, beside which it usually stands.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (change, mut map) = (self.change(), serializer.serialize_map(None)?);
        map.serialize_entry("wins", &self.old.wins())?;
        map.serialize_entry("win_rate", &self.old.win_rate().value)?;
        map.serialize_entry("gained", &self.gained)?;
        map.serialize_entry("lost", &self.lost)?;
        map.serialize_entry("change", &change.value)?;
        map.serialize_entry("interval", &[change.low, change.high])?;
        map.serialize_entry("beyond_noise", &self.is_beyond_noise())?;
        map.end()
    }
}
