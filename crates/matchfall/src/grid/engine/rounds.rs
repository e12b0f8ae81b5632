//! Rounds on a grid of any size, looking only where something moved.
//!
//! A new run must hold a tile that has just moved. So a round visits only the strips within a run's length
//! of one that changed, from just under the lowest change to the highest tile.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use super::bits::{self, any, none};
use super::links::Links;
use super::planes::{Block, LANES, Planes, WORD_BITS};

pub(in crate::grid) struct Rounds {
    links: Links,
    /// The strips to visit, each with the lowest word to look at.
    visits: Vec<(usize, usize)>,
    agenda: Agenda,
    /// For each strip, the number of words up to its highest tile.
    heights: Vec<usize>,
    /// Whether a round has removed something. Until then, tiles may float.
    started: bool,
}

impl Rounds {
    pub fn new(planes: &Planes, min_run: usize) -> Self {
        let strips = planes.strips();
        Self {
            links: Links::new(planes, min_run),
            visits: (0..strips).map(|strip| (strip, 0)).collect(),
            agenda: Agenda::new(strips, min_run),
            heights: vec![planes.words(); strips],
            started: false,
        }
    }

    /// Plays a round, and returns the number of tiles that went.
    pub fn play(&mut self, level: Level, planes: &mut Planes) -> usize {
        // The usual depth is spelled out so that its loops unroll.
        dispatch!(level, simd => match planes.depth {
            1 => self.play_at_depth(simd, planes, 1),
            depth => self.play_at_depth(simd, planes, depth),
        })
    }

    /// The row and column of each tile that the next round would remove.
    pub fn preview(&mut self, level: Level, planes: &Planes) -> Vec<(usize, usize)> {
        let mut cells = Vec::new();
        dispatch!(level, simd => {
            self.update_links(simd, planes, planes.depth);
            for &(strip, lowest) in &self.visits {
                for word in lowest..self.heights[strip] {
                    for (lane, mut gone) in self.links.runs(simd, strip, word).to_array().into_iter().enumerate() {
                        while gone != 0 {
                            let height = word * WORD_BITS + gone.trailing_zeros() as usize;
                            cells.push((planes.rows() - 1 - height, strip * LANES + lane));
                            gone &= gone - 1;
                        }
                    }
                }
            }
        });
        cells
    }

    #[inline(always)]
    fn play_at_depth<S: Simd>(&mut self, simd: S, planes: &mut Planes, depth: usize) -> usize {
        self.update_links(simd, planes, depth);
        let mut crushed = none(simd);
        for &(strip, lowest) in &self.visits {
            let blocks = strip_blocks(planes, strip, self.heights[strip]);
            let mut lowest_change = None;
            for word in lowest..self.heights[strip] {
                let gone = self.links.runs(simd, strip, word);
                if any(gone) {
                    crushed += gone.count_ones();
                    bits::squeeze(simd, &mut blocks[word * depth..][..depth], gone);
                    lowest_change.get_or_insert(word);
                }
            }
            if let (Some(word), true) = (lowest_change, self.started) {
                fall_between_words(simd, &mut blocks[word * depth..], depth);
                self.agenda.add_change(strip, word);
            }
        }
        let crushed = crushed.reduce_sum() as usize;
        if self.started || crushed == 0 {
            self.agenda.drain_into(&mut self.visits);
        } else {
            self.drop_everything(simd, planes, depth);
        }
        crushed
    }

    /// Ends the first round, in which floating tiles fall too. Every strip is visited again after it.
    #[inline(always)]
    fn drop_everything<S: Simd>(&mut self, simd: S, planes: &mut Planes, depth: usize) {
        self.started = true;
        for (strip, &height) in self.heights.iter().enumerate() {
            let blocks = strip_blocks(planes, strip, height);
            for word in blocks.chunks_exact_mut(depth) {
                bits::squeeze(simd, word, bits::gaps(bits::occupied(simd, word)));
            }
            fall_between_words(simd, blocks, depth);
        }
    }

    #[inline(always)]
    fn update_links<S: Simd>(&mut self, simd: S, planes: &Planes, depth: usize) {
        for &(strip, lowest) in &self.visits {
            let height = &mut self.heights[strip];
            for word in lowest..*height {
                self.links.update(simd, planes, depth, strip, word);
            }
            // Only now that their links are cleared may the words that have emptied be forgotten.
            while *height > 0
                && !any(bits::occupied(simd, &planes.blocks[planes.index(strip, *height - 1)..][..depth]))
            {
                *height -= 1;
            }
        }
    }
}

fn strip_blocks(planes: &mut Planes, strip: usize, height: usize) -> &mut [Block] {
    let range = planes.index(strip, 0)..planes.index(strip, height);
    &mut planes.blocks[range]
}

/// Fills each word from the words above it. One pass moves a tile by up to a word, so passes repeat while a
/// tile lies above a word that is not full.
#[inline(always)]
fn fall_between_words<S: Simd>(simd: S, blocks: &mut [Block], depth: usize) {
    loop {
        let (mut over_room, mut floating) = (none(simd).simd_ne(0), none(simd));
        for start in (depth..blocks.len()).step_by(depth) {
            let (here, above) = blocks[start - depth..start + depth].split_at_mut(depth);
            floating |= over_room.select(bits::occupied(simd, above), none(simd));
            bits::top_up(simd, here, above);
            over_room |= bits::occupied(simd, here).simd_ne(u64::MAX);
        }
        if !any(floating) {
            return;
        }
    }
}

/// The places that the next round must visit.
struct Agenda {
    strips: Vec<usize>,
    lowest_words: Vec<Option<usize>>,
    strips_in_reach: usize,
    words_in_reach: usize,
}

impl Agenda {
    fn new(strips: usize, min_run: usize) -> Self {
        Self {
            strips: Vec::new(),
            lowest_words: vec![None; strips],
            strips_in_reach: (min_run - 1).div_ceil(LANES),
            words_in_reach: (min_run - 1).div_ceil(WORD_BITS),
        }
    }

    fn around(&self, strip: usize) -> Range<usize> {
        strip.saturating_sub(self.strips_in_reach)
            ..self.lowest_words.len().min(strip + self.strips_in_reach + 1)
    }

    /// Notes that a strip changed from `word` up.
    fn add_change(&mut self, strip: usize, word: usize) {
        let word = word.saturating_sub(self.words_in_reach);
        for near in self.around(strip) {
            let lowest = self.lowest_words[near].get_or_insert_with(|| {
                self.strips.push(near);
                word
            });
            *lowest = word.min(*lowest);
        }
    }

    fn drain_into(&mut self, visits: &mut Vec<(usize, usize)>) {
        visits.clear();
        visits.extend(
            self.strips.drain(..).filter_map(|strip| Some((strip, self.lowest_words[strip].take()?))),
        );
    }
}
