//! The exact solver. `docs/zuma-proof.md` has the argument.
//!
//! Every solution has a *plan*, so the cheapest plan is a lower bound. Nearly always a plan of that cost can
//! be played, which settles it. Otherwise a search over every move, pruned by that bound alone, closes the gap.

mod cost;
mod greedy;
mod items;
mod plan;
mod planner;
mod search;
mod survey;
mod table;

use search::Search;
use survey::Survey;
pub use survey::{need_by_layout, needs_by_count};

use super::position::{Insertion, Position};
use crate::budget::Meter;
use crate::{Budget, Limit};

pub struct Answer {
    pub best: Option<Vec<Insertion>>,
    pub lower: usize,
    pub limit: Option<Limit>,
}

/// Costs are counted in 16 bits. Only a board that was played far past the limit on its length could need more.
const MAX_MOVES: usize = 30_000;

pub fn solve(position: &Position, budget: Budget) -> Answer {
    let mut known = Survey { is_reported: true, ..Survey::default() };
    let max_moves = position.hand_size().min(MAX_MOVES);
    let mut limit = close_gap(position, max_moves, &mut known, &mut Meter::new(budget)).err();
    if limit.is_some() {
        known.moves = known.moves.or_else(|| greedy::moves(position));
        limit = limit.filter(|_| known.moves.as_ref().is_none_or(|moves| moves.len() > known.lower));
    }
    Answer { best: known.moves, lower: known.lower.min(max_moves + 1), limit }
}

fn close_gap(
    position: &Position,
    max_moves: usize,
    known: &mut Survey,
    meter: &mut Meter,
) -> Result<(), Limit> {
    known.run(position, max_moves, meter)?;
    meter.progress.upper = known.moves.as_ref().map(Vec::len);
    let mut search = Search::default();
    while known.lower < meter.progress.upper.unwrap_or(max_moves + 1) {
        if let Some(moves) = search.branch(position, known.lower, meter)? {
            known.moves = Some(moves);
            break;
        }
        known.raise(known.lower + 1, meter);
    }
    Ok(())
}
#[cfg(test)]
mod tests;
