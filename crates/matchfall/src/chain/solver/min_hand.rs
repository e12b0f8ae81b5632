//! Lower bounds on the balls that the hand must hold. They are simple enough to show to a person as the reason why
//! a board cannot be cleared.

use super::items::Items;
use super::prices::Prices;
use super::table::CostTable;
use crate::budget_tracker::BudgetTracker;
use crate::chain::limits::MAX_COLOURS;
use crate::chain::position::{ColourIndex, MIN_RUN, Position, UNLIMITED};

/// `min_balls_by_layout` fills a table with no time limit, so it accepts only boards on which that is quick.
const MAX_EXPLAINED_BALLS: usize = 200;

/// For each colour, the hand balls needed so that its balls can be divided into runs of three and four, wherever
/// they lie on the board.
pub fn min_balls_by_count(position: &Position) -> impl Iterator<Item = usize> {
    let mut counts = [0usize; MAX_COLOURS];
    for &colour in &position.board {
        counts[usize::from(colour)] += 1;
    }
    // Every count except 1, 2 and 5 is a sum of threes and fours. Five balls need one more, to make two threes.
    counts.into_iter().take(position.hand.len()).map(|count| match count {
        1 | 2 => MIN_RUN - count,
        5 => 1,
        _ => 0,
    })
}

/// The fewest hand balls of `colour` that any plan spends when the hand is unlimited. If `colour` is `None`, balls
/// of all colours count. Returns `None` if the board is too long.
pub fn min_balls_by_layout(position: &Position, colour: Option<ColourIndex>) -> Option<usize> {
    if position.board.len() > MAX_EXPLAINED_BALLS {
        return None;
    }
    let unlimited = Position { board: position.board.clone(), hand: vec![UNLIMITED; position.hand.len()] };
    let items = Items::new(&unlimited).ok()?;
    // The counted colours cost one per ball, and the other colours are free.
    let prices =
        Prices::new(&unlimited, |priced| colour.is_none_or(|colour| usize::from(colour) == priced).into());
    let table = CostTable::new(&items, prices, &mut BudgetTracker::new(Default::default())).ok()?;
    Some(table.board_cost() as usize)
}
