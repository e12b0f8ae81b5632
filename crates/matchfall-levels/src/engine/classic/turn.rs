//! The state of one move while the engine plays it. The steps of a move are in `cascade`, `round`, `blasts` and
//! `gravity`.

use crate::engine::classic::game::ClassicGame;
use crate::engine::event_sink::EventSink;
use crate::model::event::Event;

/// A move in progress, or the opening of a game.
pub struct Turn<'a, Sink> {
    pub(super) game: &'a mut ClassicGame,
    pub(super) events: &'a mut Sink,
    /// Whether cleared things count towards the score and the goals. This is false during the opening.
    pub(super) is_scoring: bool,
    /// Whether new tiles enter without a colour, so that the deal can choose their colours later.
    pub(super) is_dealing: bool,
    /// The number of rounds so far in this move.
    pub(super) rounds: u32,
    /// Whether this move has removed chocolate, which stops chocolate from spreading.
    pub(super) removed_chocolate: bool,
}

impl<'a, Sink: EventSink> Turn<'a, Sink> {
    #[inline(always)]
    pub fn new(game: &'a mut ClassicGame, events: &'a mut Sink) -> Self {
        Self { game, events, is_scoring: true, is_dealing: false, rounds: 0, removed_chocolate: false }
    }

    #[inline(always)]
    pub(super) fn add_score(&mut self, points: u64) {
        if self.is_scoring && points > 0 {
            self.game.score = self.game.score.saturating_add(points);
            self.events.emit(|| Event::Score { points });
        }
    }
}
