//! A fast path for runs of three on a grid with one word per column, which covers the grids of games and online
//! judges. The links (see `bits`) stay in registers, and nothing is allocated.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*};

use super::bits::{self, Bits, any_bit_set, zero_bits};
use super::planes::{Block, Planes};
use crate::grid::rules::Outcome;

/// A round checks every strip between the leftmost and the rightmost change, which would be wasteful on a wider
/// grid.
const MAX_STRIPS: usize = 32;

/// Whether the grid is small enough for this fast path.
pub(super) fn fits(planes: &Planes) -> bool {
    planes.words_per_column() == 1 && planes.strip_count() <= MAX_STRIPS
}

#[inline(always)]
pub(super) fn settle<S: Simd>(simd: S, planes: &mut Planes) -> Outcome {
    let strips = planes.strip_count();
    // The usual depth is 1. It is passed as a constant, so that the compiler unrolls the loops over the blocks.
    match planes.depth {
        1 => SmallGrid { blocks: &mut planes.blocks, depth: 1, strip_count: strips }.settle(simd),
        depth => SmallGrid { blocks: &mut planes.blocks, depth, strip_count: strips }.settle(simd),
    }
}

/// The bit planes of a grid with one word per column. Each strip has `depth` blocks.
struct SmallGrid<'a> {
    blocks: &'a mut [Block],
    depth: usize,
    strip_count: usize,
}

impl SmallGrid<'_> {
    #[inline(always)]
    fn settle<S: Simd>(mut self, simd: S) -> Outcome {
        let mut crushed = zero_bits(simd);
        let mut rounds = 0;
        let mut changed = self.play_round(simd, 0..self.strip_count, &mut crushed);
        if !changed.is_empty() && self.drop_floating_tiles(simd) {
            changed = 0..self.strip_count;
        }
        while !changed.is_empty() {
            rounds += 1;
            let to_check = changed.start.saturating_sub(1)..self.strip_count.min(changed.end + 1);
            changed = self.play_round(simd, to_check, &mut crushed);
        }
        Outcome { rounds, crushed: crushed.reduce_sum() as usize }
    }

    /// Plays a round on `strips`, and adds the removed tiles to the counts in `crushed`. Returns a range that
    /// contains every strip that changed.
    ///
    /// The links of each strip are computed one step ahead, before the strip to its left changes.
    #[inline(always)]
    fn play_round<S: Simd>(&mut self, simd: S, strips: Range<usize>, crushed: &mut Bits<S>) -> Range<usize> {
        // `left` holds the rightward links of the previous strip, and `right` holds both links of the next strip.
        let mut left = if strips.start > 0 { self.links(simd, strips.start - 1).0 } else { zero_bits(simd) };
        let (mut rightward, mut upward) = self.links(simd, strips.start);
        // The range `first..end` stays empty if no strip changes.
        let mut first = usize::MAX;
        let mut end = 0;
        for strip in strips {
            let right = if strip + 1 < self.strip_count {
                self.links(simd, strip + 1)
            } else {
                (zero_bits(simd), zero_bits(simd))
            };
            let removed = bits::horizontal_threes(left, rightward, right.0)
                | bits::vertical_threes(zero_bits(simd), upward, zero_bits(simd));
            if any_bit_set(removed) {
                *crushed += removed.count_ones();
                bits::remove_and_compact(simd, &mut self.blocks[strip * self.depth..][..self.depth], removed);
                first = first.min(strip);
                end = strip + 1;
            }
            left = rightward;
            (rightward, upward) = right;
        }
        first..end
    }

    /// Drops the tiles that have empty cells below them, and returns whether there were any.
    #[inline(always)]
    fn drop_floating_tiles<S: Simd>(&mut self, simd: S) -> bool {
        let mut found = false;
        for blocks in self.blocks.chunks_exact_mut(self.depth) {
            let occupied = bits::occupied(simd, blocks);
            // If all tiles are at the bottom, the word is 0..01..1, and adding one clears all its set bits.
            if any_bit_set(occupied & (occupied + 1)) {
                bits::remove_and_compact(simd, blocks, bits::covered_empty_cells(occupied));
                found = true;
            }
        }
        found
    }

    /// The rightward links and the upward links of a strip.
    #[inline(always)]
    fn links<S: Simd>(&self, simd: S, strip: usize) -> (Bits<S>, Bits<S>) {
        let (here, right) = self.blocks[strip * self.depth..][..2 * self.depth].split_at(self.depth);
        bits::find_links(simd, here, right, None)
    }
}
