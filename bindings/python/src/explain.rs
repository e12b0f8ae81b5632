//! Traces.

use matchfall::text::ReadOptions;
use matchfall_learn::Problem;
use matchfall_learn::trace::Trace;
use matchfall_view::{html, text};
use pyo3::prelude::*;

use crate::convert::{bad, json, words};
use crate::long_calls;

/// The title, the verdict, a view of the trace, and the reader's notes.
#[pyfunction]
pub fn explain(
    py: Python<'_>,
    problem: &str,
    mut inputs: Vec<String>,
    algorithm: Option<&str>,
    max_steps: usize,
    view: &str,
) -> PyResult<(String, String, String, Vec<String>)> {
    let problem = Problem::named(problem).map_err(bad)?;
    let algorithm = problem.algorithm(algorithm).map_err(bad)?;
    if inputs.len() > problem.parameters.len() {
        let names = problem.parameters.join(" and ");
        return Err(bad(format!("found {} inputs, but {} takes only {names}", inputs.len(), problem.name)));
    }
    if inputs.is_empty() {
        inputs.push(problem.lesson.examples[0].input.into());
    }
    let show = match view {
        "page" => html::player::page,
        "json" => json::<Trace>,
        _ => |trace: &Trace| text::to_string(false, |out| text::transcript::write(out, trace)),
    };
    long_calls::aside(py, move || {
        let input = problem.read(&inputs.join("\n"), ReadOptions::default()).map_err(bad)?;
        let trace = Trace::record(problem, algorithm, &input, max_steps);
        Ok((trace.title.clone(), trace.verdict.clone(), show(&trace), words(&input.notes)))
    })?
}
