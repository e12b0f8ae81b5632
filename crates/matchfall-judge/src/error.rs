//! The ways in which a check ends early.

use std::io;

use crate::verdict::Failure;

/// The check could not be done. The solution is not to blame.
#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    #[error(
        "a {language} solution needs `{program}`, which is not on the PATH (install it, or set {variable})"
    )]
    MissingTool { language: &'static str, program: &'static str, variable: &'static str },
    #[error("cannot run `{program}`: {error}")]
    CannotRun { program: String, error: io::Error },
    #[error("cannot write the temporary files: {0}")]
    TemporaryFiles(io::Error),
    #[error("the solver did not finish on this input in time")]
    NoExpectedAnswer,
    #[error("the code cannot be traced: {0}")]
    CannotTrace(String),
    #[error("the check was interrupted")]
    Interrupted,
    /// The message of another of these errors, which happened in the worker process.
    #[error("{0}")]
    InWorker(String),
    #[error("the process that runs the solution ended before it had a verdict")]
    WorkerDied,
}

/// Why no more cases are run. Both reasons travel up through `?`.
pub enum Halt {
    Failure(Box<Failure>),
    Error(JudgeError),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failure(Box::new(failure))
    }
}

impl From<JudgeError> for Halt {
    fn from(error: JudgeError) -> Self {
        Self::Error(error)
    }
}
