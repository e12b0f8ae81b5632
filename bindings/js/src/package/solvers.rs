//! Candy Crush grids and Zuma boards.

use matchfall::chain::Puzzle;
use matchfall::grid::{GridText, Rules};
use matchfall_api::answers;
use wasm_bindgen::prelude::*;

use super::values::{self, Options, Result, error};

fn read_arguments(grid: &JsValue, options: &JsValue) -> Result<(GridText, Rules)> {
    let min_run = Options::new(options, &["minRun"])?.integer("minRun", 2)?;
    let rules = min_run.and_then(|length| Rules::default().with_min_run(length as usize)).unwrap_or_default();
    let text = match grid.dyn_ref() {
        Some(rows) => GridText::read(&values::rows(rows)?)
            .map_err(|cause| error(answers::describe_row_error(&cause)))?,
        None => GridText::read(&values::text(grid, "a grid as rows or")?)?,
    };
    Ok((text, rules))
}

/// Settles a Candy Crush grid, and returns the result. The argument is not changed.
#[wasm_bindgen(unchecked_return_type = "Settled")]
pub fn crush(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CrushOptions")] options: JsValue,
) -> Result<JsValue> {
    let (mut text, rules) = read_arguments(&grid, &options)?;
    let outcome = text.grid.settle_with(rules);
    let settled = values::parse_json(&answers::crush(&text, outcome));
    if !text.notes.is_empty() {
        let notes = Vec::from_iter(text.notes.iter().map(ToString::to_string));
        _ = js_sys::Reflect::set(&settled, &"notes".into(), &values::to_js(&notes));
    }
    Ok(settled)
}

/// The rounds in which a grid settles, for a view to animate.
#[wasm_bindgen(unchecked_return_type = "Round[]")]
pub fn cascade(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CrushOptions")] options: JsValue,
) -> Result<JsValue> {
    let (mut text, rules) = read_arguments(&grid, &options)?;
    Ok(values::to_js(&Vec::from_iter(text.grid.cascade_with(rules).map(answers::Round::from))))
}

/// The fewest insertions that clear a Zuma board. A `hand` of null has any number of every colour.
#[wasm_bindgen(unchecked_return_type = "Answer<Insertion>")]
pub fn zuma(
    #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | null")] hand: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
) -> Result<JsValue> {
    let board = values::text(&board, "a board")?;
    let puzzle = if hand.is_null() {
        Puzzle::unlimited(&board)?
    } else {
        Puzzle::new(&board, &values::text(&hand, "a hand")?)?
    };
    let solution = puzzle.solve_within(values::budget(&limits, f64::INFINITY)?);
    Ok(values::to_js(&answers::zuma(&puzzle, &solution)))
}
