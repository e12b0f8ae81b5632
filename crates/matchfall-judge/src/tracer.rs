//! Runs the tracer on a Python solution, in a process with limits.

use std::time::Duration;

use matchfall_learn::code::TracerJob;

use crate::error::JudgeError;
use crate::languages::python_command;
use crate::process::{Process, StopReason};
use crate::protocol::Message;
use crate::work_folder::{ANSWER_PREFIX, WorkFolder};

/// The tracer stops the code by itself long before this. It cannot interrupt one long call of a built-in function.
const MAX_TIME: Duration = Duration::from_secs(60);

/// The memory for the recorded steps, in addition to the solution's own.
const RECORDING_MEMORY: usize = 512 << 20;

pub fn job_json(job: &TracerJob) -> String {
    serde_json::to_string(job).expect("numbers, strings and lists can be written as JSON")
}

/// Takes a job as JSON, and returns the tracer's report as JSON.
pub fn run(job: &str, memory_limit: usize, report: &dyn Fn(Message)) -> Result<String, JudgeError> {
    let folder = WorkFolder::new("")?;
    report(Message::WorkFolder(folder.root().into()));
    let report_path = folder.path("report.json");
    let memory_limit = memory_limit.saturating_add(RECORDING_MEMORY);
    let mut command = python_command(&folder)?;
    let arguments =
        [folder.write("job.json", job)?, report_path.clone().into(), memory_limit.to_string().into()];
    command.extend(["trace".into()].into_iter().chain(arguments));
    // The harness limits its own memory first, so that it can still write a report.
    let outer_limit = memory_limit.saturating_add(RECORDING_MEMORY);
    let mut process = Process::start(&command, ANSWER_PREFIX, outer_limit, Some(folder.root()))?;
    process.close_input();
    let cause = match process.receive(MAX_TIME) {
        Err(StopReason::Interrupted) => return Err(JudgeError::Interrupted),
        Err(StopReason::Ended(status)) => match std::fs::read_to_string(report_path) {
            Ok(json) => return Ok(json),
            Err(_) => {
                let stderr = folder.clean_message(&process.output().stderr);
                stderr.lines().next_back().map_or_else(|| format!("Python ended with {status}"), String::from)
            }
        },
        Err(StopReason::TimeLimit) => format!("one of its lines ran for more than {MAX_TIME:?}"),
        Err(StopReason::MemoryLimit) => "it used too much memory".into(),
        Err(StopReason::OutputLimit) | Ok(_) => "it wrote too much to standard output".into(),
    };
    Err(JudgeError::CannotTrace(cause))
}
