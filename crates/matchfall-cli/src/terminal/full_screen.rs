//! Switches the terminal to full-screen mode and back, for the stepper and the game.

use std::io::{self, IsTerminal};

use ratatui::DefaultTerminal;

use crate::exit::CommandError;

/// Whether there is a screen to draw on and a keyboard to read.
pub fn is_available() -> bool {
    let has_keyboard = io::stdin().is_terminal() || cfg!(windows) || std::fs::File::open("/dev/tty").is_ok();
    io::stdout().is_terminal() && has_keyboard && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Calls `interact` in full-screen mode, and restores the terminal even after an error. `advice` is added to the
/// error message, to say how the command can be used without a terminal.
pub fn run(
    advice: &str,
    interact: impl FnOnce(&mut DefaultTerminal) -> io::Result<()>,
) -> Result<(), CommandError> {
    let result = ratatui::try_init().and_then(|mut terminal| interact(&mut terminal));
    let restored = ratatui::try_restore();
    Ok(result.and(restored).map_err(|error| format!("cannot use the terminal: {error} ({advice})"))?)
}
