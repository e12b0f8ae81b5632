//! The program as a user runs it.

mod batch;
#[cfg(target_os = "linux")]
mod check;
mod crush;
mod explain;
mod import;
mod input;
mod level;
mod playtest;
mod practice;
mod serve;
#[cfg(unix)]
mod terminal;
mod zuma;

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

#[derive(Debug, PartialEq)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    /// Checks for success with nothing on standard error, and returns the output.
    #[track_caller]
    fn answer(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""));
        self.out
    }

    /// Checks for bad input with nothing on standard output, and returns the message.
    #[track_caller]
    fn error(self) -> String {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        self.err
    }
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_matchfall"));
    command.args(arguments).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn start(arguments: &[&str]) -> Child {
    command(arguments).spawn().unwrap()
}

/// Writes `input` as often as `times` allows, or until the program stops reading.
fn feed(mut child: Child, input: &[u8], times: usize) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || (0..times).try_for_each(|_| stdin.write_all(input)));
        child.wait_with_output().unwrap().into()
    })
}

fn run(arguments: &[&str]) -> Run {
    run_with(arguments, "")
}

fn run_with(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    feed(start(arguments), input.as_ref(), 1)
}

#[test]
fn help_shows_examples() {
    for command in ["crush", "zuma", "level", "explain", "learn", "practice", "check", "serve", "completions"]
    {
        assert!(run(&[command, "-h"]).answer().contains("Examples:\n  matchfall "), "{command}");
    }
    assert!(run(&["--help"]).answer().contains("Examples:\n  matchfall "));
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&["completions", shell]).answer().contains("time-limit"), "{shell}");
    }
}

#[test]
fn bad_usage() {
    for (arguments, message) in [
        (&[][..], "Usage"),
        (&["crush", "--min-run", "1", "1 2"], "from 2 up"),
        (&["crush", "--jsno"], "--json"),
        (&["crush", "--batch", "--threads", "0"], "--threads"),
        (&["zuma", "R", "R", "--time-limit", "-1"], "number of seconds"),
        (&["zuma", "R", "R", "--time-limit", "NaN"], "number of seconds"),
        (&["zuma", "R", "R", "--memory-limit", "lots"], "such as 512M"),
        (&["zuma", "R", "R", "--unlimited"], "not both"),
        (&["zuma", "RRB"], "--unlimited"),
        (&["zuma", "--batch", "R", "R"], "one file"),
    ] {
        assert!(run(arguments).error().contains(message), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let wide = "1 2 ".repeat(30_000);
    for (arguments, input, times) in [
        (&["crush"][..], wide.as_str(), 1),
        (&["crush", "--batch"], "[[1,2]]\n", usize::MAX),
        (&["zuma"], "RR R", 1),
        (&["zuma", "--batch"], "RR R\n", usize::MAX),
    ] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        assert_eq!(feed(child, input.as_bytes(), times).answer(), "", "{arguments:?}");
    }
}
