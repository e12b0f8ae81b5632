//! The greedy bot, which rates each move using only the tiles that are on the board.

use crate::bot::context::BotContext;
use crate::engine::game::Game;
use crate::engine::turn::Turn;
use crate::model::place::Move;
use crate::model::rules::Refill;
use crate::solver::heuristic;
use crate::solver::work::WORK_PER_PLAY;

/// The cost of a game that is won. It is lower than the cost of an ordinary position, but a sum of several such costs
/// cannot overflow.
pub const WIN_COST: i64 = -1 << 20;

/// The extra cost of a game that can no longer be won.
pub const LOSS_COST: i64 = 1 << 20;

/// A move with its cost. The best move sorts first, and moves of equal cost sort in a random order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RatedMove {
    pub cost: i64,
    tie_breaker: u16,
    pub step: Move,
}

impl BotContext<'_> {
    /// Rates every legal move.
    pub(super) fn rate_moves(&mut self, game: &Game) -> impl Iterator<Item = RatedMove> {
        *self.work += WORK_PER_PLAY * game.legal.len();
        game.legal.iter().map(|step| RatedMove {
            cost: cost_after(game, step),
            tie_breaker: self.stream.below(1 << 16) as u16,
            step,
        })
    }

    /// The legal move with the lowest cost.
    pub(super) fn best_choice(&mut self, game: &Game) -> Option<RatedMove> {
        self.rate_moves(game).min()
    }
}

/// The heuristic cost of the game after a move, assuming that no new pieces enter.
fn cost_after(game: &Game, step: Move) -> i64 {
    const CHOCOLATE_SPREAD_COST: i64 = 50;
    fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => {
        let mut after = game.clone();
        let no_events = &mut ();
        after.rules.refill = Refill::None;
        let mut turn = Turn::new(&mut after, no_events);
        turn.swap(step);
        let spreads = turn.will_chocolate_spread();
        after.rules.refill = game.rules.refill;
        if after.is_won() {
            WIN_COST
        } else {
            let is_lost = !game.rules.refills() && heuristic::is_hopeless(&after);
            heuristic::cost(&after)
                + CHOCOLATE_SPREAD_COST * i64::from(spreads)
                + LOSS_COST * i64::from(is_lost)
        }
    })
}
