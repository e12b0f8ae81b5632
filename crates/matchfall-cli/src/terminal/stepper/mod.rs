//! The interactive view of a trace on a terminal.

mod keys;
mod screen;

use crate::terminal::full_screen;
use std::io::{self, Write};

use matchfall_learn::trace::{Replay, Trace};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};

use crate::exit::Failure;
use keys::Stepper;

pub fn run(trace: &Trace) -> Result<(), Failure> {
    full_screen::with("--text prints a transcript", |terminal| interact(terminal, trace))?;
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
