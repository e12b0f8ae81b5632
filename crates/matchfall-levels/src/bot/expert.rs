//! The expert bot, which plans by *rollouts*: after a move, the greedy bot plays on for a while in an invented future.
//!
//! Every candidate move is tried in the same futures. The worse half of the moves is then dropped, and the others get
//! more rollouts, until one is left. This is known as successive halving.

use crate::bot::context::BotContext;
use crate::bot::greedy::{LOSS_COST, WIN_COST};
use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::model::place::Move;
use crate::rng::Stream;
use crate::solver::heuristic;

/// The most moves that get rollouts. They are the best by the greedy bot's rating.
const MAX_CANDIDATES: usize = 16;

/// The work of the rollouts for one move. Each round takes an equal share, but at least one future.
const WORK_PER_MOVE: usize = 6_000_000;

/// The futures have these lengths in turn. Short rollouts have less luck in them, and long ones find progress that takes
/// several moves.
const ROLLOUT_LENGTHS: [i64; 4] = [3, 3, 3, 6];

/// What a win is worth, and what each move is worth by which it comes earlier. A win must beat a board full of specials.
const WIN_VALUE: i64 = 1_000;
const MOVE_VALUE: i64 = 300;

/// The most that the move after a rollout adds to its cost, since a player can avoid most of the harm that greedy does.
const MAX_SETBACK: i64 = 2_000;

/// The work that the solver gets in a level without chance.
const SOLVER_WORK: usize = 1 << 24;

impl BotContext<'_> {
    pub(super) fn expert(&mut self, game: &Game) -> Option<Move> {
        let mut rated = Vec::from_iter(self.rate_moves(game, game.legal().iter()));
        rated.sort_unstable();
        if rated.len() < 2 || rated[0].cost == WIN_COST {
            return rated.first().map(|choice| choice.step);
        }
        if !game.has_chance() {
            *self.work += SOLVER_WORK;
            if let Some(&step) = game.solve_with_work(SOLVER_WORK).moves().first() {
                return Some(step);
            }
        }
        // Each candidate has the total cost of its rollouts.
        let mut candidates = Vec::from_iter(rated.iter().take(MAX_CANDIDATES).map(|choice| (0, choice.step)));
        let work_per_round = WORK_PER_MOVE / candidates.len().next_power_of_two().ilog2() as usize;
        let mut scratch = game.clone();
        let mut end = *self.work;
        while candidates.len() > 1 {
            end += work_per_round;
            for length in ROLLOUT_LENGTHS.into_iter().cycle() {
                let seed = self.stream.next_seed();
                let future = game.clone().with_seed(seed);
                for (total, step) in &mut candidates {
                    scratch.clone_from(&future);
                    // The rollouts of one future also break their ties alike.
                    let mut context = BotContext { stream: &mut Stream::new(!seed), work: self.work };
                    *total += context.rollout(&mut scratch, *step, length);
                }
                if *self.work >= end {
                    break;
                }
            }
            candidates.sort_by_key(|&(total, _)| total);
            candidates.truncate(candidates.len().div_ceil(2));
        }
        Some(candidates[0].1)
    }

    /// Plays a move and greedy moves after it, `length` in all. Returns the cost of the result.
    fn rollout(&mut self, game: &mut Game, mut step: Move, length: i64) -> i64 {
        let win_cost = |moves: i64| -WIN_VALUE - MOVE_VALUE * (length - moves);
        let mut total = 0;
        for played in 1..=length {
            let entered = game.total_tiles_entered();
            _ = game.play(step);
            *self.work += game.work_since_entered(entered);
            if game.status() == Status::Won {
                return total + win_cost(played);
            }
            let Some(next) = self.best_choice(game) else { return LOSS_COST };
            // The costs on the way count a little, or the bot could put off a good move for ever.
            let cost = heuristic::cost(game);
            total += cost / 10;
            if played == length {
                // The rating of the next move looks one move further, and has no luck in it.
                total += if next.cost == WIN_COST {
                    win_cost(played + 1)
                } else {
                    next.cost.min(cost + MAX_SETBACK)
                };
            }
            step = next.step;
        }
        total
    }
}
