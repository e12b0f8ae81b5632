//! Tells a pipe with input in it from one that a program was merely started with.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

/// A script may leave standard input open and never write to it.
const PATIENCE: Duration = Duration::from_secs(2);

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
        crate::report::note("nothing came on standard input in 2 s, so it was not read (`-` waits for it)");
        false
    })
}
