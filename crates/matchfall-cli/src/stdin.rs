//! Standard input: whether anything is piped into it, and the prompt for a user who must type.

use std::ffi::OsStr;
use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

use matchfall_files::{Input, InputError};

use crate::output::stderr;

/// A script may leave standard input open and never write to it.
const PATIENCE: Duration = Duration::from_secs(2);

/// Says how to end the input, if the program is about to read it from a keyboard.
pub fn prompt() {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        stderr::note(&format!("type or paste the input, and then press {key} on a line of its own"));
    }
}

/// Prompts if one of some arguments is `-`, which names standard input.
pub fn prompt_if_named(arguments: impl IntoIterator<Item: AsRef<OsStr>>) {
    if arguments.into_iter().any(|argument| argument.as_ref() == "-") {
        prompt();
    }
}

/// The input that an argument names. With no argument, it is standard input.
pub fn input_from(argument: Option<&OsStr>) -> Result<Input, InputError> {
    prompt_if_named([argument.unwrap_or("-".as_ref())]);
    Input::new(argument)
}

/// Whether data is piped in. A program may also be started with a pipe that nothing ever writes to.
pub fn has_input() -> bool {
    if io::stdin().is_terminal() {
        return false;
    }
    let (sender, receiver) = mpsc::channel();
    // What this reads stays in the buffer of standard input.
    std::thread::spawn(move || {
        sender.send(io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty()))
    });
    receiver.recv_timeout(PATIENCE).unwrap_or_else(|_| {
        // Not even --quiet hides this, since the input may only be slow.
        stderr::note("nothing came on standard input in 2 s, so it was not read (`-` waits for it)");
        false
    })
}
