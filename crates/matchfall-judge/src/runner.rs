//! Sends cases to a solution's process and reads the answers. It starts a new process whenever the last one stopped.

use std::time::Duration;

use matchfall_learn::exercise::Arguments;

use crate::error::{Halt, JudgeError};
use crate::process::{MAX_OUTPUT_BYTES, Output, Process, StopReason};
use crate::program::Program;
use crate::protocol::Limits;
use crate::verdict::{Failure, Verdict};

/// The extra time that a program gets for starting, in addition to the time limit.
const MAX_STARTUP_TIME: Duration = Duration::from_secs(3);

/// Runs a program on one case after another, and reuses its process when it can.
pub struct Runner {
    /// This field comes first, so that the process is killed before the program's folder is removed.
    process: Option<Process>,
    pub program: Program,
    limits: Limits,
    /// Whether the program has answered any case so far.
    has_answered: bool,
    /// Whether the program answers one case and then exits, as programs for most online judges do.
    pub needs_process_per_case: bool,
}

/// What a program did with one case.
pub struct Reply {
    /// The answer as compact JSON, or the reason why there is no answer.
    pub answer: Result<String, StopReason>,
    pub output: Output,
}

impl Runner {
    pub fn new(program: Program, limits: Limits) -> Self {
        Self { program, limits, process: None, has_answered: false, needs_process_per_case: false }
    }

    /// Kills the current process, so that the next case gets a new one.
    pub fn stop_process(&mut self) {
        self.process = None;
    }

    /// Runs a case. If a user's own command seems to handle only one case, this switches to one process per case and
    /// tries again.
    pub fn run(&mut self, case: &Arguments) -> Result<Reply, Halt> {
        let was_running = self.process.is_some();
        let mut reply = self.run_once(case)?;
        let may_handle_only_one_case = match reply.answer {
            Err(StopReason::Ended(status)) => was_running && status.success(),
            // The program may be waiting for the end of its input, or buffering its output until it exits.
            Err(StopReason::TimeLimit) => !self.has_answered,
            _ => false,
        };
        if may_handle_only_one_case && !self.program.has_harness() && !self.needs_process_per_case {
            self.needs_process_per_case = true;
            reply = self.run_once(case)?;
        }
        self.has_answered |= reply.answer.is_ok();
        Ok(reply)
    }

    fn run_once(&mut self, case: &Arguments) -> Result<Reply, Halt> {
        let mut time_limit = self.limits.time;
        // Only a harness reports when it is ready. For other programs, the first case includes the time for starting.
        if self.process.is_none() && !self.program.has_harness() {
            time_limit = time_limit.saturating_add(MAX_STARTUP_TIME.min(time_limit));
        }
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.start_process()?,
        };
        process.send(serde_json::json!(case).to_string());
        if self.needs_process_per_case {
            process.close_input();
        }
        let answer = process.receive(time_limit);
        let output = process.output();
        if answer == Err(StopReason::Interrupted) {
            return Err(JudgeError::Interrupted.into());
        }
        if answer.is_ok() && !self.needs_process_per_case {
            self.process = Some(process);
        }
        Ok(Reply { answer: answer.map(|answer| normalise_answer(&answer)), output })
    }

    /// Starts the program. If it has a harness, waits until the harness has loaded the solution.
    fn start_process(&self) -> Result<Process, Halt> {
        let mut process = self.program.start(self.limits.memory)?;
        if !self.program.has_harness() {
            return Ok(process);
        }
        match process.receive(MAX_STARTUP_TIME.saturating_add(self.limits.time)) {
            Ok(_) => Ok(process),
            Err(StopReason::Interrupted) => Err(JudgeError::Interrupted.into()),
            Err(stop) => {
                let (verdict, message) = self.describe_stop(stop);
                let stderr = self.program.clean_message(&process.output().stderr);
                Err(Failure::new(verdict, format!("{message} while it was being loaded"), stderr).into())
            }
        }
    }

    /// The verdict and the message for a program that stopped without an answer.
    pub fn describe_stop(&self, stop: StopReason) -> (Verdict, String) {
        let message = match stop {
            StopReason::TimeLimit => format!("it took more than {:?}", self.limits.time),
            StopReason::MemoryLimit => {
                format!("it used more than {} MiB of memory", self.limits.memory >> 20)
            }
            StopReason::OutputLimit => format!("it printed more than {} MiB", MAX_OUTPUT_BYTES >> 20),
            StopReason::Ended(status) if status.success() => "it ended with no answer".to_owned(),
            StopReason::Ended(status) if status.code() == Some(1) => "it crashed".to_owned(),
            // A failed bounds check in a C++ solution executes an illegal instruction.
            StopReason::Ended(status) if status.to_string().contains("SIGILL") => {
                "it crashed, probably on an index outside an array".to_owned()
            }
            StopReason::Ended(status) => format!("it crashed with {status}"),
            StopReason::Interrupted => "it was interrupted".to_owned(),
        };
        let verdict = if stop == StopReason::TimeLimit { Verdict::TimeLimit } else { Verdict::Error };
        (verdict, message)
    }
}

/// Removes the spaces around the numbers in an answer, and writes `28.0` as `28`. An answer that has anything other
/// than numbers and lists is not changed.
fn normalise_answer(answer: &str) -> String {
    const PUNCTUATION: [char; 3] = [',', '[', ']'];
    if !answer.bytes().all(|byte| byte.is_ascii_digit() || b"[],.- \t".contains(&byte)) {
        return answer.to_owned();
    }
    let mut normalised = String::new();
    for part in answer.split_inclusive(PUNCTUATION) {
        let (number, punctuation) = part.split_at(part.trim_end_matches(PUNCTUATION).len());
        normalised += strip_zero_fraction(number.trim());
        normalised += punctuation;
    }
    normalised
}

fn strip_zero_fraction(number: &str) -> &str {
    match number.split_once('.') {
        Some((integer, fraction)) if fraction.bytes().all(|digit| digit == b'0') => integer,
        _ => number,
    }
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
        assert_eq!(normalise_answer(answer), expected);
    }
}
