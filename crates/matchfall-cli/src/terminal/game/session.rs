//! The state of a game that is played with the keyboard, and what each key does to it.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;

use matchfall_api::SearchLimits;
use matchfall_levels::{Board, Budget, Event, Game, Level, Move, Place, Player, Swaps};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const HINT_TIME: Duration = Duration::from_millis(400);

/// The animation of a longer cascade is cut short, because it would take too long to watch.
const MAX_FRAMES: usize = 120;

/// A move that has been played.
pub struct Turn {
    pub swap: Move,
    /// The game before the move, for undo.
    game_before: Game,
}

/// One frame in the animation of a move.
#[derive(Clone)]
pub struct AnimationFrame {
    pub board: Board,
    /// The cells that are about to be cleared.
    pub clearing: Vec<Place>,
}

pub struct Session<'a> {
    pub level: &'a Level,
    pub game: Game,
    /// The moves so far, oldest first.
    pub history: Vec<Turn>,
    pub cursor: Place,
    /// Whether the tile at the cursor has been picked up, so that the next arrow key swaps it.
    pub is_holding: bool,
    /// The suggested move, which Enter plays.
    pub hint: Option<Move>,
    bot: Option<Player>,
    pub message: String,
    /// The frames of the last move that have not been shown yet.
    pub frames: VecDeque<AnimationFrame>,
}

impl<'a> Session<'a> {
    pub fn new(level: &'a Level, game: Game, bot: Option<Player>) -> Self {
        let cursor = Place::new(level.board().rows() as u8 / 2, level.board().columns() as u8 / 2);
        let mut session = Self {
            level,
            game,
            history: Vec::new(),
            cursor,
            is_holding: false,
            hint: None,
            bot,
            message: String::new(),
            frames: VecDeque::new(),
        };
        session.suggest_bot_move();
        session
    }

    fn suggest_bot_move(&mut self) {
        let Some(bot) = self.bot.filter(|_| self.hint.is_none()) else { return };
        self.hint = bot.choose(&self.game, self.game.seed());
        if let Some(swap) = self.hint {
            self.message =
                format!("{} Enter makes the {bot} bot's move, {swap}.", self.message).trim().to_owned();
        }
    }

    /// Handles a key. Returns `Break` if the user quits.
    pub fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let was_holding = std::mem::take(&mut self.is_holding);
        let hint = self.hint.take();
        self.frames.clear();
        self.message.clear();
        let should_swap = was_holding || key.modifiers.contains(KeyModifiers::SHIFT);
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return ControlFlow::Break(());
            }
            KeyCode::Char('q' | 'Q') => return ControlFlow::Break(()),
            KeyCode::Up => self.move_cursor([-1, 0], should_swap),
            KeyCode::Down => self.move_cursor([1, 0], should_swap),
            KeyCode::Left => self.move_cursor([0, -1], should_swap),
            KeyCode::Right => self.move_cursor([0, 1], should_swap),
            KeyCode::Enter => match hint {
                Some(swap) => self.play(swap),
                None => self.select(was_holding),
            },
            KeyCode::Char(' ') => self.select(was_holding),
            KeyCode::Char('h' | 'H') => self.find_hint(),
            KeyCode::Char('u' | 'U') | KeyCode::Backspace => self.undo(),
            KeyCode::Char('r' | 'R') => self.restart(self.game.seed()),
            KeyCode::Char('n' | 'N') => self.restart(self.game.seed().wrapping_add(1)),
            _ => {}
        }
        self.suggest_bot_move();
        ControlFlow::Continue(())
    }

    /// Picks up the piece at the cursor, or taps it. In a level with swaps, a special that can be tapped takes a second
    /// press.
    fn select(&mut self, was_holding: bool) {
        let tap = Move::tap(self.cursor);
        if self.game.swaps() == Swaps::Tap || was_holding && self.game.legal().contains(tap) {
            self.play(tap);
        } else {
            self.is_holding = !was_holding;
        }
    }

    fn move_cursor(&mut self, [down, right]: [i8; 2], should_swap: bool) {
        let from = self.cursor;
        let to = Place::new(from.row.wrapping_add_signed(down), from.column.wrapping_add_signed(right));
        if self.level.board().get(to).is_some() {
            self.cursor = to;
            if should_swap && let Some(swap) = Move::new(from, to) {
                self.play(swap);
            }
        }
    }

    fn play(&mut self, swap: Move) {
        let before = self.game.clone();
        match self.game.play_with_events(swap) {
            Ok(events) => {
                let points = self.game.score() - before.score();
                let shuffle = if self.game.shuffles() > before.shuffles() {
                    " No move was left, so the tiles were shuffled."
                } else {
                    ""
                };
                self.message = format!("{swap} scored {points}.{shuffle}");
                self.frames = animate(before.board(), &events);
                self.history.push(Turn { swap, game_before: before });
            }
            Err(error) => self.message = format!("{error}."),
        }
    }

    fn undo(&mut self) {
        match self.history.pop() {
            Some(Turn { swap, game_before }) => {
                self.game = game_before;
                self.message = format!("Undid {swap}.");
            }
            None => self.message = "There is no move to undo.".into(),
        }
    }

    fn find_hint(&mut self) {
        let limits = SearchLimits { time: Some(HINT_TIME), memory: Budget::DEFAULT_MEMORY };
        if let Some(hint) = self.game.hint(limits.budget()) {
            self.hint = Some(hint.step);
            self.cursor = hint.step.places()[0];
            self.message = format!("{hint} Enter plays it.");
        }
    }

    fn restart(&mut self, seed: u64) {
        match self.level.start(seed) {
            Ok(game) => {
                self.game = game;
                self.history.clear();
            }
            Err(error) => self.message = format!("With seed {seed}, {error}."),
        }
    }
}

/// Makes the frames for a move. Each round first highlights the cells that will be cleared, and then shows the gaps
/// before the tiles fall.
fn animate(mut board: Board, events: &[Event]) -> VecDeque<AnimationFrame> {
    let mut frames = VecDeque::new();
    for (index, event) in events.iter().enumerate() {
        match event {
            _ if frames.len() >= MAX_FRAMES => break,
            Event::Clear { cells, .. } | Event::Collect { cells, .. } => {
                frames.push_back(AnimationFrame { board: board.clone(), clearing: cells.clone() })
            }
            Event::Fall { .. } | Event::Enter { .. }
                if !matches!(events[..index].last(), Some(Event::Fall { .. } | Event::Enter { .. })) =>
            {
                frames.push_back(AnimationFrame { board: board.clone(), clearing: Vec::new() });
            }
            _ => {}
        }
        board.apply(event);
    }
    frames
}
