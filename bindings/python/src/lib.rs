//! Bindings only, and private. The package in `package/` checks the arguments, and gives the results their types.

mod convert;
mod episodes;
mod explain;
mod levels;
mod long_calls;
mod playtest;
mod solvers;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use convert::bad;
use matchfall_files::{Input, MAX_GRID_BYTES, file_name, output};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

#[pymodule]
mod engine {
    #[pymodule_export]
    use super::{
        colours,
        episodes::{Episodes, planes},
        explain::explain,
        is_file_name,
        levels::{Game, Level, examples},
        playtest::{DealError, Report, write_reports},
        read_text, run, save_text,
        solvers::{crush_arrays, crush_rows, crush_text, zuma},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

#[pyfunction]
fn run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    let code = py.detach(|| matchfall_cli::run(arguments));
    // Only a program whose `main` is Rust's does this as it ends.
    _ = std::io::stdout().flush();
    code
}

#[pyfunction]
fn is_file_name(text: &str) -> bool {
    !text.contains('\n') && file_name::has_extension(text)
}

#[pyfunction]
fn read_text(py: Python<'_>, path: PathBuf) -> PyResult<String> {
    py.detach(|| Input::File(path).read_text(MAX_GRID_BYTES)).map_err(bad)
}

#[pyfunction]
fn save_text(path: PathBuf, text: &str) -> PyResult<()> {
    output::write(&path, text.as_bytes()).map_err(|error| PyOSError::new_err(error.to_string()))
}

/// The theme's colours as `#rrggbb`, by name or by a tile's letter.
#[pyfunction]
fn colours() -> std::collections::BTreeMap<String, &'static str> {
    matchfall_view::theme::export::light_colours()
}
