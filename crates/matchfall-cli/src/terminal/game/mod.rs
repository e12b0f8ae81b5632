//! Lets the user play a level in the terminal.

mod screen;
mod session;

use std::io::{self, Write};
use std::time::Duration;

use matchfall_levels::{Game, Level, Player};
use matchfall_view::text;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};

use self::session::Session;
use crate::exit::CommandError;
use crate::terminal::full_screen;

const FRAME_DURATION: Duration = Duration::from_millis(170);

/// Plays until the user quits. With a bot, the bot suggests each move, and Enter plays it.
pub fn run(level: &Level, game: Game, bot: Option<Player>) -> Result<(), CommandError> {
    let mut session = Session::new(level, game, bot);
    full_screen::run("--moves plays without a terminal", |terminal| interact(terminal, &mut session))?;
    let game = &session.game;
    let ending = text::level::describe_ending(level, game).map_or(String::new(), |ending| ending + " ");
    let moves = text::level::format_moves(session.history.iter().map(|turn| turn.swap));
    Ok(writeln!(io::stdout(), "{ending}To replay this game: --seed {} --moves \"{moves}\"", game.seed())?)
}

fn interact(terminal: &mut DefaultTerminal, session: &mut Session) -> io::Result<()> {
    loop {
        terminal.draw(|frame| screen::draw(frame, session))?;
        if !session.frames.is_empty() && !event::poll(FRAME_DURATION)? {
            session.frames.pop_front();
        } else if let Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
            && session.press(key).is_break()
        {
            return Ok(());
        }
    }
}
