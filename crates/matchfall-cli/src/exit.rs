//! The program's exit codes, and the error that ends a command.

use std::io;

use matchfall::internal::terminal_safe;
use matchfall_files::{InputError, OutputError};
use matchfall_learn::PythonError;

/// An exit code.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Success = 0,
    /// `check` found a bug in a solution, or `lint` or `test --expect` found a problem in a level.
    ProblemFound = 1,
    BadInput = 2,
    /// A limit stopped the search before it had an answer.
    LimitReached = 3,
    /// The code that a shell reports after Ctrl-C.
    Interrupted = 130,
}

impl Exit {
    /// The exit code of a run that had both outcomes. Bad input has priority over a limit.
    pub fn combine(self, other: Self) -> Self {
        if self == Self::BadInput || other == Self::Success { self } else { other }
    }
}

/// The reason why a command stopped early.
pub enum CommandError {
    /// A message that is printed after `error: `.
    Message(String),
    /// The reader of the output closed the pipe, as `head` does. The program then ends quietly and successfully.
    ClosedPipe,
}

impl CommandError {
    pub fn new(message: impl std::fmt::Display) -> Self {
        Self::Message(message.to_string())
    }
}

impl From<String> for CommandError {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

/// Converts an error in writing. An error in reading should be an `InputError`, which names the input.
impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("cannot write the output: {error}")),
        }
    }
}

impl From<PythonError> for CommandError {
    fn from(error: PythonError) -> Self {
        Self::Message(terminal_safe(&error.to_string()))
    }
}

impl From<InputError> for CommandError {
    fn from(error: InputError) -> Self {
        Self::new(error)
    }
}

impl From<OutputError> for CommandError {
    fn from(error: OutputError) -> Self {
        match error {
            OutputError::Stdout(error) => error.into(),
            _ => Self::new(error),
        }
    }
}
