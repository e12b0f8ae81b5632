//! The JSON that programs see: the solvers' answers, the lessons, and the requests and replies of the web page.
//!
//! The command line, the Python package and the JavaScript package all use these types, so they give the same JSON.
//! That JSON is kept for good, but this crate is not a public Rust API. It knows nothing of HTTP, so the page can
//! also call [`respond`] in WebAssembly.
#![doc(hidden)]

pub mod answers;
pub mod lessons;
mod limits;
mod requests;
#[cfg(test)]
mod typescript;
pub mod verdict;

pub use limits::SearchLimits;
pub use requests::{CodeLanguage, CodeRunner, NoRunner, edit_in_place, respond, respond_with, runs_code};
