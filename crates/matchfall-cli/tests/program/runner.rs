//! Helpers that run the program and capture its output.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

use std::time::{Duration, Instant};

/// The exit code, standard output and standard error of a finished run of the program.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    /// Asserts that the run succeeded with nothing on standard error, and returns standard output.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""));
        self.out
    }

    /// Asserts that the exit code is 2 with nothing on standard output, and returns standard error.
    #[track_caller]
    pub fn error(self) -> String {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        self.err
    }
}

/// The built-in problems, for their names and their code.
#[cfg(target_os = "linux")]
pub fn course() -> matchfall_learn::Course {
    matchfall_learn::Course::new(std::sync::Arc::new(matchfall_learn::NoPython))
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_matchfall"));
    command.args(arguments).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn start(arguments: &[&str]) -> Child {
    command(arguments).spawn().unwrap()
}

/// Writes `input` to standard input `times` times, or until the program stops reading. Then waits for it to end.
pub fn feed(mut child: Child, input: &[u8], times: usize) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || (0..times).try_for_each(|_| stdin.write_all(input)));
        child.wait_with_output().unwrap().into()
    })
}

pub fn run(arguments: &[&str]) -> Run {
    run_with_stdin(arguments, "")
}

pub fn run_with_stdin(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    feed(start(arguments), input.as_ref(), 1)
}

pub fn parse_json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

/// Waits until `is_done` returns true. The deadline only keeps a failing test from running for ever.
#[track_caller]
#[cfg_attr(windows, expect(dead_code, reason = "only the tests for Unix wait"))]
pub fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_done() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
