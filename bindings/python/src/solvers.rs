//! Grids and chains.

use matchfall::chain::Puzzle;
use matchfall::grid::{Grid, GridText, Rules};
use matchfall_api::answers;
use numpy::{PyArray1, PyReadwriteArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::convert::{bad, json, words};
use crate::long_calls::{Limits, SignalPoll};

type Counts<'py> = Bound<'py, PyArray1<i64>>;

/// The rows, the rounds and the tiles crushed.
type Settled = (Vec<Vec<u32>>, usize, usize);

fn rules(min_run: usize) -> PyResult<Rules> {
    Rules::default().with_min_run(min_run).ok_or_else(|| bad("expected a min_run from 2 up"))
}

/// The answer's JSON, and the reader's notes. Where each line is a row of a list, an error names the row.
#[pyfunction]
pub fn crush_text(
    py: Python<'_>,
    text: &str,
    min_run: usize,
    is_list: bool,
) -> PyResult<(String, Vec<String>)> {
    let rules = rules(min_run)?;
    py.detach(|| {
        let mut text = GridText::read(text).map_err(|error| match is_list {
            true => bad(answers::describe_row_error(&error)),
            false => bad(error),
        })?;
        let outcome = text.grid.settle_with(rules);
        Ok((answers::crush(&text, outcome), words(&text.notes)))
    })
}

/// It gives `None` for all but a rectangle of tiles, so that the reader can say what else it is.
#[pyfunction]
pub fn crush_rows(rows: &Bound<'_, PyAny>, min_run: usize) -> PyResult<Option<Settled>> {
    let (py, rules) = (rows.py(), rules(min_run)?);
    let Ok(rows) = rows.extract::<Vec<Vec<u32>>>() else { return Ok(None) };
    Ok(py.detach(|| {
        let mut grid = Grid::from_rows(rows).ok()?;
        let outcome = grid.settle_with(rules);
        Some((grid.to_rows(), outcome.rounds, outcome.crushed))
    }))
}

/// Settles a stack of grids in place, and gives the rounds and the tiles crushed of each.
#[pyfunction]
pub fn crush_arrays<'py>(
    py: Python<'py>,
    mut stack: PyReadwriteArray3<'py, u32>,
    min_run: usize,
) -> PyResult<(Counts<'py>, Counts<'py>)> {
    /// Reading the clock takes as long as settling a few dozen cells.
    const CELLS_PER_LOOK: usize = 1 << 16;
    let (rules, [count, rows, columns]) = (rules(min_run)?, [0, 1, 2].map(|axis| stack.shape()[axis]));
    let (stack, area) = (stack.as_slice_mut()?, rows * columns);
    let (rounds, crushed) = py.detach(|| {
        let mut signals = SignalPoll::new();
        let settle = |index: usize| {
            let cells = &mut stack[index * area..][..area];
            let mut grid = Grid::new(rows, columns, cells).map_err(bad)?;
            let outcome = grid.settle_with(rules);
            if outcome.rounds > 0 {
                cells.copy_from_slice(&grid.to_cells());
            }
            if index * area % CELLS_PER_LOOK < area {
                signals.poll(|_| Ok(()))?;
            }
            Ok((outcome.rounds as i64, outcome.crushed as i64))
        };
        (0..count).map(settle).collect::<PyResult<(Vec<_>, Vec<_>)>>()
    })?;
    Ok((PyArray1::from_vec(py, rounds), PyArray1::from_vec(py, crushed)))
}

#[pyfunction]
pub fn zuma(py: Python<'_>, board: &str, hand: Option<&str>, limits: Limits) -> PyResult<String> {
    let puzzle =
        hand.map_or_else(|| Puzzle::unlimited(board), |hand| Puzzle::new(board, hand)).map_err(bad)?;
    let solution = limits.run(py, |budget| puzzle.solve_within(budget))?;
    Ok(json(&answers::zuma(&puzzle, &solution)))
}
