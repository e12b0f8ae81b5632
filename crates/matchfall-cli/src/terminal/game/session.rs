//! A game at the keyboard: its past, its cursor, and what each key does.

use matchfall_api::SearchLimits;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;

use matchfall_levels::{Board, Bot, Budget, Event, Game, Level, Move, Place};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const HINT_TIME: Duration = Duration::from_millis(400);

/// A cascade that is longer than this is not worth watching to its end.
const MAX_FRAMES: usize = 120;

pub struct Session<'a> {
    pub level: &'a Level,
    pub game: Game,
    /// Each move so far, with the game before it.
    pub history: Vec<(Game, Move)>,
    pub cursor: Place,
    /// Whether the next arrow swaps.
    pub is_holding: bool,
    pub hint: Option<Move>,
    bot: Option<Bot>,
    pub message: String,
    /// What is yet to be shown of the last move: boards, each with the cells that are about to go.
    pub frames: VecDeque<(Board, Vec<Place>)>,
}

impl<'a> Session<'a> {
    pub fn new(level: &'a Level, game: Game, bot: Option<Bot>) -> Self {
        let cursor = Place::new(level.board().rows() as u8 / 2, level.board().columns() as u8 / 2);
        let (history, is_holding, hint, message, frames) = Default::default();
        let mut session = Self { level, game, history, cursor, is_holding, hint, bot, message, frames };
        session.ask_bot();
        session
    }

    fn ask_bot(&mut self) {
        let Some(bot) = self.bot.filter(|_| self.hint.is_none()) else { return };
        self.hint = bot.choose(&self.game, self.game.seed());
        if let Some(step) = self.hint {
            self.message =
                format!("{} Enter makes the {bot} bot's move, {step}.", self.message).trim().to_owned();
        }
    }

    pub fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let (was_holding, hint) = (std::mem::take(&mut self.is_holding), self.hint.take());
        self.frames.clear();
        self.message.clear();
        let swaps = was_holding || key.modifiers.contains(KeyModifiers::SHIFT);
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return ControlFlow::Break(());
            }
            KeyCode::Char('q' | 'Q') => return ControlFlow::Break(()),
            KeyCode::Up => self.step([-1, 0], swaps),
            KeyCode::Down => self.step([1, 0], swaps),
            KeyCode::Left => self.step([0, -1], swaps),
            KeyCode::Right => self.step([0, 1], swaps),
            KeyCode::Enter if hint.is_some() => hint.into_iter().for_each(|step| self.play(step)),
            KeyCode::Enter | KeyCode::Char(' ') => self.is_holding = !was_holding,
            KeyCode::Char('h' | 'H') => self.find_hint(),
            KeyCode::Char('u' | 'U') | KeyCode::Backspace => match self.history.pop() {
                Some((game, step)) => (self.game, self.message) = (game, format!("Took back {step}.")),
                None => self.message = "There is no move to take back.".into(),
            },
            KeyCode::Char('r' | 'R') => self.start(self.game.seed()),
            KeyCode::Char('n' | 'N') => self.start(self.game.seed().wrapping_add(1)),
            _ => {}
        }
        self.ask_bot();
        ControlFlow::Continue(())
    }

    fn step(&mut self, [down, right]: [i8; 2], swaps: bool) {
        let from = self.cursor;
        let to = Place::new(from.row.wrapping_add_signed(down), from.column.wrapping_add_signed(right));
        if self.level.board().get(to).is_some() {
            self.cursor = to;
            Move::new(from, to).filter(|_| swaps).into_iter().for_each(|step| self.play(step));
        }
    }

    fn play(&mut self, step: Move) {
        let before = self.game.clone();
        match self.game.play_with_events(step) {
            Ok(events) => {
                let points = self.game.score() - before.score();
                let shuffle = if self.game.shuffles() > before.shuffles() {
                    " No move was left, so the tiles were shuffled."
                } else {
                    ""
                };
                self.message = format!("{step} scored {points}.{shuffle}");
                self.frames = frames(before.board(), &events);
                self.history.push((before, step));
            }
            Err(error) => self.message = format!("{error}."),
        }
    }

    fn find_hint(&mut self) {
        let limits = SearchLimits { time: Some(HINT_TIME), memory: Budget::DEFAULT_MEMORY };
        if let Some(hint) = self.game.hint(limits.budget()) {
            (self.hint, self.cursor) = (Some(hint.step), hint.step.places()[0]);
            self.message = format!("{hint} Enter plays it.");
        }
    }

    fn start(&mut self, seed: u64) {
        match self.level.start(seed) {
            Ok(game) => (self.game, self.history) = (game, Vec::new()),
            Err(error) => self.message = format!("With seed {seed}, {error}."),
        }
    }
}

/// Each round shows what is about to go, and then the gaps.
fn frames(mut board: Board, events: &[Event]) -> VecDeque<(Board, Vec<Place>)> {
    let mut frames = VecDeque::new();
    for (index, event) in events.iter().enumerate() {
        match event {
            _ if frames.len() >= MAX_FRAMES => break,
            Event::Clear { cells, .. } | Event::Collect { cells, .. } => {
                frames.push_back((board.clone(), cells.clone()))
            }
            Event::Fall { .. } | Event::Enter { .. }
                if !matches!(events[index - 1], Event::Fall { .. } | Event::Enter { .. }) =>
            {
                frames.push_back((board.clone(), Vec::new()));
            }
            _ => {}
        }
        board.apply(event);
    }
    frames
}
