//! Bounds that are simple enough to give a person as the reason why a hand is short.

use super::items::Items;
use super::prices::Prices;
use super::table::Table;
use crate::budget_tracker::BudgetTracker;
use crate::chain::MAX_COLOURS;
use crate::chain::position::{Position, RUN, UNLIMITED};

/// `need_by_layout` fills a table for each colour without a budget, so it keeps to boards where that is quick.
const MAX_EXPLAINED_BALLS: usize = 200;

/// The hand balls that each colour needs for its balls to make groups of three and four at all.
pub fn needs_by_count(position: &Position) -> impl Iterator<Item = usize> {
    let mut counts = [0usize; MAX_COLOURS];
    position.board.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
    counts.into_iter().take(position.hand.len()).map(|count| match count {
        1 | 2 => RUN - count,
        5 => 1,
        _ => 0,
    })
}

/// The fewest hand balls of one colour, or of all, in any plan that may use every colour freely.
pub fn need_by_layout(position: &Position, colour: Option<u8>) -> Option<usize> {
    if position.board.len() > MAX_EXPLAINED_BALLS {
        return None;
    }
    let free = Position { board: position.board.clone(), hand: vec![UNLIMITED; position.hand.len()] };
    let items = Items::new(&free).ok()?;
    let prices = Prices::new(&free, |each| colour.is_none_or(|colour| usize::from(colour) == each).into());
    let table = Table::new(&items, prices, &mut BudgetTracker::new(Default::default())).ok()?;
    Some(table.bound() as usize)
}
