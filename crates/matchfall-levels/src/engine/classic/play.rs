//! The methods of a version 1 game that make moves.

use crate::engine::classic::game::ClassicGame;
use crate::engine::classic::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::model::place::Move;

impl ClassicGame {
    /// Makes a legal move.
    #[inline(always)]
    pub fn play(&mut self, step: Move, events: &mut impl EventSink) {
        let mut turn = Turn::new(self, events);
        turn.apply_move(step);
        turn.prepare_next_move();
    }

    /// Finds the legal moves of a game that continues, or ends it.
    pub fn resume(&mut self) {
        Turn::new(self, &mut ()).prepare_next_move();
    }
}
