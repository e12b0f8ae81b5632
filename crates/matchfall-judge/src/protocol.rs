//! What the supervisor and the worker send to each other, as lines of JSON. Both are the same program, so this format
//! may change in any release.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use matchfall_learn::exercise::Arguments;
use serde::{Deserialize, Serialize};

use crate::source::Source;

/// The only line that the worker receives.
#[derive(Serialize, Deserialize)]
pub enum Task {
    Check(Job),
    /// A job for the tracer, as JSON.
    Trace {
        job: String,
        memory_limit: usize,
    },
}

/// A check to run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    /// The problem's name.
    pub problem: String,
    pub solution: Solution,
    pub cases: Cases,
    pub limits: Limits,
}

/// What the user wants checked.
#[derive(Clone, Serialize, Deserialize)]
pub enum Solution {
    File(Source),
    /// A program and its arguments. It reads one case per line and prints one answer per line.
    Command(Vec<OsString>),
}

/// The cases to run.
#[derive(Clone, Serialize, Deserialize)]
pub enum Cases {
    /// The problem's tricky cases, and then these cases, which are sorted by size. A failing case is shrunk.
    All(Vec<Arguments>),
    /// Only this case. It is not shrunk.
    One(Arguments),
}

/// The limits on a solution.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// The time for one case.
    pub time: Duration,
    /// The bytes of memory for the solution and its child processes together.
    pub memory: usize,
}

/// A line from the worker.
#[derive(Serialize, Deserialize)]
pub enum Message {
    /// The worker has made this temporary folder.
    WorkFolder(OsString),
    /// What the worker is doing, for a progress display.
    Progress(String),
    // The worker sends one of the next three as its last message, after it has cleaned up.
    /// The result of the task as JSON: an `Outcome`, or the tracer's report.
    Finished(String),
    Failed(String),
    Interrupted,
}

pub fn write_line(pipe: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(value)? + "\n").as_bytes())?;
    pipe.flush()
}
