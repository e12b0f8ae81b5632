//! Plays rounds on a grid of any size and with any run length, and checks only the strips where tiles moved.
//!
//! A new run must contain a tile that has just moved. So a round visits only the strips within a run's length of a
//! strip that changed, from just below the lowest change up to the highest tile.
//!
//! `planes` defines the terms. In short, a *strip* is four neighbouring columns, a *word* is 64 cells of a column, and
//! `depth` is the number of blocks that store one word of a strip.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use super::bits::{self, any_bit_set, zero_bits};
use super::links::Links;
use super::planes::{Block, LANES, Planes, WORD_BITS};

/// A strip that a round must check, from `lowest_word` upward.
#[derive(Clone, Copy)]
struct Visit {
    strip: usize,
    lowest_word: usize,
}

/// The state that is kept from one round to the next.
pub(in crate::grid) struct RoundRunner {
    links: Links,
    /// The strips that the next round checks.
    visits: Vec<Visit>,
    dirty: DirtyStrips,
    /// For each strip, the number of words up to its highest tile.
    used_words: Vec<usize>,
    /// Whether a round has removed tiles. Until then, any tile may have empty cells below it.
    has_removed_tiles: bool,
}

impl RoundRunner {
    pub fn new(planes: &Planes, min_run: usize) -> Self {
        let strips = planes.strip_count();
        Self {
            links: Links::new(planes, min_run),
            visits: (0..strips).map(|strip| Visit { strip, lowest_word: 0 }).collect(),
            dirty: DirtyStrips::new(strips, min_run),
            used_words: vec![planes.words_per_column(); strips],
            has_removed_tiles: false,
        }
    }

    /// Plays a round, and returns the number of tiles removed.
    pub fn play_round(&mut self, simd_level: Level, planes: &mut Planes) -> usize {
        // A depth of 1, which is enough for seven kinds of tile, is the usual case. It is passed as a constant, so
        // that the compiler unrolls the loops over the blocks.
        dispatch!(simd_level, simd => match planes.depth {
            1 => self.play_at_depth(simd, planes, 1),
            depth => self.play_at_depth(simd, planes, depth),
        })
    }

    /// The row and column of each tile that the next round would remove.
    pub fn cells_to_remove(&mut self, simd_level: Level, planes: &Planes) -> Vec<(usize, usize)> {
        let mut cells = Vec::new();
        dispatch!(simd_level, simd => {
            self.update_links(simd, planes, planes.depth);
            for &Visit { strip, lowest_word } in &self.visits {
                for word in lowest_word..self.used_words[strip] {
                    let runs = self.links.cells_in_runs(simd, strip, word).to_array();
                    for (lane, mut removed) in runs.into_iter().enumerate() {
                        while removed != 0 {
                            let height = word * WORD_BITS + removed.trailing_zeros() as usize;
                            cells.push((planes.rows() - 1 - height, strip * LANES + lane));
                            // Clear the lowest set bit.
                            removed &= removed - 1;
                        }
                    }
                }
            }
        });
        cells
    }

    /// The body of `play_round`. `depth` must equal `planes.depth`.
    #[inline(always)]
    fn play_at_depth<S: Simd>(&mut self, simd: S, planes: &mut Planes, depth: usize) -> usize {
        self.update_links(simd, planes, depth);
        let mut crushed = zero_bits(simd);
        for &Visit { strip, lowest_word } in &self.visits {
            let blocks = strip_blocks(planes, strip, self.used_words[strip]);
            let mut lowest_change = None;
            for word in lowest_word..self.used_words[strip] {
                let removed = self.links.cells_in_runs(simd, strip, word);
                if any_bit_set(removed) {
                    crushed += removed.count_ones();
                    bits::remove_and_compact(simd, &mut blocks[word * depth..][..depth], removed);
                    lowest_change.get_or_insert(word);
                }
            }
            if self.has_removed_tiles
                && let Some(word) = lowest_change
            {
                fall_between_words(simd, &mut blocks[word * depth..], depth);
                self.dirty.add_change(strip, word);
            }
        }
        let crushed = crushed.reduce_sum() as usize;
        if self.has_removed_tiles || crushed == 0 {
            self.dirty.drain_into(&mut self.visits);
        } else {
            self.drop_all_floating_tiles(simd, planes, depth);
        }
        crushed
    }

    /// Ends the first round, in which every tile with empty cells below it falls. The next round visits every
    /// strip.
    #[inline(always)]
    fn drop_all_floating_tiles<S: Simd>(&mut self, simd: S, planes: &mut Planes, depth: usize) {
        self.has_removed_tiles = true;
        for (strip, &word_count) in self.used_words.iter().enumerate() {
            let blocks = strip_blocks(planes, strip, word_count);
            for word in blocks.chunks_exact_mut(depth) {
                bits::remove_and_compact(simd, word, bits::covered_empty_cells(bits::occupied(simd, word)));
            }
            fall_between_words(simd, blocks, depth);
        }
    }

    /// Recomputes the links in the strips to visit, and lowers their `used_words` to their highest tiles.
    #[inline(always)]
    fn update_links<S: Simd>(&mut self, simd: S, planes: &Planes, depth: usize) {
        for &Visit { strip, lowest_word } in &self.visits {
            let word_count = &mut self.used_words[strip];
            for word in lowest_word..*word_count {
                self.links.update(simd, planes, depth, strip, word);
            }
            // Empty words at the top can be left out from here on, because the loop above has cleared their links.
            while *word_count > 0
                && !any_bit_set(bits::occupied(
                    simd,
                    &planes.blocks[planes.index(strip, *word_count - 1)..][..depth],
                ))
            {
                *word_count -= 1;
            }
        }
    }
}

/// The blocks of the lowest `word_count` words of a strip.
fn strip_blocks(planes: &mut Planes, strip: usize, word_count: usize) -> &mut [Block] {
    let range = planes.index(strip, 0)..planes.index(strip, word_count);
    &mut planes.blocks[range]
}

/// Fills each word from the words above it. One pass moves a tile by up to a word, so passes repeat while a
/// tile lies above a word that is not full.
#[inline(always)]
fn fall_between_words<S: Simd>(simd: S, blocks: &mut [Block], depth: usize) {
    loop {
        // This mask starts as false in every lane.
        let mut has_space_below = zero_bits(simd).simd_ne(0);
        let mut floating = zero_bits(simd);
        for start in (depth..blocks.len()).step_by(depth) {
            let (here, above) = blocks[start - depth..start + depth].split_at_mut(depth);
            floating |= has_space_below.select(bits::occupied(simd, above), zero_bits(simd));
            bits::refill_from_above(simd, here, above);
            has_space_below |= bits::occupied(simd, here).simd_ne(u64::MAX);
        }
        if !any_bit_set(floating) {
            return;
        }
    }
}

/// Collects the strips near this round's changes, which the next round must visit.
struct DirtyStrips {
    /// The strips to visit, without duplicates.
    strips: Vec<usize>,
    /// For each strip of the grid, the lowest word to visit, or `None` if the strip needs no visit.
    lowest_words: Vec<Option<usize>>,
    /// How many strips to each side of a changed tile a run can extend.
    strips_in_reach: usize,
    /// How many words below a changed tile a run can extend.
    words_in_reach: usize,
}

impl DirtyStrips {
    fn new(strips: usize, min_run: usize) -> Self {
        Self {
            strips: Vec::new(),
            lowest_words: vec![None; strips],
            strips_in_reach: (min_run - 1).div_ceil(LANES),
            words_in_reach: (min_run - 1).div_ceil(WORD_BITS),
        }
    }

    fn strips_near(&self, strip: usize) -> Range<usize> {
        strip.saturating_sub(self.strips_in_reach)
            ..self.lowest_words.len().min(strip + self.strips_in_reach + 1)
    }

    /// Records that a strip changed from `word` upward.
    fn add_change(&mut self, strip: usize, word: usize) {
        let word = word.saturating_sub(self.words_in_reach);
        for near in self.strips_near(strip) {
            let lowest_word = self.lowest_words[near].get_or_insert_with(|| {
                self.strips.push(near);
                word
            });
            *lowest_word = word.min(*lowest_word);
        }
    }

    /// Replaces `visits` with the collected strips, and empties this collection.
    fn drain_into(&mut self, visits: &mut Vec<Visit>) {
        visits.clear();
        visits.extend(
            self.strips
                .drain(..)
                .filter_map(|strip| Some(Visit { strip, lowest_word: self.lowest_words[strip].take()? })),
        );
    }
}
