//! The JavaScript package. The doc comments of its functions and classes go into its TypeScript types.

mod levels;
mod solvers;
mod values;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const ARGUMENT_TYPES: &str = include_str!("../../package/arguments.d.ts");

#[wasm_bindgen(typescript_custom_section)]
const RESULT_TYPES: &str = include_str!("../../package/generated/results.d.ts");
