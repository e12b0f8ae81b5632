//! The table is filled in square tiles, whose rows fit vector registers. A tile reads only its own *strip* of ends
//! and its own *band* of starts, so the tiles of one diagonal can be filled on different threads:
//!
//! ```text
//!            ends
//!          +---+---+---+
//!          | 0 | 1 | 2 |  a band: the steps from these starts, to every end so far
//!          +---+---+---+
//!   starts     | 0 | 1 |
//!              +---+---+
//!                  | 0 |
//!                  +---+
//!                  a strip: the cost of finishing at these ends, from every start so far
//! ```

use std::ops::Range;

use fearless_simd::{Simd, i16x32, prelude::*};

use super::Rank;
use crate::Limit;
use crate::budget_tracker::ChargeWork;
use crate::chain::solver::items::{Items, Member};
use crate::chain::solver::prices::{Cost, ENDLESS, Prices};

pub const SIDE: usize = 32;
pub const WORK_PER_STEP: usize = 2;

/// The lines of this many followers stay in the nearest cache while a band's members go over them.
const FOLLOWERS_PER_ROUND: usize = 64;

/// One row of a tile, on a cache line of its own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Line(pub [Cost; SIDE]);

/// A member's line for each rank, with its own cost added, since every step to it would add that.
type Lines = [Line; 4];

pub struct Strip {
    first_end: usize,
    last_end: usize,
    /// For the members before the last end, by colour and then by item.
    lines: Vec<Lines>,
    /// Where each colour's lines start, and one more entry for the end.
    starts: Vec<usize>,
}

impl Strip {
    pub fn new(items: &Items, index: usize) -> Self {
        let last_end = items.list.len().min(index * SIDE + SIDE - 1);
        let mut starts = vec![0; items.colours() + 1];
        (0..items.colours())
            .for_each(|colour| starts[colour + 1] = starts[colour] + items.count_before(colour, last_end));
        Self { first_end: index * SIDE, last_end, lines: Vec::new(), starts }
    }

    fn members(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    pub fn bytes(&self) -> usize {
        self.members() * size_of::<Lines>()
    }

    #[inline(always)]
    fn place(&self, member: Member) -> usize {
        self.starts[usize::from(member.colour)] + usize::from(member.ordinal)
    }

    #[inline(always)]
    pub fn lines(&self, member: Member) -> &Lines {
        &self.lines[self.place(member)]
    }
}

/// The `between` rows of some starts. A tile also fills the lines of the members just before those starts.
pub struct Band {
    starts: Range<usize>,
    /// The cells in a row, whose first end is the band's first start.
    width: usize,
    cells: Vec<Cost>,
}

impl Band {
    pub fn new(items: &Items, index: usize) -> Self {
        let (ends, first) = (items.list.len() + 1, index * SIDE);
        Self {
            starts: first..ends.min(first + SIDE),
            width: ends.next_multiple_of(SIDE) - first,
            cells: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.starts.len() * self.width * size_of::<Cost>()
    }

    #[inline(always)]
    fn place(&self, start: usize, end: usize) -> usize {
        (start - self.starts.start) * self.width + end - self.starts.start
    }

    /// The costs from a start to itself and to each later end.
    #[inline(always)]
    pub fn row(&self, start: usize) -> &[Cost] {
        &self.cells[self.place(start, start)..]
    }
}

pub struct Tile<'a, S> {
    pub simd: S,
    pub items: &'a Items,
    pub prices: &'a Prices,
    pub strip: &'a mut Strip,
    pub band: &'a mut Band,
}

impl<S: Simd> Tile<'_, S> {
    #[inline(always)]
    pub fn fill(mut self, tick: ChargeWork) -> Result<(), Limit> {
        if self.band.cells.is_empty() {
            // Taken late, so that the threads share the cost of touching new memory.
            grow(&mut self.band.cells, self.band.starts.len() * self.band.width, ENDLESS)?;
            let members = self.strip.members();
            grow(&mut self.strip.lines, members, [Line([ENDLESS; SIDE]); 4])?;
            tick(self.strip.bytes() / 2)?;
        }
        let mut far = [const { 0..0 }; crate::chain::MAX_COLOURS];
        let has_far = self.band.starts.end <= self.strip.first_end;
        if has_far {
            for (colour, far) in far.iter_mut().enumerate().take(self.items.colours()) {
                *far = self.take_far_steps(colour, tick)?;
            }
        }
        let mut steps = 0;
        for start in self.band.starts.clone().rev() {
            let between = self.between(start);
            let place = self.band.place(start, self.strip.first_end);
            between.store_slice(&mut self.band.cells[place..place + SIDE]);
            if start > 0 {
                for &member in self.items.members_at(start - 1) {
                    steps += self.finish(
                        member,
                        between,
                        has_far.then(|| far[usize::from(member.colour)].clone()),
                    );
                }
            }
        }
        tick(steps * WORK_PER_STEP)
    }

    /// Most steps lead to followers that lie after the band and before the strip. Those depend on nothing in
    /// this tile, so they can go in the order that suits the cache. Returns those followers' ordinals.
    #[inline(always)]
    fn take_far_steps(&mut self, colour: usize, tick: ChargeWork) -> Result<Range<usize>, Limit> {
        let count_before = |start: usize| self.items.count_before(colour, start.saturating_sub(1));
        let own = count_before(self.band.starts.start)..count_before(self.band.starts.end);
        let far = own.end..count_before(self.strip.first_end + 1);
        let members = &self.items.members_of(colour)[own.clone()];
        let first = self.strip.starts[colour];
        self.strip.lines[first + own.start..first + own.end].fill([Line([ENDLESS; SIDE]); 4]);
        for round in far.clone().step_by(FOLLOWERS_PER_ROUND) {
            for &member in members {
                let least =
                    self.step(member, self.so_far(member), round..far.end.min(round + FOLLOWERS_PER_ROUND));
                let place = self.strip.place(member);
                for (line, least) in self.strip.lines[place].iter_mut().zip(least) {
                    least.store_slice(&mut line.0);
                }
            }
        }
        tick(own.len() * far.len() * WORK_PER_STEP)?;
        Ok(far)
    }

    #[inline(always)]
    fn between(&self, start: usize) -> i16x32<S> {
        let mut least = self.splat(ENDLESS);
        if let Some(column) = start.checked_sub(self.strip.first_end) {
            least[column] = 0;
        }
        if start < self.strip.last_end {
            for &member in self.items.members_at(start) {
                least = least.min(self.load(self.strip.lines(member), Rank::First));
            }
        }
        least
    }

    /// Fills a member's lines from the `between` line after it, and returns the number of steps taken.
    #[inline(always)]
    fn finish(&mut self, member: Member, between: i16x32<S>, far: Option<Range<usize>>) -> usize {
        let [two, one] = [self.prices.padding(member, 2), self.prices.padding(member, 1)];
        let mut least =
            [between.saturating_add(self.splat(two)), between.saturating_add(self.splat(one)), between];
        if let Some(twin) = self.items.twin(member, self.strip.last_end) {
            let lines = self.strip.lines(twin);
            let last = self.load(lines, Rank::Last);
            least = [least[0].min(self.load(lines, Rank::Second)), least[1].min(last), least[2].min(last)];
        }
        let colour = usize::from(member.colour);
        let mut near =
            usize::from(member.ordinal) + 1..self.strip.starts[colour + 1] - self.strip.starts[colour];
        let mut steps = near.len() + 10;
        if let Some(far) = far {
            let so_far = self.so_far(member);
            least = [least[0].min(so_far[0]), least[1].min(so_far[1]), least[2].min(so_far[2])];
            least = self.step(member, least, near.start..far.start);
            (near.start, steps) = (far.end, steps - far.len());
        }
        let [first, second, third] = self.step(member, least, near);
        let (own, place) = (self.splat(self.prices.own(member)), self.strip.place(member));
        for (line, least) in self.strip.lines[place].iter_mut().zip([first, second, third, between]) {
            least.saturating_add(own).store_slice(&mut line.0);
        }
        steps
    }

    /// Lowers a member's `first`, `second` and `third` by way of the followers with these ordinals.
    #[inline(always)]
    fn step(&self, member: Member, least: [i16x32<S>; 3], ordinals: Range<usize>) -> [i16x32<S>; 3] {
        let (colour, start) = (usize::from(member.colour), usize::from(member.item) + 1);
        let lines = &self.strip.lines[self.strip.starts[colour]..][ordinals.clone()];
        let (gaps, [mut first, mut second, mut third]) = (self.band.row(start), least);
        for (follower, lines) in self.items.members_of(colour)[ordinals].iter().zip(lines) {
            let gap = self.splat(gaps[usize::from(follower.item) - start]);
            first = first.min(gap.saturating_add(self.load(lines, Rank::Second)));
            second = second.min(gap.saturating_add(self.load(lines, Rank::Third)));
            third = third.min(gap.saturating_add(self.load(lines, Rank::Last)));
        }
        [first, second, third]
    }

    #[inline(always)]
    fn so_far(&self, member: Member) -> [i16x32<S>; 3] {
        let lines = self.strip.lines(member);
        [self.load(lines, Rank::First), self.load(lines, Rank::Second), self.load(lines, Rank::Third)]
    }

    #[inline(always)]
    fn load(&self, lines: &Lines, rank: Rank) -> i16x32<S> {
        i16x32::from_slice(self.simd, &lines[rank as usize].0)
    }

    #[inline(always)]
    fn splat(&self, cost: Cost) -> i16x32<S> {
        i16x32::splat(self.simd, cost)
    }
}

fn grow<T: Clone>(list: &mut Vec<T>, length: usize, value: T) -> Result<(), Limit> {
    list.try_reserve_exact(length).map_err(|_| Limit::Memory)?;
    list.resize(length, value);
    Ok(())
}
