//! Grids and chains.

use matchfall::chain::Puzzle;
use matchfall::grid::{GridText, Rules};
use matchfall_api::answers;
use wasm_bindgen::prelude::*;

use super::values::{self, Options, Result, error};

fn read(grid: &JsValue, options: &JsValue) -> Result<(GridText, Rules)> {
    let min_run = Options::new(options, &["minRun"])?.whole("minRun", 2)?;
    let rules = min_run.and_then(|length| Rules::default().with_min_run(length as usize)).unwrap_or_default();
    let text = match grid.dyn_ref() {
        Some(rows) => {
            GridText::read(&values::rows(rows)?).map_err(|why| error(answers::describe_row_error(&why)))?
        }
        None => GridText::read(&values::text(grid, "a grid as rows or")?)?,
    };
    Ok((text, rules))
}

/// Settles a Candy Crush grid, and leaves the one that it is given as it is.
#[wasm_bindgen(unchecked_return_type = "Settled")]
pub fn crush(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CrushOptions")] options: JsValue,
) -> Result<JsValue> {
    let (mut text, rules) = read(&grid, &options)?;
    let outcome = text.grid.settle_with(rules);
    let settled = values::parsed(&answers::crush(&text, outcome));
    if !text.notes.is_empty() {
        let notes = Vec::from_iter(text.notes.iter().map(ToString::to_string));
        _ = js_sys::Reflect::set(&settled, &"notes".into(), &values::plain(&notes));
    }
    Ok(settled)
}

/// The rounds in which a grid settles, for a view to animate.
#[wasm_bindgen(unchecked_return_type = "Round[]")]
pub fn cascade(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CrushOptions")] options: JsValue,
) -> Result<JsValue> {
    let (mut text, rules) = read(&grid, &options)?;
    Ok(values::plain(&Vec::from_iter(text.grid.cascade_with(rules).map(answers::Round::from))))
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
    Ok(values::plain(&answers::zuma(&puzzle, &solution)))
}
