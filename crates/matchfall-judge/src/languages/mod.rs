//! The languages that a solution may be written in. Each has a folder with its build steps and its harness.
//!
//! A harness is a small program that loads the solution. Its last command-line argument is a prefix,
//! `ANSWER_PREFIX`. When the solution is loaded, the harness prints a line with the prefix and then the word `ready`.
//! The judge waits for that line, and ignores the text after the prefix.
//!
//! Then the harness reads one JSON list of arguments per line, calls the solution, and prints a line with the prefix
//! and then the answer as JSON. It prints a line break before each prefix, because the solution's own output may not
//! end with one.
//!
//! The harness must flush standard output after each line with the prefix. If the solution fails, the harness writes
//! the error to standard error, and exits with a status other than 0.

mod cpp;
mod java;
mod javascript;
mod language;
mod python;

use std::path::Path;

pub use language::{Build, DebugBuild, Language};
pub use python::script_command as python_command;

/// To add a language, add its folder and list it here.
pub const LANGUAGES: [Language; 4] = [python::PYTHON, cpp::CPP, java::JAVA, javascript::JAVASCRIPT];

/// The language of a file, by its extension.
pub fn of_file(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
}

pub fn is_python(path: &Path) -> bool {
    of_file(path).is_some_and(|language| language.extensions == python::PYTHON.extensions)
}
