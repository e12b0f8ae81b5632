//! The methods of [`Game`] that run the solver.
//!
//! A breadth-first search over every legal move gives the proof. Between its layers, a beam search looks far
//! ahead for any win, so that there are moves to show if a limit strikes.

use matchfall::Budget;
use matchfall::internal::BudgetTracker;

use crate::engine::game::Game;
use crate::model::place::Move;
use crate::solver::beam;
use crate::solver::heuristic;
use crate::solver::packer::Packer;
use crate::solver::search::Search;
use crate::solver::solution::{Hint, Solution};

/// The maximum work of a hint, which is about one second.
const MAX_HINT_WORK: usize = 1 << 30;

impl Game {
    /// Finds the fewest moves that win from this position, with no time limit and the default memory limit. The
    /// search knows which tiles the game's seed will bring.
    pub fn solve(&self) -> Solution {
        self.solve_within(Budget::default())
    }

    /// Like [`Game::solve`], but within a budget.
    pub fn solve_within(&self, budget: Budget<'_>) -> Solution {
        Search::new(self, &mut BudgetTracker::new(budget)).run()
    }

    /// Suggests a good move, unless the game is over. This takes at most about a second, and the budget can stop it
    /// earlier. Like the solver, it knows which tiles the game's seed will bring.
    pub fn hint(&self, budget: Budget<'_>) -> Option<Hint> {
        let solution = Search::new(self, &mut BudgetTracker::new(budget).with_work(MAX_HINT_WORK)).run();
        let cost = |&step: &Move| heuristic::cost(&self.after(step));
        let step = solution.moves().first().copied().or_else(|| self.legal().iter().min_by_key(cost))?;
        Some(Hint { step, solution })
    }

    /// Looks for any win of at most `max_moves`, with a beam search that keeps `width` games per move.
    pub(crate) fn find_win(&self, width: usize, max_moves: usize) -> Option<Vec<Move>> {
        beam::run(self, &Packer::new(self), width, max_moves, 0, &mut BudgetTracker::new(Budget::default()))
            .ok()?
    }
}
