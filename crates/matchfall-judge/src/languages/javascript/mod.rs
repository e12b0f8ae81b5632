//! JavaScript solutions.

use super::language::{Build, Commands, Language, find_tool};
use crate::error::Halt;

pub const JAVASCRIPT: Language = Language { extensions: &["js", "mjs", "cjs"], prelude: "", build };

fn build(build: &Build) -> Result<Commands, Halt> {
    let harness = build.folder.write("harness.cjs", include_str!("harness.cjs"))?;
    let solution = build.folder.write(build.source_path, build.source)?;
    let interpreter = find_tool("JavaScript", "NODE", &["node", "nodejs"])?;
    let run = vec![interpreter, "--stack-size=3900".into(), harness, solution, build.problem.entry.into()];
    Ok(Commands { run, debug_build: None })
}
