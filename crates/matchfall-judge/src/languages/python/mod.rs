//! Python solutions.

use std::ffi::OsString;

use matchfall_learn::code::tracer_files;

use super::language::{Build, Commands, Language, find_tool};
use crate::error::{Halt, JudgeError};
use crate::work_folder::WorkFolder;

pub const PYTHON: Language = Language { extensions: &["py"], prelude: "", build };

fn build(build: &Build) -> Result<Commands, Halt> {
    let mut run = script_command(build.folder)?;
    run.extend([
        "answer".into(),
        build.folder.write(build.source_path, build.source)?,
        build.problem.entry.into(),
    ]);
    Ok(Commands { run, debug_build: None })
}

/// Writes the harness and the tracer, and returns the command that starts the harness.
pub fn script_command(folder: &WorkFolder) -> Result<Vec<OsString>, JudgeError> {
    for (name, text) in tracer_files() {
        folder.write(format!("tracer/{name}"), text)?;
    }
    let harness = folder.write("harness.py", include_str!("harness.py"))?;
    let interpreter = find_tool("Python", "PYTHON", &["python3", "python"])?;
    Ok(vec![interpreter, "-Xutf8".into(), "-B".into(), harness])
}
