//! The links of a whole grid, kept between rounds, and the runs that they make.

use fearless_simd::{Simd, prelude::*};

use super::bits::{self, Bits, any, none};
use super::planes::{LANES, Planes, WORD_BITS, Words};

#[derive(Clone, Copy, Default)]
struct Pair {
    across: Words,
    up: Words,
}

pub(super) struct Links {
    /// By strip and then word, inside an empty border one strip wide and one word high.
    pairs: Vec<Pair>,
    strips: usize,
    words: usize,
    min_run: usize,
    /// Scratch space for `long_runs`.
    reached: Vec<Words>,
}

impl Links {
    pub fn new(planes: &Planes, min_run: usize) -> Self {
        let (strips, words) = (planes.strips(), planes.words());
        let pairs = vec![Pair::default(); (strips + 2) * (words + 2)];
        Self { pairs, strips, words, min_run, reached: Vec::new() }
    }

    fn index(&self, strip: usize, word: usize) -> usize {
        (strip + 1) * (self.words + 2) + word + 1
    }

    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, planes: &Planes, depth: usize, strip: usize, word: usize) {
        let blocks = |strip, word| &planes.blocks[planes.index(strip, word)..][..depth];
        // The empty strip past the last one also serves as the word above the top.
        let above = if word + 1 < self.words { blocks(strip, word + 1) } else { blocks(self.strips, 0) };
        let (across, up) = bits::links(simd, blocks(strip, word), blocks(strip + 1, word), Some(above));
        let index = self.index(strip, word);
        self.pairs[index].across.store(across);
        self.pairs[index].up.store(up);
    }

    /// The cells of one word of a strip that lie in a run.
    #[inline(always)]
    pub fn runs<S: Simd>(&mut self, simd: S, strip: usize, word: usize) -> Bits<S> {
        if self.min_run != 3 {
            return self.long_runs(simd, strip, word, Self::across_at)
                | self.long_runs(simd, strip, word, Self::up_at);
        }
        let (index, stride) = (self.index(strip, word), self.words + 2);
        let [left, below, here, above, right] =
            [index - stride, index - 1, index, index + 1, index + stride].map(|index| &self.pairs[index]);
        bits::threes_across(left.across.load(simd), here.across.load(simd), right.across.load(simd))
            | bits::threes_up(below.up.load(simd), here.up.load(simd), above.up.load(simd))
    }

    /// Runs of any length in one direction. A cell is in one if it has `k` links in a row behind it and
    /// `min_run - 1 - k` ahead, for some `k`.
    #[inline(always)]
    fn long_runs<S: Simd>(
        &mut self,
        simd: S,
        strip: usize,
        word: usize,
        links_at: impl Fn(&Self, usize, usize, isize) -> Words,
    ) -> Bits<S> {
        self.reached.clear();
        let mut behind = !none(simd);
        while any(behind) && self.reached.len() < self.min_run {
            self.reached.push(Words(behind.to_array()));
            behind &= links_at(self, strip, word, -(self.reached.len() as isize)).load(simd);
        }
        let (mut runs, mut ahead) = (none(simd), !none(simd));
        for count in 0..self.min_run {
            if let Some(behind) = self.reached.get(self.min_run - 1 - count) {
                runs |= ahead & behind.load(simd);
            }
            ahead &= links_at(self, strip, word, count as isize).load(simd);
            if !any(ahead) {
                break;
            }
        }
        runs
    }

    /// The rightward links of the cells `offset` columns to the right.
    #[inline(always)]
    fn across_at(&self, strip: usize, word: usize, offset: isize) -> Words {
        Words(std::array::from_fn(|lane| match (strip * LANES + lane).checked_add_signed(offset) {
            Some(column) if column / LANES < self.strips => {
                self.pairs[self.index(column / LANES, word)].across.0[column % LANES]
            }
            _ => 0,
        }))
    }

    /// The upward links of the cells `offset` rows higher.
    #[inline(always)]
    fn up_at(&self, strip: usize, word: usize, offset: isize) -> Words {
        let whole_words = offset.div_euclid(WORD_BITS as isize);
        let [low, high] = [whole_words, whole_words + 1].map(|step| match word.checked_add_signed(step) {
            Some(word) if word < self.words => self.pairs[self.index(strip, word)].up,
            _ => Words::default(),
        });
        let shift = offset.rem_euclid(WORD_BITS as isize);
        Words(std::array::from_fn(|lane| {
            ((u128::from(high.0[lane]) << WORD_BITS | u128::from(low.0[lane])) >> shift) as u64
        }))
    }
}
