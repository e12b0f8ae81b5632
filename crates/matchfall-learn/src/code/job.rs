//! What the tracer is asked to do.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::answer::Answer;
use crate::exercise::Arguments;
use crate::problem::{Input, Problem};
use crate::trace::DEFAULT_MAX_STEPS;

/// The tracer runs the code on small cases, to learn what its values mean and to try edits.
const MAX_SMALL_CASE_SIZE: usize = 36;
const SMALL_CASE_COUNT: usize = 120;

/// The argument of `run_job` in `tracer/job.py`.
#[derive(Serialize)]
pub struct TracerJob<'a> {
    source: &'a str,
    entry: &'static str,
    truth: &'static str,
    arguments: Vec<Box<RawValue>>,
    expected: Option<Answer>,
    /// The names of the input's tiles or balls.
    pieces: Vec<String>,
    /// The small cases, each with its answer.
    cases: Vec<(Arguments, Answer)>,
    max_steps: usize,
    /// Whether the report is for a trace. Otherwise it has suspects and repairs in place of steps.
    wants_steps: bool,
    /// Whether the judge has found that the code takes too long on this input.
    is_too_slow: bool,
}

impl<'a> TracerJob<'a> {
    /// A job whose report becomes a trace.
    pub fn trace(problem: &Problem, input: &Input, source: &'a str, max_steps: usize) -> Self {
        Self {
            source,
            entry: problem.entry,
            truth: problem.exercise.truth,
            arguments: input.arguments(),
            expected: input.solve(),
            pieces: input.instance.colours().into_keys().collect(),
            cases: small_cases(problem),
            max_steps,
            wants_steps: true,
            is_too_slow: false,
        }
    }

    /// A job that looks for the fault in code that fails on `input`.
    pub fn diagnosis(problem: &Problem, input: &Input, source: &'a str, is_too_slow: bool) -> Self {
        Self { wants_steps: false, is_too_slow, ..Self::trace(problem, input, source, DEFAULT_MAX_STEPS) }
    }
}

/// The seed is fixed, so that `explain` and `check` find the same first wrong step.
fn small_cases(problem: &Problem) -> Vec<(Arguments, Answer)> {
    let mut cases = problem.tricky_cases();
    cases.retain(|case| case.size() <= MAX_SMALL_CASE_SIZE);
    // Most cases are of a few tiny sizes. So the sizes take turns, and each gives cases from all over its list.
    let all = problem.cases(0);
    let small = &all[..all.partition_point(|case| case.size() <= MAX_SMALL_CASE_SIZE)];
    let sizes = Vec::from_iter(small.chunk_by(|first, second| first.size() == second.size()));
    let per_size = SMALL_CASE_COUNT.div_ceil(sizes.len().max(1));
    for turn in 0..per_size {
        for group in &sizes {
            let case = &group[(2 * turn + 1) * group.len() / (2 * per_size)];
            if !cases.contains(case) {
                cases.push(case.clone());
            }
        }
    }
    let with_answer = |case| problem.input_of(&case)?.solve().map(|answer| (case, answer));
    cases.into_iter().filter_map(with_answer).collect()
}
