//! Detects whether data is piped into standard input, and prompts a user who has to type the input.

use std::ffi::OsStr;
use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

use matchfall_files::{Input, InputError};

use crate::output::stderr;

/// How long to wait for piped data. A script may leave standard input open and never write to it.
const PIPE_TIMEOUT: Duration = Duration::from_secs(2);

/// Says how to end the input, if the program is about to read it from a keyboard.
pub fn prompt() {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        stderr::note(&format!("type or paste the input, and then press {key} on a line of its own"));
    }
}

/// Prompts the user if any of the arguments is `-`, which means standard input.
pub fn prompt_if_requested(arguments: impl IntoIterator<Item: AsRef<OsStr>>) {
    if arguments.into_iter().any(|argument| argument.as_ref() == "-") {
        prompt();
    }
}

/// The input that an argument names. With no argument, it is standard input.
pub fn input_from(argument: Option<&OsStr>) -> Result<Input, InputError> {
    prompt_if_requested([argument.unwrap_or("-".as_ref())]);
    Input::new(argument)
}

/// Whether data is piped in. A program may also be started with a pipe that nothing ever writes to.
pub fn has_input() -> bool {
    if io::stdin().is_terminal() {
        return false;
    }
    let (sender, receiver) = mpsc::channel();
    // `fill_buf` consumes nothing, so the data can still be read later.
    std::thread::spawn(move || {
        sender.send(io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty()))
    });
    receiver.recv_timeout(PIPE_TIMEOUT).unwrap_or_else(|_| {
        // This note is printed even with --quiet, because the input may only be slow.
        stderr::note(
            "no data arrived on standard input within 2 s, so it was not read (pass `-` to wait for it)",
        );
        false
    })
}
