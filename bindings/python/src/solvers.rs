//! The Candy Crush and Zuma solvers, for Python.

use matchfall::chain::Puzzle;
use matchfall::grid::{Grid, GridText, Rules};
use matchfall_api::answers;
use numpy::{PyArray1, PyReadwriteArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::convert::{note_messages, to_json, value_error};
use crate::long_calls::{CallLimits, SignalPoll};

type Counts<'py> = Bound<'py, PyArray1<i64>>;

/// The rows of the settled grid, the number of rounds and the number of tiles crushed.
type SettledGrid = (Vec<Vec<u32>>, usize, usize);

fn rules_with(min_run: usize) -> PyResult<Rules> {
    Rules::default().with_min_run(min_run).ok_or_else(|| value_error("expected a min_run of 2 or more"))
}

/// Settles a grid given as text. Returns the answer as JSON, and the notes on how the text was read. `is_list` says
/// that the text was made from a Python list with one line per row, so an error names the row.
#[pyfunction]
pub fn crush_text(
    py: Python<'_>,
    text: &str,
    min_run: usize,
    is_list: bool,
) -> PyResult<(String, Vec<String>)> {
    let rules = rules_with(min_run)?;
    py.detach(|| {
        let mut text = GridText::read(text).map_err(|error| {
            if is_list { value_error(answers::describe_row_error(&error)) } else { value_error(error) }
        })?;
        let outcome = text.grid.settle_with(rules);
        Ok((answers::crush(&text, outcome), note_messages(&text.notes)))
    })
}

/// Settles a grid given as lists of integers. Returns `None` unless `rows` is a rectangle of valid tiles, so that the
/// caller can use the text reader, which explains what is wrong.
#[pyfunction]
pub fn crush_rows(rows: &Bound<'_, PyAny>, min_run: usize) -> PyResult<Option<SettledGrid>> {
    let py = rows.py();
    let rules = rules_with(min_run)?;
    let Ok(rows) = rows.extract::<Vec<Vec<u32>>>() else { return Ok(None) };
    Ok(py.detach(|| {
        let mut grid = Grid::from_rows(rows).ok()?;
        let outcome = grid.settle_with(rules);
        Some((grid.to_rows(), outcome.rounds, outcome.crushed))
    }))
}

/// Settles a stack of grids in place. Returns the number of rounds and of crushed tiles for each grid.
#[pyfunction]
pub fn crush_arrays<'py>(
    py: Python<'py>,
    mut stack: PyReadwriteArray3<'py, u32>,
    min_run: usize,
) -> PyResult<(Counts<'py>, Counts<'py>)> {
    /// Reading the clock takes as long as settling a few dozen cells.
    const CELLS_PER_POLL: usize = 1 << 16;
    let rules = rules_with(min_run)?;
    let [count, rows, columns] = [0, 1, 2].map(|axis| stack.shape()[axis]);
    let stack = stack.as_slice_mut()?;
    let area = rows * columns;
    let (rounds, crushed) = py.detach(|| {
        let mut signals = SignalPoll::new();
        let settle = |index: usize| {
            let cells = &mut stack[index * area..][..area];
            let mut grid = Grid::new(rows, columns, cells).map_err(value_error)?;
            let outcome = grid.settle_with(rules);
            if outcome.rounds > 0 {
                cells.copy_from_slice(&grid.to_cells());
            }
            if index * area % CELLS_PER_POLL < area {
                signals.poll(|_| Ok(()))?;
            }
            Ok((outcome.rounds as i64, outcome.crushed as i64))
        };
        (0..count).map(settle).collect::<PyResult<(Vec<_>, Vec<_>)>>()
    })?;
    Ok((PyArray1::from_vec(py, rounds), PyArray1::from_vec(py, crushed)))
}

/// Solves a Zuma board, and returns the answer as JSON. With no hand, the supply of balls is unlimited.
#[pyfunction]
pub fn zuma(py: Python<'_>, board: &str, hand: Option<&str>, limits: CallLimits) -> PyResult<String> {
    let puzzle = hand
        .map_or_else(|| Puzzle::unlimited(board), |hand| Puzzle::new(board, hand))
        .map_err(value_error)?;
    let solution = limits.run(py, |budget| puzzle.solve_within(budget))?;
    Ok(to_json(&answers::zuma(&puzzle, &solution)))
}
