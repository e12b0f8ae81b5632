//! Bindings only, and private. The package in `python/` checks the arguments, and gives the results their types.

mod episodes;
mod explain;
mod levels;
mod long;
mod playtest;
mod solvers;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

use matchfall::text::Note;
use matchfall_cli::embed;
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

#[pymodule]
mod engine {
    #[pymodule_export]
    use super::{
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
    !text.contains('\n') && embed::has_extension(text)
}

#[pyfunction]
fn read_text(py: Python<'_>, path: PathBuf) -> PyResult<String> {
    py.detach(|| embed::read_text(&path)).map_err(bad)
}

#[pyfunction]
fn save_text(path: PathBuf, text: &str) -> PyResult<()> {
    embed::save(&path, text).map_err(PyOSError::new_err)
}

fn bad(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

fn json<T: serde::Serialize>(value: &T) -> String {
    serde_json::to_string(value).expect("every key of a result is a string")
}

fn words(notes: &[Note]) -> Vec<String> {
    notes.iter().map(Note::to_string).collect()
}
