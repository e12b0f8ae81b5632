//! matchfall in WebAssembly. The feature `package` is the JavaScript package, which `cargo xtask js` builds. The feature
//! `site` is the engine of the static site, which `cargo xtask site` builds.

#[cfg(feature = "package")]
mod package;

/// Answers one of the page's requests.
#[cfg(feature = "site")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn respond(request: &str) -> String {
    matchfall_api::respond(request)
}
