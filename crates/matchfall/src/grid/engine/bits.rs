//! The bit tricks, each on one word of every column of a strip.
//!
//! A *link* is a bit that says that a tile equals its neighbour to the right, or above. A run of three is two
//! links in a row.

use fearless_simd::{Simd, prelude::*, u64x4};

use super::planes::{Block, LANES, Words};

pub(super) type Bits<S> = u64x4<S>;

impl Words {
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
pub(super) fn none<S: Simd>(simd: S) -> Bits<S> {
    Bits::splat(simd, 0)
}

#[inline(always)]
pub(super) fn any<S: Simd>(bits: Bits<S>) -> bool {
    !bits.simd_eq(0).all_true()
}

/// What each column's right neighbour holds, given the strip to the right.
#[inline(always)]
pub(super) fn from_right<S: Simd>(here: Bits<S>, right: Bits<S>) -> Bits<S> {
    here.slide::<1>(right)
}

/// What each cell's upper neighbour holds, given the word above.
#[inline(always)]
pub(super) fn from_above<S: Simd>(here: Bits<S>, above: Bits<S>) -> Bits<S> {
    (here >> 1) | (above << 63)
}

/// The cells that hold a tile.
#[inline(always)]
pub(super) fn occupied<S: Simd>(simd: S, blocks: &[Block]) -> Bits<S> {
    let mut occupied = none(simd);
    for block in blocks {
        occupied |= block[0].load(simd) | block[1].load(simd) | block[2].load(simd);
    }
    occupied
}

/// The links to the right and the links upward. Two tiles are equal where no plane differs.
#[inline(always)]
pub(super) fn links<S: Simd>(
    simd: S,
    here: &[Block],
    right: &[Block],
    above: Option<&[Block]>,
) -> (Bits<S>, Bits<S>) {
    let (mut unlike_right, mut unlike_above) = (none(simd), none(simd));
    for (layer, block) in here.iter().enumerate() {
        for (index, plane) in block.iter().enumerate() {
            let plane = plane.load(simd);
            unlike_right |= plane ^ from_right(plane, right[layer][index].load(simd));
            unlike_above |= match above {
                Some(above) => plane ^ from_above(plane, above[layer][index].load(simd)),
                None => plane ^ (plane >> 1),
            };
        }
    }
    let occupied = occupied(simd, here);
    (occupied & !unlike_right, occupied & !unlike_above)
}

/// The cells in a row of three, given the rightward links of a strip and of its two neighbours.
#[inline(always)]
pub(super) fn threes_across<S: Simd>(left: Bits<S>, here: Bits<S>, right: Bits<S>) -> Bits<S> {
    let (two_before, before) = (left.slide::<{ LANES - 2 }>(here), left.slide::<{ LANES - 1 }>(here));
    threes(two_before, before, here, from_right(here, right))
}

/// The cells in a column of three, given the upward links of a word and of its two neighbours.
#[inline(always)]
pub(super) fn threes_up<S: Simd>(below: Bits<S>, here: Bits<S>, above: Bits<S>) -> Bits<S> {
    threes((here << 2) | (below >> 62), (here << 1) | (below >> 63), here, from_above(here, above))
}

/// A cell is the last, the middle or the first of three.
#[inline(always)]
fn threes<S: Simd>(two_before: Bits<S>, before: Bits<S>, own: Bits<S>, after: Bits<S>) -> Bits<S> {
    (before & (two_before | own)) | (own & after)
}

/// The empty cells that lie under a tile of the same word.
#[inline(always)]
pub(super) fn gaps<S: Simd>(occupied: Bits<S>) -> Bits<S> {
    let mut covered = occupied;
    for shift in [1, 2, 4, 8, 16, 32] {
        covered |= covered >> shift;
    }
    covered & !occupied
}

/// Takes the cells in `gone` out of their words, and lets the cells above them fall.
///
/// Each step drops the lowest marked cell of every column at once: the bits under it stay, and the rest move
/// down by one. PEXT would do a whole word in one instruction, but it has no vector form, and AMD's
/// processors before Zen 3 take hundreds of cycles over it.
#[inline(always)]
pub(super) fn squeeze<S: Simd>(simd: S, blocks: &mut [Block], gone: Bits<S>) {
    for block in blocks {
        let mut planes = [block[0].load(simd), block[1].load(simd), block[2].load(simd)];
        let mut gone = gone;
        loop {
            // Three steps to a test, because a mispredicted exit costs more than an idle step.
            for _ in 0..3 {
                let under = (gone - 1) & !gone;
                for plane in &mut planes {
                    *plane = (*plane & under) | ((*plane >> 1) & !under);
                }
                gone = (gone >> 1) & !under;
            }
            if !any(gone) {
                break;
            }
        }
        for (words, plane) in block.iter_mut().zip(planes) {
            words.store(plane);
        }
    }
}

/// Moves as many tiles down from the word `above` as there is room for in the word `here`. Both must have
/// their tiles at the bottom.
#[inline(always)]
pub(super) fn top_up<S: Simd>(simd: S, here: &mut [Block], above: &mut [Block]) {
    let tiles = occupied(simd, here);
    let held = tiles.count_ones();
    // A shift by 64 differs between processors, so full and empty words are masked.
    let (has_room, has_tiles) = (!tiles, held.simd_ne(0).select(!none(simd), none(simd)));
    let (lift, drop) = (held & 63, (Bits::splat(simd, 64) - held) & 63);
    for (here, above) in here.as_flattened_mut().iter_mut().zip(above.as_flattened_mut()) {
        let falling = above.load(simd);
        here.store(here.load(simd) | ((falling << lift) & has_room));
        above.store((falling >> drop) & has_tiles);
    }
}
