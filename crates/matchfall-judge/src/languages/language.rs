//! What each language provides, and the helpers that the languages share.

use std::ffi::OsString;
use std::path::Path;

use matchfall_learn::Problem;

use crate::error::{Halt, JudgeError};
use crate::work_folder::WorkFolder;

pub struct Language {
    /// The file extensions in lower case, the usual one first.
    pub extensions: &'static [&'static str],
    /// Code that `build` inserts into the solution's first line, if any.
    pub prelude: &'static str,
    /// Writes the harness and a copy of the solution, and compiles them if the language needs it.
    pub build: fn(&Build) -> Result<Commands, Halt>,
}

/// A solution to be built.
pub struct Build<'a> {
    pub folder: &'a WorkFolder,
    /// Where the solution's copy belongs, relative to `folder`.
    pub source_path: &'a Path,
    pub source: &'a str,
    pub problem: &'a Problem,
    pub memory_limit: usize,
}

/// The result of a build. A command is a program followed by its arguments.
pub struct Commands {
    /// Starts the harness.
    pub run: Vec<OsString>,
    pub debug_build: Option<DebugBuild>,
}

/// A slower build that prints a stack trace, for a language whose normal build crashes without one.
pub struct DebugBuild {
    pub compile: Vec<OsString>,
    /// Picks the solution's own frames out of what the crashed program wrote to standard error.
    pub stack_trace: fn(&str) -> String,
}

/// The program that the environment `variable` names, or else the first of `programs` that is on the PATH.
pub fn find_tool(
    language: &'static str,
    variable: &'static str,
    programs: &[&'static str],
) -> Result<OsString, JudgeError> {
    if let Some(program) = std::env::var_os(variable).filter(|program| !program.is_empty()) {
        return Ok(program);
    }
    let found = programs.iter().find(|program| which::which(program).is_ok());
    found.map(OsString::from).ok_or(JudgeError::MissingTool { language, program: programs[0], variable })
}

/// The names of the classes and structs that C++ or Java code declares at the start of a line.
pub fn class_names(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| {
        let mut words = line
            .split(|character: char| !character.is_alphanumeric() && !"_/*".contains(character))
            .filter(|word| !word.is_empty());
        words
            .find(|word| !matches!(*word, "public" | "final"))
            .filter(|word| matches!(*word, "class" | "struct"))?;
        words.next()
    })
}
