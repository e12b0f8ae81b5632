//! Estimates of how far a game is from its goals, and quick proofs that a game cannot be won.

pub mod classic;
pub mod custom;

use crate::engine::game::{Engine, Game};

/// An estimate of the effort that is still needed to win. Lower is better, and only the order of costs matters. For
/// scale, each tile that a goal still needs costs 40. The weights guide the bots and the beam search, and no
/// proof depends on them.
#[inline]
pub fn cost(game: &Game) -> i64 {
    match &game.0 {
        Engine::Classic(game) => classic::cost(game),
        Engine::Custom(game) => custom::cost(&game.program, &game.state),
    }
}

/// A number of moves that every win from a game in progress needs, or `None` if counting the pieces shows that the game
/// can never be won. The solver's proofs depend on this, so each case must be certain.
#[inline]
pub fn lower_bound(game: &Game) -> Option<u32> {
    match &game.0 {
        Engine::Classic(game) => (!classic::is_hopeless(game)).then_some(1),
        Engine::Custom(game) => (!custom::is_hopeless(&game.program, &game.state))
            .then(|| custom::taps_needed(&game.program, &game.state).max(1)),
    }
}
