//! A range of win rates.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

/// The win rates that a designer accepts for a level. As text it is `0.3..0.6` or `30%..60%`, and an end that is left
/// out is 0 or 1. In JSON it is a list of the two ends.
///
/// ```
/// let band: matchfall_levels::Band = "30%..".parse()?;
/// assert_eq!((band.low(), band.high(), band.to_string()), (0.3, 1.0, "0.3..1".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Band {
    /// In millionths, so that two bands can be compared exactly.
    ends: [u32; 2],
}

/// The error for a string that is not a [`Band`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected two win rates from low to high, such as 0.3..0.6 or 30%..60%")]
#[non_exhaustive]
pub struct BadBand;

impl Band {
    /// The lowest rate in the band.
    pub fn low(self) -> f64 {
        f64::from(self.ends[0]) / 1e6
    }

    /// The highest rate in the band.
    pub fn high(self) -> f64 {
        f64::from(self.ends[1]) / 1e6
    }
}

impl FromStr for Band {
    type Err = BadBand;

    fn from_str(text: &str) -> Result<Self, BadBand> {
        let (low, high) =
            text.split_once("..").filter(|_| !text.contains("...") && text.trim() != "..").ok_or(BadBand)?;
        // In `30..60%`, one sign serves both ends.
        let is_shared = high.contains('%') && low.trim().parse::<f64>().is_ok_and(|number| number > 1.0);
        let end = |text: &str, missing: u32| {
            let number = text.trim().trim_end_matches('%').trim();
            let unit = if is_shared || text.contains('%') { 1e4 } else { 1e6 };
            let millionths = number.parse::<f64>().ok().map(|number| number * unit);
            let millionths = millionths.filter(|millionths| (0.0..=1e6).contains(millionths));
            if text.trim().is_empty() {
                Some(missing)
            } else {
                millionths.map(|number| number.round() as u32)
            }
        };
        let ends = [end(low, 0).ok_or(BadBand)?, end(high, 1_000_000).ok_or(BadBand)?];
        if ends[0] <= ends[1] { Ok(Self { ends }) } else { Err(BadBand) }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}..{}", self.low(), self.high())
    }
}

impl Serialize for Band {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.low(), self.high()].serialize(serializer)
    }
}
