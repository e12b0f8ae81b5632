//! C++ solutions. The harness includes the solution's file, so the two are compiled as one.

use std::ffi::OsString;

use matchfall_learn::exercise::Arguments;

use super::language::{Build, Commands, DebugBuild, Language, class_names, find_tool};
use crate::error::Halt;

pub const CPP: Language = Language { extensions: &["cpp", "cc", "cxx"], prelude: "", build };

/// Signed overflow wraps, because correct solutions may overflow in table entries that they never read. A failed
/// check traps, because a trap needs no sanitizer library.
const FLAGS: &str =
    "-std=c++20 -fwrapv -D_GLIBCXX_ASSERTIONS -fsanitize-undefined-trap-on-error -w -Wfatal-errors";

const MAX_STACK_FRAMES: usize = 8;

fn build(build: &Build) -> Result<Commands, Halt> {
    let types = match build.problem.tricky_cases()[0] {
        Arguments::Grid(_) => "std::vector<std::vector<int>>",
        Arguments::Size(_) => "int, int",
        Arguments::Chain(_) => "std::string, std::string",
    };
    let receiver = if class_names(build.source).any(|name| name == "Solution") { "Solution()." } else { "" };
    let macros = format!(
        "#define MATCHFALL_SOLUTION \"{}\"\n\
         #define MATCHFALL_TYPES {types}\n\
         #define MATCHFALL_CALL {receiver}{}\n",
        build.source_path.display(),
        build.problem.entry
    );
    build.folder.write(build.source_path, build.source)?;
    let harness = build.folder.write("harness.cpp", &(macros + include_str!("harness.cpp")))?;
    let binary = OsString::from(build.folder.path("solution.exe"));

    let compiler = find_tool("C++", "CXX", &["g++", "clang++", "c++"])?;
    // Only GCC can check an array that is the last member of a class. On macOS, `g++` is Clang.
    let is_gcc = compiler == "g++" && !cfg!(target_os = "macos");
    let bounds_check = if is_gcc { "-fsanitize=bounds-strict" } else { "-fsanitize=bounds" };
    let compile_command = |extra_flags: &str| {
        let mut command = vec![compiler.clone()];
        command.extend(format!("{FLAGS} {bounds_check} {extra_flags}").split(' ').map(OsString::from));
        command.extend([harness.clone(), "-o".into(), binary.clone()]);
        command
    };
    build.folder.compile(&compile_command("-O2"))?;
    let debug_build = DebugBuild { compile: compile_command("-g -fsanitize=address"), stack_trace };
    Ok(Commands { run: vec![binary], debug_build: Some(debug_build) })
}

/// The solution's frames in a report of AddressSanitizer, without those of the harness and of libraries.
fn stack_trace(report: &str) -> String {
    let is_solution_frame = |line: &&str| {
        line.trim_start().starts_with('#')
            && !line.contains("harness.cpp")
            && !line.contains(" /")
            && !line.contains("../")
            && !line.ends_with(')')
    };
    let crash = report.lines().take_while(|line| !line.contains("allocated by"));
    crash
        .filter(is_solution_frame)
        .take(MAX_STACK_FRAMES)
        .map(|line| format!("  at {}\n", line.split_once(" in ").map_or(line, |(_, place)| place)))
        .collect()
}
