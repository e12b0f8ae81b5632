//! The stepper: a full-screen view in which the user moves through a trace, one step at a time.

mod keys;
mod screen;

use std::io::{self, Write};

use matchfall_learn::trace::{Replay, Trace};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};

use self::keys::Stepper;
use crate::exit::CommandError;
use crate::terminal::full_screen;

pub fn run(trace: &Trace) -> Result<(), CommandError> {
    full_screen::run("--text prints a transcript", |terminal| interact(terminal, trace))?;
    Ok(writeln!(io::stdout(), "{}", trace.verdict)?)
}

fn interact(terminal: &mut DefaultTerminal, trace: &Trace) -> io::Result<()> {
    let mut stepper = Stepper::new(trace);
    let mut replay = Replay::new(trace);
    loop {
        terminal.draw(|frame| screen::draw(frame, &stepper, &mut replay))?;
        if stepper.is_playing && !event::poll(stepper.step_duration())? {
            stepper.advance_playback();
            continue;
        }
        // Handle all the waiting keys before drawing again, so that a held key does not build up a delay.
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
