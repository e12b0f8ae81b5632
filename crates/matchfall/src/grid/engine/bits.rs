//! Bit operations on one word of each column of a strip. `planes` defines words, strips and blocks.
//!
//! A *link* is a bit that says that a tile equals its right neighbour, or its upper neighbour. A run of three is
//! two consecutive links.

use fearless_simd::{Simd, prelude::*, u64x4};

use super::planes::{Block, LANES, StripWords};

/// One bit per cell, for 64 rows of the columns of a strip.
pub(super) type Bits<S> = u64x4<S>;

impl StripWords {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Bits<S> {
        Bits::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, bits: Bits<S>) {
        bits.store_array(&mut self.0);
    }
}

#[inline(always)]
pub(super) fn zero_bits<S: Simd>(simd: S) -> Bits<S> {
    Bits::splat(simd, 0)
}

#[inline(always)]
pub(super) fn any_bit_set<S: Simd>(bits: Bits<S>) -> bool {
    !bits.simd_eq(0).all_true()
}

/// For each cell, the bit of its right neighbour. `right` is the next strip to the right.
#[inline(always)]
pub(super) fn from_right<S: Simd>(here: Bits<S>, right: Bits<S>) -> Bits<S> {
    here.slide::<1>(right)
}

/// For each cell, the bit of its upper neighbour. `above` is the next word up.
#[inline(always)]
pub(super) fn from_above<S: Simd>(here: Bits<S>, above: Bits<S>) -> Bits<S> {
    (here >> 1) | (above << 63)
}

/// The cells that hold a tile.
#[inline(always)]
pub(super) fn occupied<S: Simd>(simd: S, blocks: &[Block]) -> Bits<S> {
    let mut occupied = zero_bits(simd);
    for block in blocks {
        occupied |= block[0].load(simd) | block[1].load(simd) | block[2].load(simd);
    }
    occupied
}

/// Returns the rightward links and the upward links. Two tiles are equal if they differ in no plane.
#[inline(always)]
pub(super) fn find_links<S: Simd>(
    simd: S,
    here: &[Block],
    right: &[Block],
    above: Option<&[Block]>,
) -> (Bits<S>, Bits<S>) {
    let mut differs_from_right = zero_bits(simd);
    let mut differs_from_above = zero_bits(simd);
    for (layer, block) in here.iter().enumerate() {
        for (index, plane) in block.iter().enumerate() {
            let plane = plane.load(simd);
            differs_from_right |= plane ^ from_right(plane, right[layer][index].load(simd));
            differs_from_above |= match above {
                Some(above) => plane ^ from_above(plane, above[layer][index].load(simd)),
                None => plane ^ (plane >> 1),
            };
        }
    }
    let occupied = occupied(simd, here);
    (occupied & !differs_from_right, occupied & !differs_from_above)
}

/// The cells in a horizontal run of three, given the rightward links of a strip and of its two neighbours.
#[inline(always)]
pub(super) fn horizontal_threes<S: Simd>(left: Bits<S>, here: Bits<S>, right: Bits<S>) -> Bits<S> {
    let two_before = left.slide::<{ LANES - 2 }>(here);
    let before = left.slide::<{ LANES - 1 }>(here);
    in_run_of_three(two_before, before, here, from_right(here, right))
}

/// The cells in a vertical run of three, given the upward links of a word and of its two neighbours.
#[inline(always)]
pub(super) fn vertical_threes<S: Simd>(below: Bits<S>, here: Bits<S>, above: Bits<S>) -> Bits<S> {
    in_run_of_three((here << 2) | (below >> 62), (here << 1) | (below >> 63), here, from_above(here, above))
}

/// The cells that are the last, the middle or the first of a run of three. The arguments are the links of four
/// consecutive cells.
#[inline(always)]
fn in_run_of_three<S: Simd>(two_before: Bits<S>, before: Bits<S>, here: Bits<S>, after: Bits<S>) -> Bits<S> {
    (before & (two_before | here)) | (here & after)
}

/// The empty cells that have a tile somewhere above them in the same word.
#[inline(always)]
pub(super) fn covered_empty_cells<S: Simd>(occupied: Bits<S>) -> Bits<S> {
    // Copy each set bit to all the lower bits, by doubling the distance.
    let mut covered = occupied;
    for shift in [1, 2, 4, 8, 16, 32] {
        covered |= covered >> shift;
    }
    covered & !occupied
}

/// Takes the cells in `removed` out of their words, and moves the cells above them down.
///
/// Each step removes the lowest marked cell of every column at once: the bits below that cell stay, and the other
/// bits move down by one. The x86 instruction PEXT would do a whole word at once, but it has no vector form, and it
/// takes hundreds of cycles on AMD processors before Zen 3.
#[inline(always)]
pub(super) fn remove_and_compact<S: Simd>(simd: S, blocks: &mut [Block], removed: Bits<S>) {
    for block in blocks {
        let mut planes = [block[0].load(simd), block[1].load(simd), block[2].load(simd)];
        let mut removed = removed;
        loop {
            // Take three steps per exit test, because a mispredicted branch costs more than an unneeded step.
            for _ in 0..3 {
                // The bits below the lowest set bit, or all the bits if no bit is set.
                let below_lowest = (removed - 1) & !removed;
                for plane in &mut planes {
                    *plane = (*plane & below_lowest) | ((*plane >> 1) & !below_lowest);
                }
                removed = (removed >> 1) & !below_lowest;
            }
            if !any_bit_set(removed) {
                break;
            }
        }
        for (words, plane) in block.iter_mut().zip(planes) {
            words.store(plane);
        }
    }
}

/// Moves tiles down from the word `above` until the word `here` is full. In both words, the tiles must be at the
/// bottom.
#[inline(always)]
pub(super) fn refill_from_above<S: Simd>(simd: S, here: &mut [Block], above: &mut [Block]) {
    let tiles = occupied(simd, here);
    let tile_count = tiles.count_ones();
    // The result of a shift by 64 differs between processors, so full and empty words are handled with masks.
    let empty_cells = !tiles;
    let has_tiles = tile_count.simd_ne(0).select(!zero_bits(simd), zero_bits(simd));
    let shift_up = tile_count & 63;
    let shift_down = (Bits::splat(simd, 64) - tile_count) & 63;
    for (here, above) in here.as_flattened_mut().iter_mut().zip(above.as_flattened_mut()) {
        let falling = above.load(simd);
        here.store(here.load(simd) | ((falling << shift_up) & empty_cells));
        above.store((falling >> shift_down) & has_tiles);
    }
}
