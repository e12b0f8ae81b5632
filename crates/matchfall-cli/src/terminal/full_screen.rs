//! The full-screen terminal, which the stepper and the game share.

use std::io::{self, IsTerminal};

use ratatui::DefaultTerminal;

use crate::exit::Failure;

/// Whether there is a screen to draw on and a keyboard to read.
pub fn is_possible() -> bool {
    let has_keyboard = io::stdin().is_terminal() || cfg!(windows) || std::fs::File::open("/dev/tty").is_ok();
    io::stdout().is_terminal() && has_keyboard && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Gives the terminal back as it was, whatever happens. `advice` says how to do without one.
pub fn with(
    advice: &str,
    interact: impl FnOnce(&mut DefaultTerminal) -> io::Result<()>,
) -> Result<(), Failure> {
    let result = ratatui::try_init().and_then(|mut terminal| interact(&mut terminal));
    let restored = ratatui::try_restore();
    Ok(result.and(restored).map_err(|error| format!("cannot use the terminal: {error} ({advice})"))?)
}
