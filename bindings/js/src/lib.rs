//! Bindings only. `cargo xtask js` and `cargo xtask site` build them, and `docs/javascript.md` describes them.

#[cfg(feature = "package")]
mod package;

/// Answers one of the page's requests.
#[cfg(feature = "site")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn respond(request: &str) -> String {
    matchfall_api::respond(request)
}
