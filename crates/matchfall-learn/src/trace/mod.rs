//! A run of an algorithm, step by step. These types are the JSON format of `docs/trace-format.md`.
//!
//! A step's state is a few kinds of panel, so a view draws every problem without knowing any.

mod panel;
mod recorder;
mod replay;
mod series;
mod step;
mod value;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::words::count;
use crate::{Algorithm, Answer, Colour, Cost, Input, Problem};
pub use panel::{Arc, Area, Balls, Entry, Grid, Panel, Picture, Positions, Role, Span, Status};
pub(crate) use recorder::{Cut, Recorder};
pub use replay::Replay;
pub use series::Series;
pub(crate) use series::Tracked;
pub(crate) use step::Draft;
pub use step::{Kind, State, Step};
pub use value::Value;

/// Room for the judge's largest table.
pub const DEFAULT_MAX_STEPS: usize = 20_000;

/// The most cells of a grid that are drawn: two rows of the widest. A run is cut when it leaves them.
pub(crate) const MAX_DRAWN_CELLS: usize = 2 * matchfall::grid::MAX_SIDE;

#[derive(Serialize)]
pub struct Trace {
    version: u8,
    pub problem: &'static str,
    pub algorithm: &'static str,
    /// What the listing returns, unless the run was cut.
    pub answer: Option<Answer>,
    /// What the solver says, unless it ran out of its budget.
    pub true_answer: Option<Answer>,
    pub listing: &'static str,
    pub entry: &'static str,
    pub steps: Vec<Step>,
    pub takeaways: &'static [&'static str],
    pub truncated: bool,
    pub cost: Cost,
    pub title: String,
    pub arguments: Vec<Box<RawValue>>,
    /// How the run ended, beside the truth.
    pub verdict: String,
    pub caveat: Option<&'static str>,
    pub colours: BTreeMap<String, Colour>,
    /// The number of the first step. It is 1 unless the trace is an excerpt.
    pub first_step: usize,
    /// The number of steps that were recorded.
    pub total_steps: usize,
}

impl Trace {
    pub fn record(problem: &Problem, algorithm: &Algorithm, input: &Input, max_steps: usize) -> Self {
        let true_answer = input.solve();
        let mut recorder = Recorder::new(max_steps);
        let answer = input.case.trace(algorithm, &mut recorder).ok();
        let steps = recorder.into_steps();
        Self {
            version: 1,
            problem: problem.name,
            algorithm: algorithm.name,
            listing: algorithm.listing.0,
            entry: problem.entry,
            takeaways: algorithm.takeaways,
            truncated: answer.is_none(),
            cost: algorithm.cost,
            title: format!("{}: {}", problem.lesson.title, algorithm.summary),
            arguments: input.arguments(),
            verdict: verdict(answer.as_ref(), true_answer.as_ref(), steps.len()),
            caveat: algorithm.caveat,
            colours: input.case.colours(),
            first_step: 1,
            total_steps: steps.len(),
            answer,
            true_answer,
            steps,
        }
    }

    /// Whether the listing returned another answer than the true one.
    pub fn is_wrong(&self) -> bool {
        self.answer.as_ref().zip(self.true_answer.as_ref()).is_some_and(|(answer, truth)| answer != truth)
    }

    /// Keeps only the steps at some indexes, which must exist.
    pub fn keep(&mut self, indexes: RangeInclusive<usize>) {
        let (first, last) = indexes.into_inner();
        // The first step that is kept can no longer build on those before it.
        self.steps[first].state.panels = Replay::new(self).panels(first).to_vec();
        self.steps.truncate(last + 1);
        self.steps.drain(..first);
        self.first_step += first;
    }

    /// Whether the run was cut just after this step.
    pub fn is_cut_at(&self, index: usize) -> bool {
        self.truncated && self.first_step + index == self.total_steps
    }

    /// `Step 3 of 40`.
    pub fn place(&self, index: usize) -> String {
        format!("Step {} of {}", self.first_step + index, self.total_steps)
    }

    /// The colour of a tile or a ball. One with none is drawn grey.
    pub fn colour(&self, name: &str) -> Option<Colour> {
        self.colours.get(name).copied()
    }
}

/// At most `most` of `length` indexes in a row, with `focus` as near their middle as it can be.
pub fn around(focus: usize, length: usize, most: usize) -> std::ops::Range<usize> {
    let shown = most.clamp(1, length.max(1)).min(length);
    let start = focus.saturating_sub(shown / 2).min(length - shown);
    start..start + shown
}

fn verdict(answer: Option<&Answer>, truth: Option<&Answer>, steps: usize) -> String {
    let is_grid = |answer: &Answer| answer.json().starts_with('[');
    let name = |answer: &Answer| value::brief_number(answer.json(), value::DIGITS_IN_PROSE).into_owned();
    let cut = format!("The run was too long, so it was cut after {}.", count(steps, "step"));
    match (answer, truth) {
        (Some(answer), Some(truth)) if answer != truth => {
            format!("This algorithm returns {}, but the true answer is {}.", name(answer), name(truth))
        }
        (Some(answer), Some(_)) if is_grid(answer) => {
            "The grid has settled, and the exact solver agrees.".into()
        }
        (Some(answer), Some(_)) => format!("The answer is {}, and the exact solver agrees.", name(answer)),
        (Some(answer), None) => {
            format!(
                "This algorithm returns {}. The exact solver did not finish in time to check it.",
                name(answer)
            )
        }
        (None, Some(truth)) if is_grid(truth) => {
            format!("{cut} The command `matchfall crush` settles the grid.")
        }
        (None, Some(truth)) => format!("{cut} The true answer is {}.", name(truth)),
        (None, None) => format!("{cut} The exact solver did not finish in time either."),
    }
}
