//! The process that runs a check for the supervisor. The module `supervisor` explains why there are two processes.

use std::io;

use matchfall_learn::Problem;

use crate::error::JudgeError;
use crate::protocol::{Job, Message, write_line};
use crate::{judge, process};

/// Reads a job from standard input, runs it, and reports on standard output. The end of the input interrupts the job.
pub fn run_worker() {
    // With another name, the worker survives `killall -9 matchfall`, and can still clean up.
    #[cfg(target_os = "linux")]
    let _ = std::fs::write("/proc/self/comm", "check-worker");

    // The job is incomplete only if the supervisor has ended, and then nobody needs a reply.
    let line = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    let Ok(job) = serde_json::from_str::<Job>(&line) else { return };
    let Ok(problem) = Problem::named(&job.problem) else { return };
    std::thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::interrupt();
    });

    let send = |message: Message| _ = write_line(&mut io::stdout(), &message);
    send(match judge::check(problem, &job.solution, &job.cases, job.limits, &send) {
        Ok(outcome) => Message::Finished(outcome.into()),
        Err(JudgeError::Interrupted) => Message::Interrupted,
        Err(error) => Message::Failed(error.to_string()),
    });
}
