//! The interactive view of a trace on a terminal.

mod keys;
mod screen;

use std::io::{self, IsTerminal, Write};

use matchfall_learn::trace::{Replay, Trace};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};

use crate::exit::Failure;
use keys::Stepper;

/// Whether there is a screen to draw on and a keyboard to read.
pub fn is_possible() -> bool {
    let has_keyboard = io::stdin().is_terminal() || cfg!(windows) || std::fs::File::open("/dev/tty").is_ok();
    io::stdout().is_terminal() && has_keyboard && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub fn run(trace: &Trace) -> Result<(), Failure> {
    let result = ratatui::try_init().and_then(|mut terminal| interact(&mut terminal, trace));
    let restored = ratatui::try_restore();
    result
        .and(restored)
        .map_err(|error| format!("cannot use the terminal: {error} (--text prints a transcript)"))?;
    Ok(writeln!(io::stdout(), "{}", trace.verdict)?)
}

fn interact(terminal: &mut DefaultTerminal, trace: &Trace) -> io::Result<()> {
    let (mut stepper, mut replay) = (Stepper::new(trace), Replay::new(trace));
    loop {
        terminal.draw(|frame| screen::draw(frame, &stepper, &mut replay))?;
        if stepper.is_playing && !event::poll(stepper.pause())? {
            stepper.tick();
            continue;
        }
        // Keys that piled up while a step was drawn are all taken before the next.
        loop {
            if let Event::Key(key) = event::read()?
                && key.kind != KeyEventKind::Release
                && stepper.press(key).is_break()
            {
                return Ok(());
            }
            if !event::poll(std::time::Duration::ZERO)? {
                break;
            }
        }
    }
}
