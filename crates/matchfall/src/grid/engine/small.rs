//! Runs of three on a grid of one word a column, which covers every grid of a game or a judge. Links stay in
//! registers, and nothing is allocated.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*};

use super::bits::{self, Bits, any, none};
use super::planes::{Block, Planes};
use crate::grid::Outcome;

/// A round looks at every strip between the outermost two that moved, which is wasteful on a wider grid.
const MAX_STRIPS: usize = 32;

pub(super) fn fits(planes: &Planes) -> bool {
    planes.words() == 1 && planes.strips() <= MAX_STRIPS
}

#[inline(always)]
pub(super) fn settle<S: Simd>(simd: S, planes: &mut Planes) -> Outcome {
    let strips = planes.strips();
    // The usual depth is spelled out so that its loops unroll.
    match planes.depth {
        1 => Strips { blocks: &mut planes.blocks, depth: 1, count: strips }.settle(simd),
        depth => Strips { blocks: &mut planes.blocks, depth, count: strips }.settle(simd),
    }
}

struct Strips<'a> {
    blocks: &'a mut [Block],
    depth: usize,
    count: usize,
}

impl Strips<'_> {
    #[inline(always)]
    fn settle<S: Simd>(mut self, simd: S) -> Outcome {
        let mut crushed = none(simd);
        let mut rounds = 0;
        let mut moved = self.crush(simd, 0..self.count, &mut crushed);
        if !moved.is_empty() && self.close_gaps(simd) {
            moved = 0..self.count;
        }
        while !moved.is_empty() {
            rounds += 1;
            let near = moved.start.saturating_sub(1)..self.count.min(moved.end + 1);
            moved = self.crush(simd, near, &mut crushed);
        }
        Outcome { rounds, crushed: crushed.reduce_sum() as usize }
    }

    /// Plays a round on some strips, and returns a range that holds those that changed.
    ///
    /// The links of each strip are found one step ahead, before the strip to its left changes.
    #[inline(always)]
    fn crush<S: Simd>(&mut self, simd: S, strips: Range<usize>, crushed: &mut Bits<S>) -> Range<usize> {
        let mut left = if strips.start > 0 { self.links(simd, strips.start - 1).0 } else { none(simd) };
        let (mut across, mut up) = self.links(simd, strips.start);
        let (mut first, mut end) = (usize::MAX, 0);
        for strip in strips {
            let right =
                if strip + 1 < self.count { self.links(simd, strip + 1) } else { (none(simd), none(simd)) };
            let gone =
                bits::threes_across(left, across, right.0) | bits::threes_up(none(simd), up, none(simd));
            if any(gone) {
                *crushed += gone.count_ones();
                bits::squeeze(simd, &mut self.blocks[strip * self.depth..][..self.depth], gone);
                (first, end) = (first.min(strip), strip + 1);
            }
            left = across;
            (across, up) = right;
        }
        first..end
    }

    /// Drops the tiles that were floating, and says whether there were any.
    #[inline(always)]
    fn close_gaps<S: Simd>(&mut self, simd: S) -> bool {
        let mut found = false;
        for blocks in self.blocks.chunks_exact_mut(self.depth) {
            let occupied = bits::occupied(simd, blocks);
            if any(occupied & (occupied + 1)) {
                bits::squeeze(simd, blocks, bits::gaps(occupied));
                found = true;
            }
        }
        found
    }

    #[inline(always)]
    fn links<S: Simd>(&self, simd: S, strip: usize) -> (Bits<S>, Bits<S>) {
        let (here, right) = self.blocks[strip * self.depth..][..2 * self.depth].split_at(self.depth);
        bits::links(simd, here, right, None)
    }
}
