//! Runs a check in a second process, so that nothing is left behind, however the check ends.
//!
//! A process that is killed cannot clean up. So the process that the user started, the *supervisor*, only starts a
//! *worker*, which runs the solution. Each cleans up if the other dies:
//!
//! - When the supervisor ends, the system closes the pipe to the worker. The worker then kills its descendants and
//!   removes its folder. It has a process group of its own, so a signal from the terminal does not reach it.
//! - When the worker ends without a result, the supervisor does the same.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use matchfall_learn::code::{Report, TracerJob};
use matchfall_learn::trace::Trace;
use matchfall_learn::{Input, Problem};

use crate::error::JudgeError;
use crate::process::{POLL_INTERVAL, is_interrupted};
use crate::protocol::{Job, Message, Task, write_line};
use crate::source::Source;
use crate::verdict::Outcome;
use crate::{process_tree, tracer};

/// Builds a solution and runs it until a case fails. `worker_command` is a program and its arguments, and that
/// program must call [`run_worker`](crate::run_worker).
pub fn check(
    worker_command: &[OsString],
    job: &Job,
    on_progress: impl Fn(String),
) -> Result<Outcome, JudgeError> {
    let outcome = run(worker_command, &Task::Check(job.clone()), on_progress)?;
    Ok(serde_json::from_str(&outcome).expect("the worker is the same program"))
}

/// Runs a Python solution on one input, and records its steps.
pub fn trace(
    worker_command: &[OsString],
    problem: &Problem,
    input: &Input,
    source: &Source,
    max_steps: usize,
    memory_limit: usize,
) -> Result<Trace, JudgeError> {
    let job = tracer::job_json(&TracerJob::trace(problem, input, &source.code(), max_steps));
    let json = run(worker_command, &Task::Trace { job, memory_limit }, |_| {})?;
    Report::parse(&json)
        .and_then(|report| Trace::of_code(problem, input, &source.name, &source.text, report))
        .map_err(|error| JudgeError::CannotTrace(error.to_string()))
}

/// Runs a task in a worker, and returns its result as JSON.
fn run(worker_command: &[OsString], task: &Task, on_progress: impl Fn(String)) -> Result<String, JudgeError> {
    let mut command = Command::new(&worker_command[0]);
    command.args(&worker_command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut worker = process_tree::spawn(command)?;
    let mut input = worker.stdin().take();
    let messages = read_messages(worker.stdout().take().expect("the output is piped"));
    // This fails only if the worker has died, which the loop then finds.
    let _ = write_line(input.as_mut().expect("the input is piped"), task);

    let mut work_folder = None;
    let result = loop {
        if is_interrupted() {
            drop(input.take());
        }
        match messages.recv_timeout(POLL_INTERVAL) {
            Ok(Message::WorkFolder(path)) => work_folder = Some(path),
            Ok(Message::Progress(text)) => on_progress(text),
            Ok(Message::Finished(json)) => break Ok(json),
            Ok(Message::Failed(message)) => break Err(JudgeError::InWorker(message)),
            Ok(Message::Interrupted) => break Err(JudgeError::Interrupted),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                process_tree::kill(&mut worker);
                if let Some(path) = work_folder {
                    let _ = std::fs::remove_dir_all(path);
                }
                break Err(JudgeError::WorkerDied);
            }
        }
    };
    let _ = worker.inner_mut().wait();
    if is_interrupted() { Err(JudgeError::Interrupted) } else { result }
}

/// Reads the worker's messages on another thread. The channel disconnects when the worker has ended.
fn read_messages(pipe: impl Read + Send + 'static) -> Receiver<Message> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let lines = BufReader::new(pipe).split(b'\n').map_while(Result::ok);
        // In the Python package, the interpreter's start-up scripts may print lines of their own.
        lines
            .filter_map(|line| serde_json::from_slice(&line).ok())
            .try_for_each(|message| sender.send(message))
    });
    receiver
}
