//! Generates puzzles for Python.

use matchfall::Limit;
use matchfall::internal::quote;
use matchfall_levels::{GenerateError, Generator, Move, Swaps};
use pyo3::exceptions::{PyMemoryError, PyTimeoutError};
use pyo3::prelude::*;

use crate::convert::value_error;
use crate::levels::{Level, read_rules};
use crate::long_calls::CallLimits;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    moves: u32,
    seed: u64,
    rows: usize,
    columns: usize,
    colours: usize,
    rules: Option<String>,
    swaps: Option<String>,
    specials: bool,
    unique: bool,
}

/// Returns the level and a shortest solution.
#[pyfunction]
pub fn generate(py: Python<'_>, settings: Settings, limits: CallLimits) -> PyResult<(Level, Vec<String>)> {
    let Settings { moves, seed, rows, columns, colours, rules, swaps, specials, unique } = settings;
    let swaps = match swaps.as_deref() {
        None | Some("matching") => Swaps::Matching,
        Some("sideways") => Swaps::Sideways,
        Some("slide") => Swaps::Slide,
        Some("tap") => Swaps::Tap,
        Some(other) => {
            return Err(value_error(format!(
                "found {}, expected matching, sideways, slide or tap",
                quote(other)
            )));
        }
    };
    let rules = rules.as_deref().map(read_rules).transpose()?;
    let generator = Generator::new(moves).with_size(rows, columns).with_colours(colours).with_swaps(swaps);
    let generator = generator.with_specials(specials).with_unique(unique);
    let puzzle = limits.run(py, |budget| match &rules {
        Some(rules) => generator.generate_with(rules, seed, budget),
        None => generator.generate(seed, budget),
    })?;
    let puzzle = puzzle.map_err(|error| match error {
        GenerateError::Stopped(Limit::Memory) => {
            PyMemoryError::new_err("no puzzle was found within the memory_limit")
        }
        GenerateError::Stopped(_) => PyTimeoutError::new_err("no puzzle was found within the time_limit"),
        _ => value_error(error),
    })?;
    Ok((
        Level(puzzle.level.with_name(format!("Puzzle {seed}"))),
        puzzle.solution.iter().map(Move::to_string).collect(),
    ))
}
