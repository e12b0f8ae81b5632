//! The methods of [`Game`] that run the solver.

use matchfall::Budget;
use matchfall::internal::BudgetTracker;

use crate::engine::game::Game;
use crate::model::place::Move;
use crate::solver::beam::Beam;
use crate::solver::heuristic;
use crate::solver::search::Search;
use crate::solver::solution::{Hint, Solution};
use crate::solver::space::{self, Expander};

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

    /// The solver's result after about this much work, which is the same on every machine.
    pub(crate) fn solve_with_work(&self, work: usize) -> Solution {
        Search::new(self, &mut BudgetTracker::new(Budget::default()).with_work(work)).run()
    }

    /// Looks for any win of at most `max_length` moves from a game in progress, with a beam search that keeps `width`
    /// states per move. Adds its effort to `work`.
    pub(crate) fn find_win(&self, width: usize, max_length: u32, work: &mut usize) -> Option<Vec<Move>> {
        let space = space::for_game(self);
        let mut expander = Expander::new(&*space);
        let beam = Beam { width, max_length, bytes_in_use: 0 };
        let found = beam.run(&mut expander, &space.root()?.0, &mut BudgetTracker::new(Budget::default()));
        *work += expander.work;
        found.ok()?
    }
}
