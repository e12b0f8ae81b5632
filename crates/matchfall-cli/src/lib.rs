//! The `matchfall` program: its arguments, its terminal screens and its server.
//!
//! It is a library only so that the Python package can ship the same command. It is not a public API.

mod arguments;
mod batch;
mod commands;
mod exit;
mod flags;
mod output;
mod progress;
mod server;
mod stdin;
mod terminal;

use std::ffi::OsString;

use crate::exit::{CommandError, Exit};
use crate::output::stderr;

/// Runs the program and returns its exit code. The first argument is the program's own name.
#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let program = match arguments::parse(arguments.into_iter().collect()) {
        Ok(program) => program,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { Exit::BadInput } else { Exit::Success } as u8;
        }
    };
    let exit = program.run().unwrap_or_else(|error| match error {
        CommandError::ClosedPipe => Exit::Success,
        CommandError::Message(message) => {
            stderr::error(&message);
            Exit::BadInput
        }
    });
    exit as u8
}
