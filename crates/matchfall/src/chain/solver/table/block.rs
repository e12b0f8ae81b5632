//! Fills the table in square blocks, whose rows fit SIMD registers.
//!
//! A *step* goes from a member to a later member of the same group, across the gap between them. Taking steps is
//! nearly all of the work. A *start* and an *end* are the two item indexes that delimit a stretch. A *line* is one row
//! of a block (`CostLine`).
//!
//! A block reads only its own *strip* of columns and its own *band* of rows, so the blocks of one diagonal can be
//! filled on different threads. The numbers in the picture are the diagonals:
//!
//! ```text
//!            ends
//!          +---+---+---+
//!          | 0 | 1 | 2 |  a band: the costs of the stretches from these starts to every end
//!          +---+---+---+
//!   starts     | 0 | 1 |
//!              +---+---+
//!                  | 0 |
//!                  +---+
//!                  a strip: the costs from every earlier member to these ends
//! ```

use std::ops::Range;

use fearless_simd::{Simd, i16x32, prelude::*};

use crate::budget::Limit;
use crate::budget_tracker::ChargeWork;
use crate::chain::limits::MAX_COLOURS;
use crate::chain::solver::cost::{Cost, INFINITE_COST};
use crate::chain::solver::items::{Items, Member};
use crate::chain::solver::prices::Prices;
use crate::chain::solver::rank::Rank;

/// The number of starts, and of ends, that one block covers.
pub const BLOCK_SIZE: usize = 32;
/// The work that is charged to the budget for one step.
pub const WORK_PER_STEP: usize = 2;
/// The fixed work of filling a member's lines, counted as this many steps.
const OVERHEAD_STEPS: usize = 10;

/// The lines of this many later members stay in the L1 cache while each member of a band steps to them.
const MEMBERS_PER_CHUNK: usize = 64;

/// One row of a block, with one cost per end. It fills exactly one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct CostLine(pub [Cost; BLOCK_SIZE]);

/// A member's line for each rank. The costs include the member's own cost, because every step to the member would
/// have to add that cost.
type RankLines = [CostLine; 4];

/// The costs from every member to the ends `first_end..=last_end`.
pub struct ColumnStrip {
    first_end: usize,
    last_end: usize,
    /// The lines of the members before `last_end`, sorted by colour and then by item.
    lines: Vec<RankLines>,
    /// The index in `lines` where each colour starts, plus a final entry for the end.
    colour_starts: Vec<usize>,
}

impl ColumnStrip {
    pub fn new(items: &Items, index: usize) -> Self {
        let last_end = items.list.len().min(index * BLOCK_SIZE + BLOCK_SIZE - 1);
        let mut colour_starts = vec![0; items.colour_count() + 1];
        for colour in 0..items.colour_count() {
            colour_starts[colour + 1] = colour_starts[colour] + items.count_before(colour, last_end);
        }
        Self { first_end: index * BLOCK_SIZE, last_end, lines: Vec::new(), colour_starts }
    }

    fn member_count(&self) -> usize {
        self.colour_starts[self.colour_starts.len() - 1]
    }

    pub fn bytes(&self) -> usize {
        self.member_count() * size_of::<RankLines>()
    }

    #[inline(always)]
    fn index_of(&self, member: Member) -> usize {
        self.colour_starts[usize::from(member.colour)] + usize::from(member.index_in_colour)
    }

    #[inline(always)]
    pub fn lines(&self, member: Member) -> &RankLines {
        &self.lines[self.index_of(member)]
    }
}

/// The costs of the stretches that begin at `starts`.
pub struct RowBand {
    starts: Range<usize>,
    /// The number of cells in a row. The first cell is for the end `starts.start`.
    width: usize,
    cells: Vec<Cost>,
}

impl RowBand {
    pub fn new(items: &Items, index: usize) -> Self {
        let ends = items.list.len() + 1;
        let first = index * BLOCK_SIZE;
        Self {
            starts: first..ends.min(first + BLOCK_SIZE),
            width: ends.next_multiple_of(BLOCK_SIZE) - first,
            cells: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.starts.len() * self.width * size_of::<Cost>()
    }

    #[inline(always)]
    fn index_of(&self, start: usize, end: usize) -> usize {
        (start - self.starts.start) * self.width + end - self.starts.start
    }

    /// The costs of the stretches that begin at `start`, indexed by the length of the stretch.
    #[inline(always)]
    pub fn row(&self, start: usize) -> &[Cost] {
        &self.cells[self.index_of(start, start)..]
    }
}

/// Fills the block where a band and a strip cross: the stretch costs of the band's starts, and the lines of the
/// members just before those starts.
pub struct BlockFiller<'a, S> {
    pub simd: S,
    pub items: &'a Items,
    pub prices: &'a Prices,
    pub strip: &'a mut ColumnStrip,
    pub band: &'a mut RowBand,
}

impl<S: Simd> BlockFiller<'_, S> {
    #[inline(always)]
    pub fn fill(mut self, charge: ChargeWork) -> Result<(), Limit> {
        if self.band.cells.is_empty() {
            // This is the first block of the band and of the strip. Their memory is allocated here,
            // so that the threads share the cost of touching new pages.
            try_resize(&mut self.band.cells, self.band.starts.len() * self.band.width, INFINITE_COST)?;
            let members = self.strip.member_count();
            try_resize(&mut self.strip.lines, members, [CostLine([INFINITE_COST; BLOCK_SIZE]); 4])?;
            charge(self.strip.bytes() / 2)?;
        }
        // For each colour, the members that lie after the band and before the strip. See `take_far_steps`.
        let mut far = [const { 0..0 }; MAX_COLOURS];
        let has_far = self.band.starts.end <= self.strip.first_end;
        if has_far {
            for (colour, far) in far.iter_mut().enumerate().take(self.items.colour_count()) {
                *far = self.take_far_steps(colour, charge)?;
            }
        }
        let mut steps = 0;
        for start in self.band.starts.clone().rev() {
            let stretch_costs = self.stretch_costs(start);
            let index = self.band.index_of(start, self.strip.first_end);
            stretch_costs.store_slice(&mut self.band.cells[index..index + BLOCK_SIZE]);
            if start > 0 {
                for &member in self.items.members_at(start - 1) {
                    steps += self.fill_member(
                        member,
                        stretch_costs,
                        has_far.then(|| far[usize::from(member.colour)].clone()),
                    );
                }
            }
        }
        charge(steps * WORK_PER_STEP)
    }

    /// Takes the steps to the *far* members of a colour, which lie after the band and before the strip. Most steps
    /// are of this kind. They depend on nothing in this block, so they can be taken in the order that suits the
    /// cache. Returns the range of `index_in_colour` of the far members.
    #[inline(always)]
    fn take_far_steps(&mut self, colour: usize, charge: ChargeWork) -> Result<Range<usize>, Limit> {
        let count_before = |start: usize| self.items.count_before(colour, start.saturating_sub(1));
        let in_band = count_before(self.band.starts.start)..count_before(self.band.starts.end);
        let far = in_band.end..count_before(self.strip.first_end + 1);
        let members = &self.items.members_of(colour)[in_band.clone()];
        let first = self.strip.colour_starts[colour];
        self.strip.lines[first + in_band.start..first + in_band.end]
            .fill([CostLine([INFINITE_COST; BLOCK_SIZE]); 4]);
        for chunk_start in far.clone().step_by(MEMBERS_PER_CHUNK) {
            for &member in members {
                let best = self.take_steps(
                    member,
                    self.stored_costs(member),
                    chunk_start..far.end.min(chunk_start + MEMBERS_PER_CHUNK),
                );
                let index = self.strip.index_of(member);
                for (line, best) in self.strip.lines[index].iter_mut().zip(best) {
                    best.store_slice(&mut line.0);
                }
            }
        }
        charge(in_band.len() * far.len() * WORK_PER_STEP)?;
        Ok(far)
    }

    /// The costs of the stretches from `start` to each end of the strip.
    #[inline(always)]
    fn stretch_costs(&self, start: usize) -> i16x32<S> {
        let mut best = self.splat(INFINITE_COST);
        if let Some(column) = start.checked_sub(self.strip.first_end) {
            // The empty stretch, which ends where it starts, costs nothing.
            best[column] = 0;
        }
        if start < self.strip.last_end {
            for &member in self.items.members_at(start) {
                best = best.min(self.load(self.strip.lines(member), Rank::First));
            }
        }
        best
    }

    /// Fills the lines of `member`, and returns the number of steps taken. `stretch_costs` is for the stretches
    /// that start just after the member, and `far` is the result of `take_far_steps`.
    #[inline(always)]
    fn fill_member(&mut self, member: Member, stretch_costs: i16x32<S>, far: Option<Range<usize>>) -> usize {
        let two_padding_balls = self.prices.padding_cost(member, 2);
        let one_padding_ball = self.prices.padding_cost(member, 1);
        // `best` holds the lowest costs for this member as the first, second and third member of its group.
        // Option 1: the group ends at this member, and padding completes it.
        let mut best = [
            stretch_costs.saturating_add(self.splat(two_padding_balls)),
            stretch_costs.saturating_add(self.splat(one_padding_ball)),
            stretch_costs,
        ];
        // Option 2: the next member is the other ball of an unsplit pair.
        if let Some(partner) = self.items.pair_partner(member, self.strip.last_end) {
            let lines = self.strip.lines(partner);
            let last = self.load(lines, Rank::Last);
            best = [best[0].min(self.load(lines, Rank::Second)), best[1].min(last), best[2].min(last)];
        }
        // Option 3: the next member lies after a gap. The steps to far members are already taken, so only the other,
        // *near* members remain.
        let colour = usize::from(member.colour);
        let mut near = usize::from(member.index_in_colour) + 1
            ..self.strip.colour_starts[colour + 1] - self.strip.colour_starts[colour];
        let mut steps = near.len() + OVERHEAD_STEPS;
        if let Some(far) = far {
            let stored_costs = self.stored_costs(member);
            best = [best[0].min(stored_costs[0]), best[1].min(stored_costs[1]), best[2].min(stored_costs[2])];
            best = self.take_steps(member, best, near.start..far.start);
            near.start = far.end;
            steps -= far.len();
        }
        let [first, second, third] = self.take_steps(member, best, near);
        let member_cost = self.splat(self.prices.member_cost(member));
        let index = self.strip.index_of(member);
        for (line, best) in self.strip.lines[index].iter_mut().zip([first, second, third, stretch_costs]) {
            best.saturating_add(member_cost).store_slice(&mut line.0);
        }
        steps
    }

    /// Takes the steps from `member` to the members whose `index_in_colour` is in `later_indexes`. `best` and the
    /// result hold the lowest costs for `member` as the first, second and third member of its group.
    #[inline(always)]
    fn take_steps(
        &self,
        member: Member,
        best: [i16x32<S>; 3],
        later_indexes: Range<usize>,
    ) -> [i16x32<S>; 3] {
        let colour = usize::from(member.colour);
        let start = usize::from(member.item) + 1;
        let lines = &self.strip.lines[self.strip.colour_starts[colour]..][later_indexes.clone()];
        let gap_costs = self.band.row(start);
        let [mut first, mut second, mut third] = best;
        for (later_member, lines) in self.items.members_of(colour)[later_indexes].iter().zip(lines) {
            let gap_cost = self.splat(gap_costs[usize::from(later_member.item) - start]);
            first = first.min(gap_cost.saturating_add(self.load(lines, Rank::Second)));
            second = second.min(gap_cost.saturating_add(self.load(lines, Rank::Third)));
            third = third.min(gap_cost.saturating_add(self.load(lines, Rank::Last)));
        }
        [first, second, third]
    }

    /// The costs in the strip for `member` as the first, second and third member of its group.
    #[inline(always)]
    fn stored_costs(&self, member: Member) -> [i16x32<S>; 3] {
        let lines = self.strip.lines(member);
        [self.load(lines, Rank::First), self.load(lines, Rank::Second), self.load(lines, Rank::Third)]
    }

    #[inline(always)]
    fn load(&self, lines: &RankLines, rank: Rank) -> i16x32<S> {
        i16x32::from_slice(self.simd, &lines[rank as usize].0)
    }

    #[inline(always)]
    fn splat(&self, cost: Cost) -> i16x32<S> {
        i16x32::splat(self.simd, cost)
    }
}

/// Resizes an empty list, and reports a failed allocation as a memory limit.
fn try_resize<T: Clone>(list: &mut Vec<T>, length: usize, value: T) -> Result<(), Limit> {
    list.try_reserve_exact(length).map_err(|_| Limit::Memory)?;
    list.resize(length, value);
    Ok(())
}
