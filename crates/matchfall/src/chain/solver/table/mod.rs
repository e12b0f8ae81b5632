//! The dynamic-programming table: the cost of the cheapest plan for every stretch of the board, at given prices.
//!
//! `docs/reference/zuma-proof.md` gives the recurrence. The table has one column per end of a stretch. It has one
//! row per start of a stretch (`stretch_cost`), and one row per possible member and rank (`cost_from_member`).

mod block;

use block::{BLOCK_SIZE, BlockFiller, ColumnStrip, RowBand, WORK_PER_STEP};
use fearless_simd::{Level, dispatch};

use super::cost::Cost;
use super::items::{Items, Member};
use super::prices::Prices;
use super::rank::Rank;
use crate::budget::Limit;
use crate::budget_tracker::BudgetTracker;

/// The filled table for one board at one set of prices.
pub struct CostTable<'a> {
    pub items: &'a Items,
    pub prices: Prices,
    /// The memory that the table uses.
    pub bytes: usize,
    /// The values of `cost_from_member`.
    strips: Vec<ColumnStrip>,
    /// The values of `stretch_cost`.
    bands: Vec<RowBand>,
}

impl<'a> CostTable<'a> {
    pub fn new(items: &'a Items, prices: Prices, tracker: &mut BudgetTracker) -> Result<Self, Limit> {
        let indexes = 0..items.list.len() / BLOCK_SIZE + 1;
        let strips: Vec<_> = indexes.clone().map(|strip| ColumnStrip::new(items, strip)).collect();
        let bands: Vec<_> = indexes.map(|band| RowBand::new(items, band)).collect();
        let bytes = strips.iter().map(ColumnStrip::bytes).chain(bands.iter().map(RowBand::bytes)).sum();
        tracker.check_memory(bytes)?;
        let mut table = Self { items, prices, bytes, strips, bands };
        table.fill(Level::new(), tracker)?;
        Ok(table)
    }

    /// Fills the table again at other prices.
    pub fn reprice(&mut self, prices: Prices, tracker: &mut BudgetTracker) -> Result<(), Limit> {
        if prices == self.prices {
            return Ok(());
        }
        self.prices = prices;
        self.fill(Level::new(), tracker)
    }

    /// Fills the blocks one diagonal at a time, from the shortest stretches to the longest.
    fn fill(&mut self, simd_level: Level, tracker: &mut BudgetTracker) -> Result<(), Limit> {
        let items = self.items;
        let prices = &self.prices;
        let blocks_per_side = self.strips.len();
        let members_per_band = items.members.len() / blocks_per_side;
        for diagonal in 0..blocks_per_side {
            let steps_per_block =
                members_per_band * (members_per_band * (diagonal + 1) / items.colour_count().max(1) + 1);
            let jobs = self.strips[diagonal..].iter_mut().zip(&mut self.bands);
            let work = (blocks_per_side - diagonal) * steps_per_block * WORK_PER_STEP;
            tracker.run_jobs(jobs, work, |(strip, band), charge| {
                dispatch!(simd_level, simd => BlockFiller { simd, items, prices, strip, band }.fill(charge))
            })?;
        }
        Ok(())
    }

    /// The cost of the cheapest plan for the whole board.
    pub fn board_cost(&self) -> Cost {
        self.stretch_cost(0, self.items.list.len())
    }

    /// The lower bound on moves that follows from `board_cost`, before it is rounded up.
    pub fn fractional_moves_bound(&self) -> f64 {
        self.prices.moves_to_pay(self.board_cost())
    }

    /// The cost of the cheapest plan for the items `start..end`.
    #[inline(always)]
    pub fn stretch_cost(&self, start: usize, end: usize) -> Cost {
        self.bands[start / BLOCK_SIZE].row(start)[end - start]
    }

    /// The lowest cost of the items from `member` up to `end`, when `member` has this rank in its group. This
    /// includes the member's own cost and the rest of its group.
    #[inline(always)]
    pub fn cost_from_member(&self, member: Member, rank: Rank, end: usize) -> Cost {
        self.strips[end / BLOCK_SIZE].lines(member)[rank as usize].0[end % BLOCK_SIZE]
    }
}

#[cfg(test)]
mod tests;
