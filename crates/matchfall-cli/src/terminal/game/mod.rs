//! A level played in the terminal.

mod screen;
mod session;

use crate::terminal::full_screen;
use matchfall_view::text;
use std::io::{self, Write};
use std::time::Duration;

use matchfall_levels::{Bot, Game, Level};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};
use session::Session;

use crate::exit::Failure;

const FRAME: Duration = Duration::from_millis(170);

/// With a bot, its next move always waits for Enter.
pub fn run(level: &Level, game: Game, bot: Option<Bot>) -> Result<(), Failure> {
    let mut session = Session::new(level, game, bot);
    full_screen::with("--moves plays without one", |terminal| interact(terminal, &mut session))?;
    let game = &session.game;
    let ending = text::level::ending(game).map_or(String::new(), |ending| ending + " ");
    let moves = text::level::list(session.history.iter().map(|&(_, step)| step));
    Ok(writeln!(io::stdout(), "{ending}To replay this game: --seed {} --moves \"{moves}\"", game.seed())?)
}

fn interact(terminal: &mut DefaultTerminal, session: &mut Session) -> io::Result<()> {
    loop {
        terminal.draw(|frame| screen::draw(frame, session))?;
        if !session.frames.is_empty() && !event::poll(FRAME)? {
            session.frames.pop_front();
        } else if let Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
            && session.press(key).is_break()
        {
            return Ok(());
        }
    }
}
