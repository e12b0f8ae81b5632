//! The private extension module `_matchfall.engine`. The Python package in `package/` wraps it: the package checks
//! the arguments, and converts the results to Python types.

mod balance;
mod batches;
mod convert;
mod encoding;
mod episodes;
mod explain;
mod generate;
mod levels;
mod long_calls;
mod playtest;
mod pool;
mod solvers;
mod vector_step;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use matchfall_files::output::{FileKind, OutputFile, Replace};
use matchfall_files::{Input, MAX_GRID_BYTES, OutputError, file_name, messages};
use pyo3::exceptions::{PyFileExistsError, PyOSError};
use pyo3::prelude::*;

use crate::convert::value_error;

#[pymodule]
mod engine {
    #[pymodule_export]
    use super::{
        balance::{describe_players, fit, predict, profile, read_rates, tune, write_tunings},
        batches::{mask_games, observe_games, roll_out, step_games},
        colours,
        encoding::{Encoding, planes},
        episodes::Episodes,
        explain::{explain, read_problem},
        generate::generate,
        is_file_name,
        levels::{Game, Level, examples, rule_examples},
        playtest::{DealError, Report, write_reports},
        read_text, run, save_text,
        solvers::{crush_arrays, crush_rows, crush_text, zuma},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Runs the `matchfall` program, and returns its exit code. `own_command` starts the program again.
#[pyfunction]
fn run(py: Python<'_>, arguments: Vec<OsString>, own_command: Vec<OsString>) -> u8 {
    let code = py.detach(|| matchfall_cli::run(arguments, &own_command));
    // Rust flushes standard output at exit only if `main` is written in Rust.
    _ = std::io::stdout().flush();
    code
}

/// Whether a string is one line that ends in a file extension.
#[pyfunction]
fn is_file_name(text: &str) -> bool {
    !text.contains('\n') && file_name::has_extension(text)
}

#[pyfunction]
fn read_text(py: Python<'_>, path: PathBuf) -> PyResult<String> {
    py.detach(|| Input::File(path).read_text(MAX_GRID_BYTES)).map_err(value_error)
}

/// `view` says which kind of file the text is, and so which kind it may replace.
#[pyfunction]
fn save_text(path: PathBuf, text: &str, view: &str, force: bool) -> PyResult<()> {
    let kind = match view {
        "csv" => FileKind::ReportCsv,
        "values" => FileKind::TuningCsv,
        "players" => FileKind::Players,
        _ => FileKind::Html,
    };
    let file = OutputFile::new(&path, Replace::SameKind(kind).unless_forced(force));
    file.and_then(|file| file.write(text.as_bytes())).map_err(|error| match error {
        OutputError::NeedsForce { path, reason } => PyFileExistsError::new_err(format!(
            "cannot write {}: {reason} (force=True replaces it)",
            messages::display_path(&path)
        )),
        _ => PyOSError::new_err(error.to_string()),
    })
}

/// Maps the name of each theme colour, and the letter of each tile, to a colour in the form `#rrggbb`.
#[pyfunction]
fn colours() -> std::collections::BTreeMap<String, &'static str> {
    matchfall_view::theme::export::light_colours()
}
