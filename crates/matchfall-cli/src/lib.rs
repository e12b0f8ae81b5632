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

use exit::{Exit, Failure};
use output::stderr;

/// Runs the program on its arguments, its own name first, and returns the exit code.
#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let program = match arguments::parse(arguments.into_iter().collect()) {
        Ok(program) => program,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { Exit::BadInput } else { Exit::Answer } as u8;
        }
    };
    let exit = program.run().unwrap_or_else(|failure| match failure {
        Failure::ClosedPipe => Exit::Answer,
        Failure::Message(message) => {
            stderr::error(&message);
            Exit::BadInput
        }
    });
    exit as u8
}
