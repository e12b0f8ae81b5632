//! Stores the links of a whole grid between rounds, and finds the runs that they form. A link is a bit that says
//! that a tile equals its right or upper neighbour.

use fearless_simd::{Simd, prelude::*};

use super::bits::{self, Bits, any_bit_set, zero_bits};
use super::planes::{LANES, Planes, StripWords, WORD_BITS};

/// The links of one word of one strip.
#[derive(Clone, Copy, Default)]
struct WordLinks {
    rightward: StripWords,
    upward: StripWords,
}

pub(super) struct Links {
    /// Ordered by strip and then by word. An empty border, one strip wide and one word high, surrounds the grid.
    entries: Vec<WordLinks>,
    strip_count: usize,
    words_per_column: usize,
    min_run: usize,
    /// Scratch space for `runs_of_any_length`. Entry `k` holds the cells that have `k` consecutive links behind
    /// them.
    linked_behind: Vec<StripWords>,
}

impl Links {
    pub fn new(planes: &Planes, min_run: usize) -> Self {
        let strip_count = planes.strip_count();
        let words_per_column = planes.words_per_column();
        let entries = vec![WordLinks::default(); (strip_count + 2) * (words_per_column + 2)];
        Self { entries, strip_count, words_per_column, min_run, linked_behind: Vec::new() }
    }

    /// The index in `entries`. The added ones and twos account for the border.
    fn index(&self, strip: usize, word: usize) -> usize {
        (strip + 1) * (self.words_per_column + 2) + word + 1
    }

    /// Recomputes the links of one word of a strip. `depth` is the number of blocks per word.
    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, planes: &Planes, depth: usize, strip: usize, word: usize) {
        let blocks = |strip, word| &planes.blocks[planes.index(strip, word)..][..depth];
        // The empty strip past the last one also serves as the word above the top.
        let above = if word + 1 < self.words_per_column {
            blocks(strip, word + 1)
        } else {
            blocks(self.strip_count, 0)
        };
        let (rightward, upward) =
            bits::find_links(simd, blocks(strip, word), blocks(strip + 1, word), Some(above));
        let index = self.index(strip, word);
        self.entries[index].rightward.store(rightward);
        self.entries[index].upward.store(upward);
    }

    /// The cells of one word of a strip that lie in a run.
    #[inline(always)]
    pub fn cells_in_runs<S: Simd>(&mut self, simd: S, strip: usize, word: usize) -> Bits<S> {
        if self.min_run != 3 {
            return self.runs_of_any_length(simd, strip, word, Self::rightward_links_at)
                | self.runs_of_any_length(simd, strip, word, Self::upward_links_at);
        }
        let index = self.index(strip, word);
        let stride = self.words_per_column + 2;
        let [left, below, here, above, right] =
            [index - stride, index - 1, index, index + 1, index + stride].map(|index| &self.entries[index]);
        bits::horizontal_threes(
            left.rightward.load(simd),
            here.rightward.load(simd),
            right.rightward.load(simd),
        ) | bits::vertical_threes(below.upward.load(simd), here.upward.load(simd), above.upward.load(simd))
    }

    /// The cells in a run in one direction, for any `min_run`. A cell is in a run if, for some `k`, it has `k`
    /// consecutive links behind it and `min_run - 1 - k` ahead of it. `links_at` gives the links of the cells at an
    /// offset in that direction.
    #[inline(always)]
    fn runs_of_any_length<S: Simd>(
        &mut self,
        simd: S,
        strip: usize,
        word: usize,
        links_at: impl Fn(&Self, usize, usize, isize) -> StripWords,
    ) -> Bits<S> {
        self.linked_behind.clear();
        let mut behind = !zero_bits(simd);
        while any_bit_set(behind) && self.linked_behind.len() < self.min_run {
            self.linked_behind.push(StripWords(behind.to_array()));
            behind &= links_at(self, strip, word, -(self.linked_behind.len() as isize)).load(simd);
        }
        let mut runs = zero_bits(simd);
        let mut ahead = !zero_bits(simd);
        for count in 0..self.min_run {
            if let Some(behind) = self.linked_behind.get(self.min_run - 1 - count) {
                runs |= ahead & behind.load(simd);
            }
            ahead &= links_at(self, strip, word, count as isize).load(simd);
            if !any_bit_set(ahead) {
                break;
            }
        }
        runs
    }

    /// The rightward links of the cells `offset` columns to the right.
    #[inline(always)]
    fn rightward_links_at(&self, strip: usize, word: usize, offset: isize) -> StripWords {
        StripWords(std::array::from_fn(|lane| match (strip * LANES + lane).checked_add_signed(offset) {
            Some(column) if column / LANES < self.strip_count => {
                self.entries[self.index(column / LANES, word)].rightward.0[column % LANES]
            }
            _ => 0,
        }))
    }

    /// The upward links of the cells `offset` rows higher.
    #[inline(always)]
    fn upward_links_at(&self, strip: usize, word: usize, offset: isize) -> StripWords {
        let whole_words = offset.div_euclid(WORD_BITS as isize);
        let [low, high] = [whole_words, whole_words + 1].map(|step| match word.checked_add_signed(step) {
            Some(word) if word < self.words_per_column => self.entries[self.index(strip, word)].upward,
            _ => StripWords::default(),
        });
        let shift = offset.rem_euclid(WORD_BITS as isize);
        StripWords(std::array::from_fn(|lane| {
            ((u128::from(high.0[lane]) << WORD_BITS | u128::from(low.0[lane])) >> shift) as u64
        }))
    }
}
