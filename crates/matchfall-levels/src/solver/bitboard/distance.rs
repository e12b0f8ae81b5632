//! The lower bound of a sliding puzzle, from the sideways steps that bring each colour's tiles together.
//!
//! Each colour is solved alone, in an easier game: its tiles pass through all other pieces, a fall is free, and a tile
//! need not fall at all. But no tile goes up or through a wall. The *cost* of a colour is the fewest sideways steps that
//! put all its tiles into matches in that game. If there is no way to do so, the real game is lost too.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::engine::cell_set::CellSet;
use crate::model::settings::Swaps;
use crate::rules::tables::MatchRule;
use crate::solver::bitboard::layout::Layout;
use crate::solver::bitboard::shapes::{self, MAX_SHAPE};
use crate::solver::bitboard::terrain::Terrain;
use crate::solver::bitboard::word::Word;

/// The cost of what cannot be done. It is above any real cost, and a sum of a few fits in 32 bits.
pub const NEVER: u32 = 1 << 14;

/// A colour with more tiles has too many ways to be split into matches, and counts as free.
const MAX_SPLIT_TILES: usize = 8;

/// A thread forgets the costs that it has computed when it has this many, which takes a few megabytes.
const MAX_MEMO_ENTRIES: usize = 200_000;

/// The work of computing a cost, for each pair of its tiles.
const WORK_PER_PAIR: usize = 20;

/// Under any rule, a match can be split into groups of this rule that have at most [`MAX_SHAPE`] tiles.
const ANY_TWO: MatchRule = MatchRule { line: 0, square: false, group: 2 };

/// The sum and the maximum of the costs of a game's colours.
#[derive(Clone, Copy, Default)]
pub struct Costs {
    pub sum: u32,
    most: u32,
}

impl FromIterator<u32> for Costs {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = u32>>(costs: I) -> Self {
        let mut all = Self::default();
        for cost in costs {
            all = Self { sum: all.sum + cost, most: all.most.max(cost) };
        }
        all
    }
}

pub struct Distances<W> {
    /// For each two cells, the sideways steps from the first to the second.
    steps: Vec<u16>,
    /// For each cell, the cells that a tile can reach from it.
    reach: Vec<W>,
    /// The matches of the level's own rule, and those of [`ANY_TWO`].
    matches: [[Vec<W>; MAX_SHAPE + 1]; 2],
    /// The most tiles whose cost comes from the level's own rule. More tiles could make a match that is not listed.
    max_own_tiles: usize,
    fewest_tiles: usize,
    has_swaps: bool,
    /// The tables that no thread is using now.
    spare_tables: Mutex<Vec<Tables<W>>>,
}

#[derive(Default)]
struct Tables<W> {
    /// For each of the two rules, the cost of some tiles.
    splits: [FxHashMap<W, u16>; 2],
    /// For each of the two rules, the cost of putting some tiles into one match.
    groups: [FxHashMap<W, u16>; 2],
}

impl<W: Word> Distances<W> {
    pub fn new(layout: &Layout<W>, terrain: &Terrain) -> Self {
        let size = W::BITS as usize;
        // The cells of a column are visited from the bottom up, so each fall builds on the one below.
        let mut falls = vec![W::NONE; size];
        for cell in layout.cells.ones() {
            let below = terrain.below[layout.place(cell)].map(|to| layout.word_of(CellSet::of(to)).first());
            falls[cell as usize] = W::bit(cell) | below.map_or(W::NONE, |below| falls[below as usize]);
        }
        let mut steps = vec![NEVER as u16; size * size];
        let mut reach = vec![W::NONE; size];
        for from in layout.cells.ones().map(|from| from as usize) {
            let (mut frontier, mut distance) = (falls[from], 0);
            while frontier.any() {
                frontier.ones().for_each(|to| steps[from * size + to as usize] = distance);
                reach[from] |= frontier;
                let beside = layout.beside(frontier) & layout.cells;
                frontier = beside.ones().fold(W::NONE, |cells, to| cells | falls[to as usize]) & !reach[from];
                distance += 1;
            }
        }
        let max_own_tiles = if terrain.matching.group == 2 { 0 } else { MAX_SHAPE };
        let most = terrain.most_tiles;
        Self {
            steps,
            reach,
            matches: [
                shapes::matches(layout, terrain.matching, most.min(max_own_tiles)),
                shapes::matches(layout, ANY_TWO, if most > max_own_tiles { most } else { 0 }),
            ],
            max_own_tiles,
            fewest_tiles: terrain.matching.fewest_tiles(Swaps::Slide),
            has_swaps: terrain.has_swaps,
            spare_tables: Mutex::default(),
        }
    }

    /// The bound of a game in progress, or `None` if the game can never be won.
    #[inline(always)]
    pub fn bound(&self, Costs { sum, most }: Costs) -> Option<u32> {
        // A swap makes a step for two tiles, but it changes nothing if they have one colour.
        let moves = if self.has_swaps { sum.div_ceil(2).max(most) } else { sum };
        (most < NEVER).then_some(moves.max(1))
    }

    pub fn memo(&self) -> Memo<'_, W> {
        let tables = self.spare_tables.lock().unwrap_or_else(PoisonError::into_inner).pop();
        Memo { distances: self, tables: tables.unwrap_or_default(), work: 0 }
    }

    /// The fewest steps that take some tiles to as many cells, or `limit` if that is less.
    fn assign(&self, tiles: W, cells: W, limit: u32) -> u32 {
        if !tiles.any() {
            return 0;
        }
        let tile = tiles.first();
        let mut best = limit;
        for cell in (cells & self.reach[tile as usize]).ones() {
            let steps = u32::from(self.steps[(tile * W::BITS + cell) as usize]);
            if steps < best {
                best = steps + self.assign(tiles ^ W::bit(tile), cells ^ W::bit(cell), best - steps);
            }
        }
        best
    }

    /// The fewest steps that put some tiles into one match of a rule.
    fn group_cost(&self, rule: usize, tiles: W) -> u32 {
        let reach = || tiles.ones().map(|tile| self.reach[tile as usize]);
        let can_reach = |&&cells: &&W| reach().all(|reach| (reach & cells).any());
        let places = self.matches[rule][tiles.count()].iter().filter(can_reach);
        places.fold(NEVER, |best, &cells| self.assign(tiles, cells, best))
    }
}

/// One thread's memory of the costs that it has computed. A cost is the same whichever thread computes it.
pub struct Memo<'a, W: Word> {
    distances: &'a Distances<W>,
    tables: Tables<W>,
    /// The work of computing the costs that were not remembered.
    pub work: usize,
}

impl<W: Word> Memo<'_, W> {
    /// The cost of the tiles of one colour, or [`NEVER`].
    #[inline(always)]
    pub fn cost(&mut self, tiles: W) -> u32 {
        match tiles.count() {
            count if count == 0 || count > MAX_SPLIT_TILES => 0,
            count if count < self.distances.fewest_tiles => NEVER,
            count => self.split_cost(usize::from(count > self.distances.max_own_tiles), tiles),
        }
    }

    #[inline(always)]
    fn split_cost(&mut self, rule: usize, tiles: W) -> u32 {
        match self.tables.splits[rule].get(&tiles) {
            Some(&cost) => cost.into(),
            None => self.compute_split_cost(rule, tiles),
        }
    }

    #[inline(never)]
    fn compute_split_cost(&mut self, rule: usize, tiles: W) -> u32 {
        self.work += WORK_PER_PAIR * tiles.count().pow(2);
        let mut best = if tiles.any() { NEVER } else { 0 };
        if tiles.any() {
            // The first tile is in some match. Small matches are tried first, since they are quick to rule others out.
            let first = W::bit(tiles.first());
            for size in (2..=MAX_SHAPE).filter(|&size| !self.distances.matches[rule][size].is_empty()) {
                for rest in shapes::subsets(tiles ^ first).filter(|rest| rest.count() + size == tiles.count())
                {
                    let rest_cost = self.split_cost(rule, rest);
                    if rest_cost < best {
                        best = best.min(rest_cost + self.group_cost(rule, tiles ^ rest));
                    }
                }
            }
        }
        remember(&mut self.tables.splits[rule], tiles, best)
    }

    fn group_cost(&mut self, rule: usize, tiles: W) -> u32 {
        let table = &mut self.tables.groups[rule];
        match table.get(&tiles) {
            Some(&cost) => cost.into(),
            None => remember(table, tiles, self.distances.group_cost(rule, tiles)),
        }
    }
}

impl<W: Word> Drop for Memo<'_, W> {
    fn drop(&mut self) {
        let mut spare = self.distances.spare_tables.lock().unwrap_or_else(PoisonError::into_inner);
        spare.push(std::mem::take(&mut self.tables));
    }
}

fn remember<W: Word>(table: &mut FxHashMap<W, u16>, tiles: W, cost: u32) -> u32 {
    if table.len() == MAX_MEMO_ENTRIES {
        table.clear();
    }
    table.insert(tiles, cost as u16);
    cost
}
