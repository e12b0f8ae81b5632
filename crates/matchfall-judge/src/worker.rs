//! The process that runs a check for the supervisor. The module `supervisor` explains why there are two processes.

use std::io;

use matchfall_learn::Problem;

use crate::error::JudgeError;
use crate::protocol::{Job, Message, Task, write_line};
use crate::{findings, judge, process, tracer};

/// Reads a job from standard input, runs it, and reports on standard output. The end of the input interrupts the job.
pub fn run_worker() {
    // With another name, the worker survives `killall -9 matchfall`, and can still clean up.
    #[cfg(target_os = "linux")]
    let _ = std::fs::write("/proc/self/comm", "check-worker");

    // The job is incomplete only if the supervisor has ended, and then nobody needs a reply.
    let line = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    let Ok(task) = serde_json::from_str::<Task>(&line) else { return };
    std::thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::interrupt();
    });

    let send = |message: Message| _ = write_line(&mut io::stdout(), &message);
    let result = match task {
        Task::Check(job) => check(&job, &send),
        Task::Trace { job, memory_limit } => tracer::run(&job, memory_limit, &send),
    };
    send(match result {
        Ok(json) => Message::Finished(json),
        Err(JudgeError::Interrupted) => Message::Interrupted,
        Err(error) => Message::Failed(error.to_string()),
    });
}

/// Returns the outcome as JSON.
fn check(job: &Job, report: &dyn Fn(Message)) -> Result<String, JudgeError> {
    let problem = Problem::named(&job.problem).expect("the supervisor is the same program");
    let mut outcome = judge::check(problem, &job.solution, &job.cases, job.limits, report)?;
    if let Some(failure) = &mut outcome.failure {
        failure.findings = findings::find(problem, job, failure, report)?;
    }
    Ok(serde_json::to_string(&outcome).expect("numbers, strings and lists can be written as JSON"))
}
