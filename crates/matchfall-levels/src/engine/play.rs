//! The methods of [`Game`] that make moves.

use crate::engine::classic::game::ClassicGame;
use crate::engine::game::{Engine, Game, with_state};
use crate::engine::illegal::IllegalMove;
use crate::engine::status::{Loss, Status};
use crate::model::event::Event;
use crate::model::place::Move;

impl Game {
    /// Makes a move, and plays the whole cascade that follows it.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        let is_legal = match &mut self.0 {
            Engine::Classic(game) => play_classic(game, step),
            Engine::Custom(game) => game.try_play(step),
        };
        if is_legal { Ok(()) } else { Err(IllegalMove::new(self, step)) }
    }

    /// Makes a move like [`Game::play`], and returns its events, for a view to animate.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play_with_events(&mut self, step: Move) -> Result<Vec<Event>, IllegalMove> {
        if !self.legal().contains(step) {
            return Err(IllegalMove::new(self, step));
        }
        let mut events = Vec::new();
        match &mut self.0 {
            Engine::Classic(game) => game.play(step, &mut events),
            Engine::Custom(game) => game.play(step, &mut events),
        }
        Ok(events)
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
        self.set_move_limit(Some(moves));
        if self.loss() == Some(Loss::OutOfMoves) {
            self.resume(None);
        }
    }

    /// Works out the status and the legal moves from the board and the counts. `loss` is a loss that is already known.
    pub(crate) fn resume(&mut self, loss: Option<Loss>) {
        let is_won = self.goals().all(|(_, remaining)| remaining == 0);
        let status = match loss {
            Some(_) => Status::Lost,
            None if is_won => Status::Won,
            None => Status::Playing,
        };
        with_state!(&mut self.0, state => state.end(status, loss));
        match &mut self.0 {
            Engine::Classic(game) => game.resume(),
            Engine::Custom(game) => game.resume(),
        }
    }
}

/// Makes a move if it is legal, and returns whether it is.
#[inline(always)]
fn play_classic(game: &mut ClassicGame, step: Move) -> bool {
    // The vectors have the same width either way, but this code is about a fifth faster when it is built for AVX2.
    fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => {
        let is_legal = game.legal.contains(step);
        if is_legal {
            game.play(step, &mut ());
        }
        is_legal
    })
}
