//! The languages that a solution may be written in. Each has a folder with its build steps and its harness.
//!
//! A harness is a small program that loads the solution. It prints one line when it is ready. Then it reads one JSON
//! list of arguments per line, calls the solution, and prints the answer as one line of JSON. It starts each of these
//! lines with its last command-line argument, which is `ANSWER_PREFIX`.

mod cpp;
mod java;
mod javascript;
mod language;
mod python;

use std::path::Path;

pub use language::{Build, DebugBuild, Language};

/// To add a language, add its folder and list it here.
pub const LANGUAGES: [Language; 4] = [python::PYTHON, cpp::CPP, java::JAVA, javascript::JAVASCRIPT];

/// The language of a file, by its extension.
pub fn of_file(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
}
