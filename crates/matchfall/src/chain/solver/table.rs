//! The cheapest plan for every stretch of the board, in each lane apart: a lower bound on any plan's cost.
//!
//! A *plan* sorts the items into groups that do not cross, as `docs/zuma-proof.md` defines. The table has a
//! row for each way to be partway through a plan, and a row holds the cost of finishing at each later item.
//!
//! ```text
//! between(i)   = the least, over the members m at item i, of  own(m) + first(m)
//! first(m)     = 2 balls + between(m + 1),  or  step(m, n) + second(n)
//! second(m)    = 1 ball  + between(m + 1),  or  step(m, n) + third(n),  or if m and n are a pair, between(n + 1)
//! third(m)     =           between(m + 1),  or  step(m, n) + between(n + 1)
//! step(m, n)   = the items between m and n, cleared on their own, + own(n)
//! ```
//!
//! `own` is one ball for a slot and nothing for a ball of the board. Between the two balls of a pair, a step
//! may also skip the slot for nothing. Such a step cannot be the middle of a group of four.

use super::cost::{Cost, Prices};
use super::items::{Items, Member};
use crate::Limit;
use crate::budget::Meter;

/// How many members of its group a member completes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rank {
    First,
    Second,
    Third,
    /// The group can take no more.
    Last,
}

const ROWS_PER_MEMBER: usize = 3;

pub struct Table<'a, const LANES: usize> {
    pub items: &'a Items,
    pub prices: Prices<LANES>,
    /// The rows, from the right end of the board to the left, so that each follows those that it reads.
    cells: Vec<Cost<LANES>>,
    /// Where the `between` row of each item starts, and then the three rows of each member.
    starts: Vec<usize>,
}

impl<'a, const LANES: usize> Table<'a, LANES> {
    pub fn new(items: &'a Items, prices: Prices<LANES>, meter: &mut Meter) -> Result<Self, Limit> {
        let length = items.list.len();
        let member_cells: usize = items.members.iter().map(|member| length - member.item as usize).sum();
        let cells = ROWS_PER_MEMBER * member_cells + (length + 1) * (length + 2) / 2;
        meter.fits(cells.saturating_mul(size_of::<Cost<LANES>>()))?;

        let starts = vec![0; length + 1 + items.members.len()];
        let mut table = Self { items, prices, cells: Vec::new(), starts };
        table.cells.try_reserve_exact(cells).map_err(|_| Limit::Memory)?;
        table.cells.push(Cost::FREE);
        for item in (0..length).rev() {
            for member in items.members_at(item) {
                let work = table.add_member_rows(member);
                meter.spend(work * LANES.div_ceil(4))?;
            }
            table.add_between_row(item);
        }
        Ok(table)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.cells.as_slice())
    }

    /// The bound for the items from `start` up to `end`.
    pub fn between(&self, start: usize, end: usize) -> Cost<LANES> {
        self.cells[self.starts[start] + end - start]
    }

    /// The bound for the items after a member and up to `end`, with the rest of its group.
    pub fn after(&self, member: usize, rank: Rank, end: usize) -> Cost<LANES> {
        let next = self.items.members[member].item as usize + 1;
        self.cells[self.row_after(member, rank) + end - next]
    }

    #[inline(always)]
    fn row_after(&self, member: usize, rank: Rank) -> usize {
        let (length, item) = (self.items.list.len(), self.items.members[member].item as usize);
        match rank {
            Rank::Last => self.starts[item + 1],
            _ => self.starts[length + 1 + member] + rank as usize * (length - item),
        }
    }

    #[inline(always)]
    pub fn own(&self, member: Member) -> Cost<LANES> {
        if member.from_hand { self.prices.of(member.colour) } else { Cost::FREE }
    }

    /// The hand balls that complete a group which ends at a member of this rank.
    #[inline(always)]
    pub fn padding(&self, member: Member, rank: Rank) -> Cost<LANES> {
        let ball = self.prices.of(member.colour);
        match rank {
            Rank::First => ball + ball,
            Rank::Second => ball,
            Rank::Third | Rank::Last => Cost::FREE,
        }
    }

    /// Returns the number of cells visited.
    fn add_member_rows(&mut self, index: usize) -> usize {
        let member = self.items.members[index];
        let next = member.item as usize + 1;
        let width = self.items.list.len() + 1 - next;
        let (start, rest) = (self.cells.len(), self.starts[next]);
        self.starts[self.items.list.len() + 1 + index] = start;
        for rank in [Rank::First, Rank::Second, Rank::Third] {
            let padding = self.padding(member, rank);
            self.cells.extend_from_within(rest..rest + width);
            self.cells[start + rank as usize * width..].iter_mut().for_each(|cell| *cell = *cell + padding);
        }

        let mut work = width;
        for (follower_index, follower) in self.items.followers(index) {
            if self.items.are_pair(member, follower) {
                self.add_step(start, width, follower_index, Cost::FREE, Rank::Last);
            }
            let step = self.between(next, follower.item as usize) + self.own(follower);
            // No plan that the hand can pay for takes a step that it cannot.
            if step.fits(self.prices.hand) {
                self.add_step(start, width, follower_index, step, Rank::Third);
                work += width;
            }
        }
        work
    }

    /// Lowers a member's three rows by way of one follower, which has `rank_after_second` if it comes third.
    #[inline(always)]
    fn add_step(
        &mut self,
        start: usize,
        width: usize,
        follower: usize,
        step: Cost<LANES>,
        rank_after_second: Rank,
    ) {
        let length = self.items.list.len() - self.items.members[follower].item as usize;
        let sources =
            [Rank::Second, rank_after_second, Rank::Last].map(|rank| self.row_after(follower, rank));
        let (earlier, rows) = self.cells.split_at_mut(start);
        for (row, source) in rows.chunks_exact_mut(width).zip(sources) {
            for (cell, &rest) in row[width - length..].iter_mut().zip(&earlier[source..source + length]) {
                *cell = cell.min(step + rest);
            }
        }
    }

    fn add_between_row(&mut self, item: usize) {
        let (start, width) = (self.cells.len(), self.items.list.len() - item);
        self.starts[item] = start;
        self.cells.push(Cost::FREE);
        self.cells.resize(start + 1 + width, Cost::ENDLESS);
        for member in self.items.members_at(item) {
            let (own, source) = (self.own(self.items.members[member]), self.row_after(member, Rank::First));
            let (earlier, row) = self.cells.split_at_mut(start + 1);
            for (cell, &rest) in row.iter_mut().zip(&earlier[source..]) {
                *cell = cell.min(own + rest);
            }
        }
    }
}
