//! The exact Zuma solver. `docs/reference/zuma-proof.md` gives the full argument.
//!
//! # Terms
//!
//! - An *item* is a ball of the board, or a *slot*: the place between the two balls of a pair, where a hand ball of
//!   another colour can split the pair. A *stretch* is a range of consecutive items.
//! - A *group* is one to four items of one colour, its *members*, that pop together. A *gap* is the stretch between
//!   two neighbouring members. *Padding* is the hand balls that bring a smaller group up to three.
//! - A *plan* sorts the items into groups that do not cross. It *spends* one hand ball for each slot that it uses,
//!   plus the padding. A plan says nothing about the order of moves.
//! - Each colour has a *price*, and the *cost* of a plan is the total price of the balls that it spends. The
//!   *allowance* for `m` moves is the highest cost that `m` balls from the hand can have. A cost equals a number of
//!   balls only when every price is one.
//! - The hand *can pay for* a plan if it holds all the balls that the plan spends. Otherwise the plan *overspends*
//!   some colour.
//! - A *subproblem* is a stretch to clear. A *choice* reduces it to at most two smaller subproblems: a gap, and the
//!   *remainder*, which is everything after that gap. A *layer* holds the subproblems of one size.
//!
//! # Stages
//!
//! Every solution has a plan, so the cheapest plan that the hand can pay for gives a lower bound. Each stage runs
//! only if the earlier stages have not found a solution as short as the lower bound:
//!
//! 1. `table` finds the cheapest plan by dynamic programming, as if no colour could run out.
//! 2. `price_search` fills the table again, with higher prices for scarce colours.
//! 3. `graph` selects the subproblems that nearly cheapest plans use, and `planner` searches those subproblems
//!    while it counts the balls of each colour.
//! 4. `move_search` tries every move, in the rare case that no cheapest plan can be played.
//!
//! `plan_stages` runs the first three stages, and `bounds` records what they prove.

mod bounds;
mod cost;
mod graph;
mod items;
mod linear_program;
mod min_hand;
mod move_builder;
mod move_search;
mod plan;
mod plan_stages;
mod planner;
mod price_search;
mod prices;
mod quick_solution;
#[cfg(test)]
mod random_position;
mod rank;
#[cfg(test)]
mod reference_planner;
mod repeats;
mod spend_vector;
mod subproblem;
mod table;
#[cfg(test)]
mod tests;

use bounds::Bounds;
use cost::MAX_ALLOWANCE;
pub use min_hand::{min_balls_by_count, min_balls_by_layout};
use move_search::MoveSearch;

use super::position::{Insertion, Position};
use crate::budget::{Budget, Limit};
use crate::budget_tracker::BudgetTracker;
use crate::search_result::SearchResult;

/// Finds the fewest moves that clear the board. If a limit is reached first, returns the bounds proved so far.
pub fn solve(position: &Position, budget: Budget) -> SearchResult<Insertion> {
    let mut bounds = Bounds::new(position, position.hand_size().min(MAX_ALLOWANCE));
    bounds.reports_progress = true;
    let tracker = &mut BudgetTracker::new(budget);
    let limit = run_all_stages(&mut bounds, tracker).err();
    if limit.is_some()
        && bounds.best_moves.is_none()
        && let Some(moves) = quick_solution::find(position)
    {
        bounds.offer_moves(moves, tracker);
    }
    SearchResult {
        limit: limit.filter(|_| !bounds.is_proven()),
        lower: bounds.lower,
        best: bounds.best_moves,
    }
}

/// Improves the bounds until the answer is proven or a limit is reached.
fn run_all_stages(bounds: &mut Bounds, tracker: &mut BudgetTracker) -> Result<(), Limit> {
    plan_stages::tighten_bounds(bounds, tracker)?;
    let mut search = MoveSearch::default();
    while !bounds.is_proven() {
        match search.try_every_move(bounds.position, bounds.lower, tracker)? {
            Some(moves) => {
                bounds.offer_moves(moves, tracker);
                assert!(bounds.is_proven(), "the moves that the search found did not clear the board");
            }
            None => bounds.raise_lower(bounds.lower + 1, tracker),
        }
    }
    Ok(())
}
