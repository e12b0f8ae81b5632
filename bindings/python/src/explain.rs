//! Records a trace of an algorithm, and renders it for Python.

use matchfall::text::ReadOptions;
use matchfall_learn::Problem;
use matchfall_learn::trace::Trace;
use matchfall_view::{html, text};
use pyo3::prelude::*;

use crate::convert::{note_messages, to_json, value_error};
use crate::long_calls;

/// Returns the title, the verdict, the rendered trace, and the notes on how the input was read. `view` is `page` for
/// HTML, `json` for JSON, or anything else for a transcript.
#[pyfunction]
pub fn explain(
    py: Python<'_>,
    problem: &str,
    mut inputs: Vec<String>,
    algorithm: Option<&str>,
    max_steps: usize,
    view: &str,
) -> PyResult<(String, String, String, Vec<String>)> {
    let problem = Problem::named(problem).map_err(value_error)?;
    let algorithm = problem.algorithm(algorithm).map_err(value_error)?;
    if inputs.len() > problem.parameters.len() {
        let names = problem.parameters.join(" and ");
        return Err(value_error(format!(
            "found {} inputs, but {} takes only {names}",
            inputs.len(),
            problem.name
        )));
    }
    if inputs.is_empty() {
        inputs.push(problem.lesson.examples[0].input.into());
    }
    let render = match view {
        "page" => html::player::page,
        "json" => to_json::<Trace>,
        _ => |trace: &Trace| text::to_string(false, |out| text::transcript::write(out, trace)),
    };
    long_calls::run_on_thread(py, move || {
        let input = problem.read(&inputs.join("\n"), ReadOptions::default()).map_err(value_error)?;
        let trace = Trace::record(problem, algorithm, &input, max_steps);
        Ok((trace.title.clone(), trace.verdict.clone(), render(&trace), note_messages(&input.notes)))
    })?
}
