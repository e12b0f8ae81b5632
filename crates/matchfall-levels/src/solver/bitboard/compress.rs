//! Packs the bits of a word that a fixed mask selects, and unpacks them. Processors have instructions for this, but
//! many run them slowly.

use crate::solver::bitboard::word::Word;

pub struct Compressor {
    /// Entry `n` has the bits that move down by 2ⁿ places in step `n`.
    steps: [u64; 6],
    /// The number of bits in the mask.
    pub bits: u32,
}

impl Compressor {
    pub fn new(mask: u64) -> Self {
        let mut steps = [0; 6];
        for (target, mut index) in (0..).zip(mask.ones()) {
            let distance = index - target;
            for (step, moving) in steps.iter_mut().enumerate().filter(|(step, _)| distance >> step & 1 == 1) {
                *moving |= 1 << index;
                index -= 1 << step;
            }
        }
        Self { steps, bits: mask.count_ones() }
    }

    /// The word must have no bits outside the mask.
    #[inline(always)]
    pub fn compress(&self, mut word: u64) -> u64 {
        for (step, cells) in self.steps.into_iter().enumerate() {
            word = (word & !cells) | (word & cells) >> (1 << step);
        }
        word
    }

    #[inline(always)]
    pub fn expand(&self, mut word: u64) -> u64 {
        for (step, cells) in self.steps.into_iter().enumerate().rev() {
            let moved = cells >> (1 << step);
            word = (word & !moved) | (word & moved) << (1 << step);
        }
        word
    }
}
