//! The cheapest plan for every stretch of the board, at given prices.
//!
//! `docs/zuma-proof.md` defines plans and gives the recurrence. The table has a row for each way to be partway
//! through a plan (`between`, `first`, `second` and `third`), with the cost of finishing at each later item.

mod tile;

use fearless_simd::{Level, dispatch};
use tile::{Band, SIDE, Strip, Tile, WORK_PER_STEP};

use super::items::{Items, Member};
use super::prices::{Cost, Prices};
use crate::Limit;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::RUN;

/// How many members of its group a member completes.
#[derive(Clone, Copy, PartialEq)]
pub enum Rank {
    First,
    Second,
    Third,
    /// The group can take no more.
    Last,
}

impl Rank {
    /// The hand balls that complete a group which ends here.
    pub fn padding(self) -> u8 {
        RUN.saturating_sub(self as usize + 1) as u8
    }
}

pub struct Table<'a> {
    pub items: &'a Items,
    pub prices: Prices,
    pub bytes: usize,
    strips: Vec<Strip>,
    bands: Vec<Band>,
}

impl<'a> Table<'a> {
    pub fn new(items: &'a Items, prices: Prices, tracker: &mut BudgetTracker) -> Result<Self, Limit> {
        let tiles = 0..items.list.len() / SIDE + 1;
        let strips: Vec<_> = tiles.clone().map(|strip| Strip::new(items, strip)).collect();
        let bands: Vec<_> = tiles.map(|band| Band::new(items, band)).collect();
        let bytes = strips.iter().map(Strip::bytes).chain(bands.iter().map(Band::bytes)).sum();
        tracker.fits(bytes)?;
        let mut table = Self { items, prices, bytes, strips, bands };
        table.fill(Level::new(), tracker)?;
        Ok(table)
    }

    pub fn reprice(&mut self, prices: Prices, tracker: &mut BudgetTracker) -> Result<(), Limit> {
        if prices == self.prices {
            return Ok(());
        }
        self.prices = prices;
        self.fill(Level::new(), tracker)
    }

    fn fill(&mut self, level: Level, tracker: &mut BudgetTracker) -> Result<(), Limit> {
        let (items, prices, tiles) = (self.items, &self.prices, self.strips.len());
        let per_band = items.members.len() / tiles;
        for diagonal in 0..tiles {
            let steps_per_tile = per_band * (per_band * (diagonal + 1) / items.colours().max(1) + 1);
            let jobs = self.strips[diagonal..].iter_mut().zip(&mut self.bands);
            tracker.share(jobs, (tiles - diagonal) * steps_per_tile * WORK_PER_STEP, |(strip, band), tick| {
                dispatch!(level, simd => Tile { simd, items, prices, strip, band }.fill(tick))
            })?;
        }
        Ok(())
    }

    /// The least cost of the whole board.
    pub fn bound(&self) -> Cost {
        self.between(0, self.items.list.len())
    }

    /// The moves that it takes to pay for that, as a fraction.
    pub fn moves_needed(&self) -> f64 {
        self.prices.moves_to_pay(self.bound())
    }

    /// The least cost of the items from `start` up to `end`.
    #[inline(always)]
    pub fn between(&self, start: usize, end: usize) -> Cost {
        self.bands[start / SIDE].row(start)[end - start]
    }

    /// The least cost of a member itself, the rest of its group, and all other items from it up to `end`.
    #[inline(always)]
    pub fn from(&self, member: Member, rank: Rank, end: usize) -> Cost {
        self.strips[end / SIDE].lines(member)[rank as usize].0[end % SIDE]
    }
}

#[cfg(test)]
mod tests;
