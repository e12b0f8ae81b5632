//! The search bot, which looks ahead without knowing the refill. It invents a few random futures, and tries each of
//! its best moves in all of them.

use crate::bot::context::BotContext;
use crate::bot::greedy::{LOSS_COST, RatedMove, WIN_COST};
use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::model::place::Move;
use crate::solver::heuristic;

/// The number of best moves that are tried.
const SHORTLIST_LENGTH: usize = 6;
/// The number of futures that each of those moves is tried in.
const FUTURE_COUNT: usize = 6;

/// Without refill, no unknown tiles enter. So the bot first looks for a win with a beam search of this depth and
/// width.
const BEAM_DEPTH: u32 = 8;
const BEAM_WIDTH: usize = 32;

impl BotContext<'_> {
    /// Chooses the one of some moves whose total cost over all the invented futures is lowest.
    pub(super) fn search(&mut self, game: &Game, moves: impl Iterator<Item = Move>) -> Option<Move> {
        let mut shortlist = Vec::from_iter(self.rate_moves(game, moves));
        shortlist.sort_unstable();
        shortlist.truncate(SHORTLIST_LENGTH);
        if shortlist.len() < 2 || shortlist[0].cost == WIN_COST {
            return shortlist.first().map(|choice| choice.step);
        }
        let count = if game.has_chance() { FUTURE_COUNT } else { 1 };
        let futures = Vec::from_iter((0..count).map(|_| game.clone().with_seed(self.stream.next_seed())));
        if !game.refills()
            && let Some(moves) = futures[0].find_win(BEAM_WIDTH, BEAM_DEPTH, self.work)
        {
            return moves.first().copied();
        }
        let total_cost = |choice: &&RatedMove| {
            futures.iter().map(|future| self.cost_after_two_moves(future, choice.step)).sum::<i64>()
        };
        shortlist.iter().min_by_key(total_cost).map(|choice| choice.step)
    }

    /// The cost after a move and the best next move. The cost between the two moves also counts, so that the faster
    /// of two equal results is preferred.
    fn cost_after_two_moves(&mut self, game: &Game, step: Move) -> i64 {
        const IMMEDIATE_WIN_COST: i64 = -200;
        let next = game.after(step);
        *self.work += next.work_since(game);
        match next.status() {
            Status::Won => IMMEDIATE_WIN_COST,
            _ => {
                self.best_choice(&next).map_or(LOSS_COST, |choice| choice.cost.max(0))
                    + heuristic::cost(&next) / 4
            }
        }
    }
}
