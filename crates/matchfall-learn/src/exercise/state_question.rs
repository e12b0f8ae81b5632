//! A question about an intermediate value in a run, as a problem supplies it to the quiz.

use serde::Serialize;

use super::bugs::Bugs;

/// The parts of a "predict the state" question that depend on the problem.
pub struct StateQuestion {
    pub(crate) question: String,
    /// The code to show, or `None` to show the whole listing.
    pub(crate) code: Option<String>,
    /// The function to call and its arguments, or `None` to call the judge's function on the sample input.
    pub(crate) call: Option<(&'static str, serde_json::Value)>,
    /// The variable to ask about, or `None` to ask about the return value.
    pub(crate) watch: Option<Watch>,
    /// Computes the value in a run with the given mistakes. It returns `None` if that run has no such value.
    pub(crate) value: Box<dyn Fn(Bugs) -> Option<String>>,
    pub(crate) hint: &'static str,
    pub(crate) solution_steps: Vec<String>,
    pub(crate) quick_check: String,
}

/// Identifies the value of `variable` just before `line` runs for the `visit`th time, counted from 1.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Watch {
    pub variable: &'static str,
    pub line: u32,
    pub visit: usize,
}
