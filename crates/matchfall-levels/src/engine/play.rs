//! The methods of [`Game`] that make moves.

use crate::engine::event_sink::EventSink;
use crate::engine::game::Game;
use crate::engine::illegal::IllegalMove;
use crate::engine::status::{Loss, Status};
use crate::engine::turn::Turn;
use crate::model::event::Event;
use crate::model::place::Move;

impl Game {
    /// Makes a move, and plays the whole cascade that follows it.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        // The vectors have the same width either way, but this code is about a fifth faster when it is built for
        // AVX2.
        fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => self.play_with_sink(step, &mut ()))
    }

    /// Makes a move like [`Game::play`], and returns its events, for a view to animate.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play_with_events(&mut self, step: Move) -> Result<Vec<Event>, IllegalMove> {
        let mut events = Vec::new();
        self.play_with_sink(step, &mut events).map(|()| events)
    }

    #[inline(always)]
    fn play_with_sink(&mut self, step: Move, events: &mut impl EventSink) -> Result<(), IllegalMove> {
        if !self.legal.contains(step) {
            return Err(IllegalMove::new(self, step));
        }
        let mut turn = Turn::new(self, events);
        turn.apply_move(step);
        turn.prepare_next_move();
        Ok(())
    }

    /// A copy of the game after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, step: Move) -> Self {
        let mut next = self.clone();
        _ = next.play(step);
        next
    }

    /// Raises the move limit. A game that had run out of moves continues as if the limit had always been this high.
    pub(crate) fn raise_move_limit(&mut self, moves: u32) {
        self.rules.moves = Some(moves);
        if self.loss == Some(Loss::OutOfMoves) {
            self.status = Status::Playing;
            self.loss = None;
            Turn::new(self, &mut ()).prepare_next_move();
        }
    }
}
