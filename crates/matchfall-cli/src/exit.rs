//! The ways in which the program ends.

use std::io;

use matchfall_files::{InputError, OutputError};

/// An exit code.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Answer = 0,
    /// `check` found one in a solution, or `lint` in a level.
    Fault = 1,
    BadInput = 2,
    Limit = 3,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

impl Exit {
    /// The code for a run with both outcomes: bad input outweighs a limit.
    pub fn and(self, other: Self) -> Self {
        if self == Self::BadInput || other == Self::Answer { self } else { other }
    }
}

pub enum Failure {
    /// What went wrong, ready to follow `error: `.
    Message(String),
    /// Whoever read the output has had enough, which is no error.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl std::fmt::Display) -> Self {
        Self::Message(message.to_string())
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

/// For errors in writing. Those in reading name their input, in `input`.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("cannot write the output: {error}")),
        }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::new(error)
    }
}

impl From<OutputError> for Failure {
    fn from(error: OutputError) -> Self {
        match error {
            OutputError::Stdout(error) => error.into(),
            _ => Self::new(error),
        }
    }
}
