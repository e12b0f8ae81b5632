//! What C and C++ share: a build with AddressSanitizer and UndefinedBehaviorSanitizer, as at the judge.

use std::path::{Path, PathBuf};

use matchfall::internal::terminal_safe;
use matchfall_learn::check::{Advice, Halt};

use super::language::Build;
use super::syntax::regex;
use crate::command_line::CommandLine;
use crate::error::MachineError;

const FLAGS: &str = "-O2 -g1 -pthread -fno-omit-frame-pointer -Wfatal-errors";
const SANITIZERS: &str = "-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all";

/// These checks need no library. They are for a compiler that has no sanitizers, such as MinGW's.
const TRAPS: &str = "-fsanitize=bounds,signed-integer-overflow -fsanitize-undefined-trap-on-error \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

/// The judge does not look for leaks. Freed memory is held back only a little, because it counts towards the limit.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:allow_addr2line=1:\
    quarantine_size_mb=16:malloc_context_size=0:detect_stack_use_after_return=0";

/// The folder of headers that are used only if the compiler has none of that name.
pub const SPARE_HEADERS: &str = "matchfall_headers";

const MAX_STACK_FRAMES: usize = 8;

pub const SIGNED_OVERFLOW: Advice = Advice {
    symptom: "runtime error: signed integer overflow",
    signs: &[],
    message: "it overflows a signed integer, which the judge treats as a runtime error",
};

pub const OUTSIDE_ARRAY: Advice = Advice {
    symptom: r"AddressSanitizer: \S*buffer-(over|under)flow|runtime error: index .* out of bounds",
    signs: &[],
    message: "it reads or writes outside an array, which the judge treats as a runtime error",
};

/// The files of a program, in the order in which they are compiled as one.
pub struct Parts {
    /// The judge's headers, and the part of the harness that is the same for every problem.
    pub harness: PathBuf,
    pub solution: PathBuf,
    /// The part of the harness that calls the solution.
    pub call: PathBuf,
}

/// Compiles a solution with the first of the `dialects` that the compiler has. Each is a string of flags.
pub fn build(build: &mut Build, parts: &Parts, dialects: &[&str]) -> Result<CommandLine, Halt> {
    let mut compiler = choose_flags(build, &parts.call, dialects)?.arg("-include").arg(&parts.harness);
    compiler = compiler.arg("-idirafter").arg(build.folder.path(SPARE_HEADERS));
    if let Some(folder) = &build.source.folder {
        compiler = compiler.arg("-iquote").arg(folder);
    }
    let whole = compiler.clone().arg("-include").arg(&parts.solution).arg(&parts.call);
    if let Err(halt) = build.folder.compile(&whole.arg("-o").arg(build.program_path()).arg("-lm")) {
        // An error such as a missing brace shows only in the lines after the solution. With nothing after it, the
        // compiler names the user's own line.
        build.folder.compile(&compiler.arg("-fsyntax-only").arg(&parts.solution))?;
        return Err(halt);
    }
    Ok(run_command(build))
}

fn run_command(build: &Build) -> CommandLine {
    let command = CommandLine::new(build.program_path());
    command.env("ASAN_OPTIONS", ADDRESS_OPTIONS).env("UBSAN_OPTIONS", "print_stacktrace=1")
}

/// Finds the strictest flags with which the compiler can build an empty program that runs.
fn choose_flags(build: &mut Build, like: &Path, dialects: &[&str]) -> Result<CommandLine, Halt> {
    let empty = build.folder.write(
        like.with_file_name("empty").with_extension(like.extension().unwrap_or_default()),
        "int main(void) { return 0; }\n",
    )?;
    // Older sanitizers crash at random in position-independent programs on newer Linux kernels.
    let platform = if cfg!(target_os = "linux") { "-no-pie" } else { "" };
    // GCC checks an array that is the last member of a class only with `bounds-strict`, which Clang lacks.
    let strict = format!("{SANITIZERS} -fsanitize=bounds-strict");
    let mut cause = String::new();
    for checks in [&strict, SANITIZERS, TRAPS] {
        for dialect in dialects {
            let compiler =
                CommandLine::new(&build.tools[0]).flags(&[dialect, FLAGS, checks, platform].join(" "));
            let compiled =
                build.folder.compile(&compiler.clone().arg(&empty).arg("-o").arg(build.program_path()));
            match compiled.and_then(|_| build.folder.compile(&run_command(build))) {
                Ok(_) => {
                    if checks == TRAPS {
                        let note = "the compiler has no working AddressSanitizer, so some memory errors that \
                            the judge reports may pass here";
                        build.notes.push(note.into());
                    }
                    return Ok(compiler);
                }
                Err(Halt::Failure(failure)) => cause = failure.stderr,
                Err(error) => return Err(error),
            }
        }
    }
    let program = terminal_safe(&build.tools[0].to_string_lossy());
    Err(MachineError::UnusableTool {
        program,
        cause: terminal_safe(cause.lines().next().unwrap_or_default()),
    }
    .into())
}

/// Shortens a sanitizer's report to the kind of error and the solution's own stack frames.
pub fn clean_errors(stderr: &str) -> String {
    let headline = regex(r"^(?:==\d+==ERROR: (\w+: \S+)|(?:/\S*: )?(.*runtime error: .*))");
    // The files of libraries have a full path, and the solution's file has none any more.
    let own_frame = regex(r"^\s*#\d+ 0x\w+ in ([^(]*?)(?:\(.*\)(?: const)?)? ([^/\\:]+:\d+?)(?::\d+)?$");
    let is_decoration = |line: &str| line.starts_with("=====") || line.ends_with("DEADLYSIGNAL");
    let mut lines = stderr.lines().filter(|line| !is_decoration(line));
    let mut cleaned = String::new();
    for line in lines.by_ref() {
        let found = headline.captures(line).and_then(|found| found.get(1).or(found.get(2)));
        cleaned += found.map_or(line, |found| found.as_str());
        cleaned.push('\n');
        if found.is_some() {
            break;
        }
    }
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let first_stack = lines.skip_while(|line| !is_frame(line)).take_while(is_frame);
    let frames =
        first_stack.filter(|line| !line.contains("matchfall")).filter_map(|line| own_frame.captures(line));
    cleaned.extend(frames.take(MAX_STACK_FRAMES).map(|frame| format!("  at {} {}\n", &frame[1], &frame[2])));
    cleaned
}
