//! The space of a sliding puzzle that has only tiles, walls and blank pieces.
//!
//! Every colour follows the same rules and must be cleared. So a state does not record which colour is which, and
//! boards that differ only in that way are searched once.

use matchfall::Limit;
use matchfall::internal::ChargeWork;

use crate::engine::cell_set::set_bits;
use crate::engine::game::Game;
use crate::model::colour::Colour;
use crate::model::place::{Move, MoveKind, Place};
use crate::rules::tables::MatchRule;
use crate::solver::bit_stream::{BitReader, BitWriter};
use crate::solver::bitboard::compress::Compressor;
use crate::solver::bitboard::distance::{Costs, Distances, Memo};
use crate::solver::bitboard::layout::Layout;
use crate::solver::bitboard::pieces::{COLOURS, Pieces};
use crate::solver::bitboard::terrain::Terrain;
use crate::solver::bitboard::word::Word;
use crate::solver::space::{Children, Query, Rating, Space};
use crate::solver::states;

const WORK_PER_MOVE: usize = 30;

/// What each tile adds to a rating, and what each row of a tile's height takes from it. No one pair suits every
/// level, so the beam searches use these in turn.
const WEIGHTS: [[i64; 2]; 2] = [[160, 32], [56, 24]];

/// What a piece adds to a rating if another stands on it.
const BURIED_COST: i64 = 24;

pub struct BoardSpace {
    layout: Layout<u64>,
    distances: Distances<u64>,
    compressor: Compressor,
    matching: MatchRule,
    has_swaps: bool,
    /// For each cell, its exchange with the cell on its right.
    steps: [Move; 64],
    /// Entry `n` has the cells whose height has bit `n`.
    heights: [u64; 4],
    root: Pieces,
    root_moves: usize,
    /// A state has a code for each cell: 0 if it is empty, then one for each colour, and then this one.
    blank_code: usize,
    code_bits: usize,
}

impl BoardSpace {
    /// Returns `None` if there are too many colours, or if the board is not at rest. A saved game that was changed by
    /// hand may not be.
    pub fn new(game: &Game, terrain: &Terrain, layout: Layout<u64>) -> Option<Self> {
        let mut root = Pieces { tiles: [0; COLOURS], blanks: layout.word_of(terrain.blanks) };
        let mut colours = 0;
        for tiles in Colour::extended().map(|colour| game.tiles_of(colour)).filter(|tiles| tiles.any()) {
            *root.tiles.get_mut(colours)? = layout.word_of(tiles);
            colours += 1;
        }
        let mut steps = [Move::tap(Place::new(0, 0)); 64];
        for cell in layout.cells.ones() {
            steps[cell as usize] = Move { first: layout.place(cell), kind: MoveKind::Sideways };
        }
        let with_height_bit = |bit: u32| {
            let cells = layout.cells.ones().filter(|cell| (cell % layout.stride) >> bit & 1 == 1);
            cells.fold(0, |all, cell| all | 1 << cell)
        };
        if root.settled(root.all(), &layout, terrain.matching) != root {
            return None;
        }
        Some(Self {
            distances: Distances::new(&layout, terrain),
            compressor: Compressor::new(layout.cells),
            matching: terrain.matching,
            has_swaps: terrain.has_swaps,
            steps,
            heights: [0, 1, 2, 3].map(with_height_bit),
            root,
            root_moves: game.legal().len(),
            blank_code: colours + 1,
            code_bits: (colours + usize::from(root.blanks.any())).checked_ilog2()? as usize + 1,
            layout,
        })
    }

    #[inline(always)]
    fn pack(&self, pieces: &Pieces, words: &mut Vec<u64>) {
        let mut writer = BitWriter::new(words);
        for (bit, plane) in pieces.code_planes(self.blank_code).into_iter().enumerate() {
            if bit < self.code_bits {
                writer.write(self.compressor.compress(plane), self.compressor.bits);
            }
        }
        writer.finish();
    }

    #[inline(always)]
    fn unpack(&self, words: &[u64]) -> Pieces {
        let mut reader = BitReader::new(words);
        let mut planes = [0; 4];
        for (bit, plane) in planes.iter_mut().enumerate() {
            if bit < self.code_bits {
                *plane = self.compressor.expand(reader.read(self.compressor.bits));
            }
        }
        Pieces::from_code_planes(planes, self.blank_code)
    }

    /// The left cells of the moves that change the board.
    #[inline(always)]
    fn moves(&self, pieces: &Pieces) -> u64 {
        let Layout { cells, stride, .. } = self.layout;
        let differs = |cells: u64| cells ^ cells >> stride;
        let changes = if self.has_swaps { pieces.map(differs).all() } else { differs(pieces.all()) };
        changes & cells & cells >> stride
    }

    /// Fewer tiles are better, since steps alone make every crowded board look the same. So are higher tiles, since a
    /// fall cannot be undone, and tiles with nothing on top. States are in one class until something falls or vanishes.
    #[inline(always)]
    fn rate(&self, pieces: &Pieces, costs: Costs, [per_tile, per_height]: [i64; 2]) -> Rating {
        let mut rating = Rating { cost: Rating::MOVE * i64::from(costs.sum), class: 0 };
        for tiles in pieces.tiles {
            let (count, mut height) = (tiles.count() as i64, 0);
            for (bit, &cells) in self.heights.iter().enumerate() {
                height += ((tiles & cells).count() as i64) << bit;
            }
            rating.cost += per_tile * count - per_height * height;
            // A sum does not depend on the order of the colours.
            rating.class = rating.class.wrapping_add(states::hash(&[(64 * height + count) as u64]));
        }
        let all = pieces.all();
        rating.cost += BURIED_COST * (all & all >> 1).count() as i64;
        rating
    }

    /// Returns the number of moves that it played.
    #[inline(always)]
    fn expand_state(
        &self,
        parent: u32,
        words: &[u64],
        query: Query,
        memo: &mut Memo<u64>,
        children: &mut Children,
    ) -> usize {
        let stride = self.layout.stride;
        let before = self.unpack(words);
        let (all, moves) = (before.all(), self.moves(&before));
        let mut costs_before = [0; COLOURS];
        if query.max_bound > 0 {
            for (cost, tiles) in costs_before.iter_mut().zip(before.tiles) {
                *cost = memo.cost(tiles);
            }
        }
        for cell in moves.ones() {
            let exchange = |cells: u64| {
                let differs = (cells ^ cells >> stride) & 1 << cell;
                cells ^ (differs | differs << stride)
            };
            let after = before.map(exchange).settled(exchange(all), &self.layout, self.matching);
            let step = self.steps[cell as usize];
            if after.all() == after.blanks {
                children.wins.push((parent, step));
            } else if query.max_bound > 0 {
                let mut changed = 0;
                for colour in 0..COLOURS {
                    changed |= u32::from(after.tiles[colour] != before.tiles[colour]) << colour;
                }
                let mut each_cost = costs_before;
                for colour in set_bits(changed).map(|colour| colour as usize % COLOURS) {
                    each_cost[colour] = memo.cost(after.tiles[colour]);
                }
                let costs = Costs::from_iter(each_cost);
                if let Some(bound) = self.distances.bound(costs).filter(|&bound| bound <= query.max_bound) {
                    let rating = match query.beam {
                        Some(beam) => self.rate(&after, costs, WEIGHTS[beam % WEIGHTS.len()]),
                        None => Rating::default(),
                    };
                    children.push(
                        parent,
                        step,
                        bound,
                        rating,
                        #[inline(always)]
                        |words| self.pack(&after, words),
                    );
                }
            }
        }
        moves.count()
    }
}

impl Space for BoardSpace {
    fn words_per_state(&self) -> usize {
        (self.code_bits * self.compressor.bits as usize).div_ceil(64)
    }

    fn root(&self) -> Option<(Vec<u64>, u32)> {
        let mut memo = self.distances.memo();
        let bound = self.distances.bound(self.root.tiles.iter().map(|&tiles| memo.cost(tiles)).collect())?;
        let mut words = Vec::new();
        self.pack(&self.root, &mut words);
        Some((words, bound))
    }

    fn moves_per_state(&self) -> usize {
        self.root_moves
    }

    fn work_per_move(&self) -> usize {
        WORK_PER_MOVE
    }

    fn expand(
        &self,
        parents: &[u64],
        query: Query,
        children: &mut Children,
        charge: ChargeWork,
    ) -> Result<(), Limit> {
        let memo = &mut self.distances.memo();
        fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => {
            for (parent, words) in (0..).zip(parents.chunks(self.words_per_state())) {
                children.work += WORK_PER_MOVE * (1 + self.expand_state(parent, words, query, memo, children));
            }
        });
        // What a thread remembers depends on its earlier jobs, so that work must not steer the search.
        charge(children.work + memo.work)
    }
}
