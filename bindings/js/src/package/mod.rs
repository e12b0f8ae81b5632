//! The JavaScript package. Its documentation comments are those of its types.

mod levels;
mod solvers;
mod values;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("../../package/types.d.ts");
