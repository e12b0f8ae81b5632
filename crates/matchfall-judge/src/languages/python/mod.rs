//! Python solutions.

use super::language::{Build, Commands, Language, find_tool};
use crate::error::Halt;

pub const PYTHON: Language = Language { extensions: &["py"], prelude: "", build };

fn build(build: &Build) -> Result<Commands, Halt> {
    let harness = build.folder.write("harness.py", include_str!("harness.py"))?;
    let solution = build.folder.write(build.source_path, build.source)?;
    let interpreter = find_tool("Python", "PYTHON", &["python3", "python"])?;
    let run = vec![interpreter, "-Xutf8".into(), "-B".into(), harness, solution, build.problem.entry.into()];
    Ok(Commands { run, debug_build: None })
}
