//! Grids and chains.

use matchfall::chain::Puzzle;
use matchfall::grid::{GridText, Rules};
use matchfall_web::answers;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::values::{self, Result, error};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct CrushOptions {
    min_run: Option<usize>,
}

fn read(grid: &JsValue, options: &JsValue) -> Result<(GridText, Rules)> {
    let rules = match values::options::<CrushOptions>(options)?.min_run {
        Some(length) => {
            Rules::default().with_min_run(length).ok_or_else(|| error("expected a minRun from 2 up"))?
        }
        None => Rules::default(),
    };
    let text = values::text_or_json(&values::rows(grid)?, "a grid as rows or as a string")?;
    Ok((GridText::read(&text)?, rules))
}

/// Settles a Candy Crush grid, and leaves the one that it is given as it is.
#[wasm_bindgen(unchecked_return_type = "Settled")]
pub fn crush(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CrushOptions")] options: JsValue,
) -> Result<JsValue> {
    let (mut text, rules) = read(&grid, &options)?;
    let outcome = text.grid.settle_with(rules);
    Ok(values::parsed(&answers::crush(&text, outcome)))
}

/// The rounds in which a grid settles, for a view to animate.
#[wasm_bindgen(unchecked_return_type = "Round[]")]
pub fn cascade(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CrushOptions")] options: JsValue,
) -> Result<JsValue> {
    let (mut text, rules) = read(&grid, &options)?;
    let rounds = text.grid.cascade_with(rules).map(|round| {
        let falls =
            round.falls.iter().map(|fall| json!([[fall.from_row, fall.column], [fall.to_row, fall.column]]));
        let crushed = round.crushed.iter().map(|crush| json!([crush.row, crush.column]));
        json!({ "crushed": Value::from_iter(crushed), "falls": Value::from_iter(falls) })
    });
    Ok(values::plain(&Value::from_iter(rounds)))
}

/// The fewest insertions that clear a Zuma board. A `hand` of null has any number of every colour.
#[wasm_bindgen(unchecked_return_type = "Answer<Insertion> & { start?: string }")]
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
