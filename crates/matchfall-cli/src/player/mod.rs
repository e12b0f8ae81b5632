//! A level played in the terminal.

mod screen;
mod table;

use std::io::{self, Write};
use std::time::Duration;

use matchfall_levels::{Bot, Game, Level};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};
use table::Table;

use crate::exit::Failure;
use crate::view;

const FRAME: Duration = Duration::from_millis(170);

/// With a bot, its next move always waits for Enter.
pub fn run(level: &Level, game: Game, bot: Option<Bot>) -> Result<(), Failure> {
    let mut table = Table::new(level, game, bot);
    crate::terminal::with("--moves plays without one", |terminal| interact(terminal, &mut table))?;
    let game = &table.game;
    let ending = view::level::ending(game).map_or(String::new(), |ending| ending + " ");
    let moves = view::level::list(table.history.iter().map(|&(_, step)| step));
    Ok(writeln!(io::stdout(), "{ending}To replay this game: --seed {} --moves \"{moves}\"", game.seed())?)
}

fn interact(terminal: &mut DefaultTerminal, table: &mut Table) -> io::Result<()> {
    loop {
        terminal.draw(|frame| screen::draw(frame, table))?;
        if !table.frames.is_empty() && !event::poll(FRAME)? {
            table.frames.pop_front();
        } else if let Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
            && table.press(key).is_break()
        {
            return Ok(());
        }
    }
}
