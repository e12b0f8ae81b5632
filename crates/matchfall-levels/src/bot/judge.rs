//! What a move is worth, by the tiles in sight alone.

use super::Mind;
use crate::engine::Turn;
use crate::solver::{WORK_PER_PLAY, outlook};
use crate::{Game, Move, Refill};

/// The cost of a game that is won. It is below any other, yet a sum of a few cannot overflow.
pub const WON: i64 = -1 << 20;

/// The cost of a game that can no longer be won, beyond that of what is left.
pub const LOST: i64 = 1 << 20;

/// A move, ordered from the best, with equals in a random order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub cost: i64,
    lot: u16,
    pub step: Move,
}

impl Mind<'_> {
    pub(super) fn choices(&mut self, game: &Game) -> impl Iterator<Item = Choice> {
        *self.work += WORK_PER_PLAY * game.legal.len();
        game.legal.iter().map(|step| Choice {
            cost: cost(game, step),
            lot: self.roll.below(1 << 16) as u16,
            step,
        })
    }

    pub(super) fn favourite(&mut self, game: &Game) -> Option<Choice> {
        self.choices(game).min()
    }
}

/// The work that is left after a move, if nothing new were to enter.
fn cost(game: &Game, step: Move) -> i64 {
    const SPREADING: i64 = 50;
    fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => {
        let (mut after, listener) = (game.clone(), &mut ());
        after.rules.refill = Refill::None;
        let mut turn = Turn::new(&mut after, listener);
        turn.swap(step);
        let spreads = turn.is_spreading();
        after.rules.refill = game.rules.refill;
        if after.is_won() {
            WON
        } else {
            let is_lost = !game.rules.refills() && outlook::is_hopeless(&after);
            outlook::cost(&after) + SPREADING * i64::from(spreads) + LOST * i64::from(is_lost)
        }
    })
}
