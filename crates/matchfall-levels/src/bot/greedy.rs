//! The greedy bot, which rates each move using only the tiles that are on the board.

use crate::bot::context::BotContext;
use crate::engine::classic::game::ClassicGame;
use crate::engine::custom::program::Program;
use crate::engine::custom::state::State;
use crate::engine::game::{Engine, Game};
use crate::engine::{classic, custom};
use crate::model::place::Move;
use crate::model::settings::Refill;
use crate::solver::heuristic;
use crate::solver::work::WORK_PER_PLAY;

/// The cost of a game that is won. It is lower than the cost of an ordinary position, but a sum of several such costs
/// cannot overflow.
pub const WIN_COST: i64 = -1 << 20;

/// The extra cost of a game that can no longer be won.
pub const LOSS_COST: i64 = 1 << 20;

/// The cost of a blocker that would spread, or appear, at the end of the move.
const SPREAD_COST: i64 = 50;

/// A move with its cost. The best move sorts first, and moves of equal cost sort in a random order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RatedMove {
    pub cost: i64,
    pub tie_breaker: u16,
    pub step: Move,
}

impl BotContext<'_> {
    /// Rates some legal moves.
    pub(super) fn rate_moves(
        &mut self,
        game: &Game,
        moves: impl Iterator<Item = Move>,
    ) -> impl Iterator<Item = RatedMove> {
        *self.work += WORK_PER_PLAY * game.legal().len();
        let mut scratch = None;
        moves.map(move |step| RatedMove {
            cost: match &game.0 {
                Engine::Classic(game) => classic_cost_after(game, step),
                Engine::Custom(game) => {
                    let after = scratch.get_or_insert_with(|| game.state.clone());
                    after.clone_from(&game.state);
                    custom_cost_after(&game.program, after, step)
                }
            },
            tie_breaker: self.stream.below(1 << 16) as u16,
            step,
        })
    }

    /// The legal move with the lowest cost.
    pub(super) fn best_choice(&mut self, game: &Game) -> Option<RatedMove> {
        self.rate_moves(game, game.legal().iter()).min()
    }
}

/// The heuristic cost of the game after a move, assuming that no new pieces enter.
fn classic_cost_after(game: &ClassicGame, step: Move) -> i64 {
    fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => {
        let mut after = game.clone();
        let no_events = &mut ();
        after.rules.refill = Refill::None;
        let mut turn = classic::turn::Turn::new(&mut after, no_events);
        turn.swap(step);
        let spreads = turn.will_chocolate_spread();
        after.rules.refill = game.rules.refill;
        if after.is_won() {
            WIN_COST
        } else {
            let is_lost = !game.rules.refills() && heuristic::classic::is_hopeless(&after);
            heuristic::classic::cost(&after)
                + SPREAD_COST * i64::from(spreads)
                + LOSS_COST * i64::from(is_lost)
        }
    })
}

/// The same for a level with rules of its own. The move is played on `state`.
fn custom_cost_after(program: &Program, state: &mut State, step: Move) -> i64 {
    fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => {
        let no_events = &mut ();
        let mut turn = custom::turn::Turn::new(program, state, no_events).without_refill();
        turn.preview(step);
        let threats = turn.threats();
        if state.is_won(program) {
            WIN_COST
        } else {
            let is_lost = threats.is_none() || heuristic::custom::is_hopeless(program, state);
            let is_welcome = threats > Some(0) && heuristic::custom::needs_growth(program, state);
            let threat_cost = if is_welcome { -heuristic::custom::SHORTAGE_COST } else { SPREAD_COST };
            heuristic::custom::cost(program, state)
                + threat_cost * threats.unwrap_or(0) as i64
                + LOSS_COST * i64::from(is_lost)
        }
    })
}
