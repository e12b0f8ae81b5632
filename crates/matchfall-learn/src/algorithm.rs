//! The description of an algorithm that can be traced.

use serde::{Deserialize, Serialize};

use crate::listing::Listing;

/// One way to solve a problem, with the Python listing that its trace follows.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Algorithm {
    pub name: &'static str,
    pub summary: &'static str,
    /// A warning to show if the algorithm can return a wrong answer.
    pub caveat: Option<&'static str>,
    #[serde(skip)]
    pub listing: Listing,
    /// The main points to remember after watching a trace.
    #[serde(skip)]
    pub takeaways: &'static [&'static str],
    #[cfg_attr(feature = "unstable-ts", ts(as = "Cost<String>"))]
    pub cost: Cost<&'static str>,
}

/// The time and space that an algorithm needs, as text for the learner.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(concrete(Text = String)))]
pub struct Cost<Text> {
    pub time: Text,
    pub space: Text,
}
