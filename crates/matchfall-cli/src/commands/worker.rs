//! The second process in which `check` and `explain --code` run a user's solution.

use std::ffi::OsString;

use matchfall_judge::JudgeError;

use crate::exit::{CommandError, Exit};

/// The program's only argument when it is started as that process.
pub const ARGUMENT: &str = "--internal-check-worker";

pub fn run() -> Result<Exit, CommandError> {
    catch_signals()?;
    matchfall_judge::run_worker();
    Ok(Exit::Success)
}

/// Calls `work` with the command that starts a worker. Returns `None` if the user interrupts it. `own_command`
/// starts this program again.
pub fn supervise<T>(
    own_command: &[OsString],
    work: impl FnOnce(&[OsString]) -> Result<T, JudgeError>,
) -> Result<Option<T>, CommandError> {
    match work(&[own_command, &[ARGUMENT.into()]].concat()) {
        Ok(result) => Ok(Some(result)),
        Err(JudgeError::Interrupted) => Ok(None),
        Err(error) => Err(CommandError::new(error)),
    }
}

/// Makes Ctrl-C, `kill` and a closed terminal interrupt the work, so that it has cleaned up when the process ends.
pub fn catch_signals() -> Result<(), String> {
    ctrlc::set_handler(matchfall_judge::interrupt).map_err(|error| format!("cannot catch Ctrl-C: {error}"))
}
