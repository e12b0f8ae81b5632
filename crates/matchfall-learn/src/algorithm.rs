//! The description of an algorithm that can be traced.

use serde::Serialize;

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
    pub cost: Cost,
}

/// The time and space complexity of an algorithm, as text for the learner.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Cost {
    pub time: &'static str,
    pub space: &'static str,
}
