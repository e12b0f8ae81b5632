//! The exact solver. `docs/zuma-proof.md` has the argument.
//!
//! Every solution has a *plan*, so the cheapest plan that the hand can pay for is a lower bound. Each stage
//! runs only if those before it have not found moves that meet their bound:
//!
//! 1. `table` finds the cheapest plan as if no colour could run out.
//! 2. `pricing` fills it again, with higher prices for scarce colours.
//! 3. `graph` picks the parts of the table that are nearly cheapest, and `planner` counts each colour on those.
//! 4. `search` tries every move, in the rare case that no cheapest plan can be played.

mod bill;
mod blend;
mod goal;
mod graph;

mod items;
mod needs;
mod piecewise;
#[cfg(test)]
mod plain_plans;
mod plan;
mod planner;
mod prices;
mod pricing;
mod repeats;
mod search;
mod survey;
mod table;

pub use needs::{need_by_layout, needs_by_count};
use prices::MAX_WORTH;
use search::Search;
use survey::Survey;

use super::position::{Insertion, Position};
use crate::budget_tracker::BudgetTracker;
use crate::search_result::SearchResult;
use crate::{Budget, Limit};

pub fn solve(position: &Position, budget: Budget) -> SearchResult<Insertion> {
    let mut known =
        Survey { is_reported: true, ..Survey::new(position, position.hand_size().min(MAX_WORTH)) };
    let tracker = &mut BudgetTracker::new(budget);
    let limit = close_gap(&mut known, tracker).err();
    if limit.is_some()
        && known.moves.is_none()
        && let Some(moves) = piecewise::moves(position)
    {
        known.accept(moves, tracker);
    }
    SearchResult { limit: limit.filter(|_| !known.is_settled()), lower: known.lower, best: known.moves }
}

fn close_gap(known: &mut Survey, tracker: &mut BudgetTracker) -> Result<(), Limit> {
    known.run(tracker)?;
    let mut search = Search::default();
    while !known.is_settled() {
        match search.branch(known.position, known.lower, tracker)? {
            Some(moves) => {
                known.accept(moves, tracker);
                assert!(known.is_settled(), "the search's moves did not replay");
            }
            None => known.raise(known.lower + 1, tracker),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
