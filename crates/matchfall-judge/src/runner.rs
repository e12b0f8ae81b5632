//! Puts cases to a program, and starts it again when it has stopped.

use std::time::Duration;

use matchfall_learn::exercise::Arguments;

use crate::error::{Halt, JudgeError};
use crate::process::{MAX_OUTPUT_BYTES, Output, Process, Stop};
use crate::program::Program;
use crate::verdict::{Failure, Verdict};

/// For a program to start, which is no part of a case's time.
const START_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: usize,
}

pub struct Runner {
    pub program: Program,
    limits: Limits,
    process: Option<Process>,
    has_answered: bool,
    /// Whether the program takes one case and ends, as those for most judges do.
    pub takes_one_case: bool,
}

/// An answer as compact JSON, or why there is none; and what else was written.
pub type Reply = (Result<String, Stop>, Output);

impl Runner {
    pub fn new(program: Program, limits: Limits) -> Self {
        Self { program, limits, process: None, has_answered: false, takes_one_case: false }
    }

    /// The next case gets a new process.
    pub fn restart(&mut self) {
        self.process = None;
    }

    pub fn run(&mut self, arguments: &Arguments) -> Result<Reply, Halt> {
        let (was_running, is_own) = (self.process.is_some(), !self.program.has_harness());
        let mut reply = self.ask(arguments)?;
        let may_take_one = match reply.0 {
            Err(Stop::Ended(status)) => was_running && status.success(),
            // It may be waiting for the end of its input, or holding its output until it ends.
            Err(Stop::Time) => !self.has_answered,
            _ => false,
        };
        if is_own && may_take_one && !self.takes_one_case {
            self.takes_one_case = true;
            reply = self.ask(arguments)?;
        }
        self.has_answered |= reply.0.is_ok();
        Ok(reply)
    }

    fn ask(&mut self, arguments: &Arguments) -> Result<Reply, Halt> {
        let is_starting = self.process.is_none() && !self.program.has_harness();
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        process.send(serde_json::json!(arguments).to_string());
        if self.takes_one_case {
            process.close_input();
        }
        let allowance = if is_starting { START_TIME.min(self.limits.time) } else { Duration::ZERO };
        let (answer, output) =
            (process.receive(self.limits.time.saturating_add(allowance)), process.output());
        if answer == Err(Stop::Interrupted) {
            return Err(JudgeError::Interrupted.into());
        }
        self.process = (answer.is_ok() && !self.takes_one_case).then_some(process);
        Ok((answer.map(|answer| compact(&answer)), output))
    }

    fn start(&self) -> Result<Process, Halt> {
        let mut process = self.program.start(self.limits.memory)?;
        if !self.program.has_harness() {
            return Ok(process);
        }
        match process.receive(START_TIME.saturating_add(self.limits.time)) {
            Ok(_) => Ok(process),
            Err(Stop::Interrupted) => Err(JudgeError::Interrupted.into()),
            Err(stop) => {
                let (verdict, message) = self.describe(stop);
                let errors = self.program.clean_message(&process.output().stderr);
                Err(Failure::new(verdict, format!("{message} while it was being loaded"), errors).into())
            }
        }
    }

    pub fn describe(&self, stop: Stop) -> (Verdict, String) {
        let message = match stop {
            Stop::Time => return (Verdict::TimeLimit, format!("it took more than {:?}", self.limits.time)),
            Stop::Memory => format!("it used more than {} MiB of memory", self.limits.memory >> 20),
            Stop::Flood => format!("it printed more than {} MiB", MAX_OUTPUT_BYTES >> 20),
            Stop::Ended(status) if status.success() => "it ended with no answer".to_owned(),
            Stop::Ended(status) if status.code() == Some(1) => "it crashed".to_owned(),
            Stop::Ended(status) if status.to_string().contains("SIGILL") => {
                "it crashed, probably on an index outside an array".to_owned()
            }
            Stop::Ended(status) => format!("it crashed with {status}"),
            Stop::Interrupted => "it was interrupted".to_owned(),
        };
        (Verdict::Error, message)
    }
}

/// An answer with no spaces, and with `28.0` as `28`.
fn compact(answer: &str) -> String {
    if !answer.bytes().all(|byte| byte.is_ascii_digit() || b"[],.- \t".contains(&byte)) {
        return answer.to_owned();
    }
    let number = |piece: &str| {
        let (number, mark) = piece.split_at(piece.trim_end_matches([',', '[', ']']).len());
        let whole =
            number.trim().split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        [whole.map_or(number.trim(), |(whole, _)| whole), mark].concat()
    };
    answer.split_inclusive([',', '[', ']']).map(number).collect()
}

#[test]
fn answers_are_compared_without_their_spacing() {
    for (answer, expected) in [
        ("[[0, 1.0], [ 2 ,-3]]", "[[0,1],[2,-3]]"),
        ("28.000", "28"),
        ("2.5", "2.5"),
        ("1 2", "1 2"),
        ("No, 1", "No, 1"),
    ] {
        assert_eq!(compact(answer), expected);
    }
}
