//! What a check found.

use std::time::Duration;

use matchfall_learn::code::Findings;
use matchfall_learn::exercise::Arguments;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Error,
    TimeLimit,
}

/// The result of a check that ran to its end.
#[derive(Serialize, Deserialize)]
pub struct Outcome {
    /// `None` if the solution was accepted.
    pub failure: Option<Failure>,
    pub statistics: Statistics,
}

/// How a solution failed.
#[derive(Serialize, Deserialize)]
pub struct Failure {
    pub verdict: Verdict,
    /// What happened, as a clause that starts with "it".
    pub message: String,
    /// `None` if the solution failed before its first case, for example by not compiling.
    pub input: Option<Arguments>,
    /// The right answer, as compact JSON.
    pub expected: Option<String>,
    /// The solution's answer, if it gave one.
    pub got: Option<String>,
    /// What the solution printed for debugging.
    pub stdout: String,
    pub stderr: String,
    /// The input that failed first, if `input` was shrunk from it.
    pub shrunk_from: Option<Arguments>,
    /// The known mistake that gives the same wrong answers, as a clause that follows "It".
    pub mistake: Option<String>,
    /// Whether the input fails only after other cases have run in the same process.
    pub needs_earlier_cases: bool,
    pub findings: Findings,
}

impl Failure {
    /// A failure with no input yet.
    pub(crate) fn new(verdict: Verdict, message: String, stderr: String) -> Self {
        Self {
            verdict,
            message,
            input: None,
            expected: None,
            got: None,
            stdout: String::new(),
            stderr,
            shrunk_from: None,
            mistake: None,
            needs_earlier_cases: false,
            findings: Findings::default(),
        }
    }
}

/// Counts of the cases that were run. The runs that shrink an input are not counted.
#[derive(Default, Serialize, Deserialize)]
pub struct Statistics {
    pub cases: usize,
    pub passed: usize,
    pub largest_passed: Option<Arguments>,
    pub slowest: Duration,
}
