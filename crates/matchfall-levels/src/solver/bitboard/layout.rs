//! The cells of a sliding puzzle as the bits of a word, with falling and matching on such words.
//!
//! The columns follow each other from the left. Each begins with its lowest cell, and ends with one unused bit, which
//! keeps it apart from the next.

use crate::engine::cell_set::CellSet;
use crate::model::place::{Direction, Place};
use crate::rules::tables::MatchRule;
use crate::solver::bitboard::terrain::Terrain;
use crate::solver::bitboard::word::Word;

#[derive(Clone, Copy)]
pub struct Layout<W> {
    /// The bits that are cells.
    pub cells: W,
    /// The distance between the bits of two cells that are side by side.
    pub stride: u32,
    /// The place of bit 0.
    origin: Place,
    is_upside_down: bool,
    columns: usize,
    /// The cells that a piece can fall from.
    can_fall: W,
}

impl<W: Word> Layout<W> {
    /// Returns `None` if the word has too few bits.
    pub fn new(terrain: &Terrain) -> Option<Self> {
        let places = terrain.cells.to_vec();
        let rows = places.iter().map(|place| place.row);
        let (top, bottom) = (rows.clone().min()?, rows.max()?);
        let (left, right) = (places.first()?.column, places.last()?.column);
        let is_upside_down = terrain.gravity == Some(Direction::Up);
        let mut layout = Self {
            cells: W::NONE,
            stride: u32::from(bottom - top) + 2,
            origin: Place::new(if is_upside_down { top } else { bottom }, left),
            is_upside_down,
            columns: usize::from(right - left) + 1,
            can_fall: W::NONE,
        };
        if layout.stride * layout.columns as u32 - 1 > W::BITS {
            return None;
        }
        layout.cells = layout.word_of(terrain.cells);
        layout.can_fall = (layout.cells & layout.cells << 1).kept_if(terrain.gravity.is_some());
        Some(layout)
    }

    /// The set must have only cells of the terrain.
    #[inline]
    pub fn word_of(&self, cells: CellSet) -> W {
        let row = self.origin.row;
        let column =
            |lane: u16| if self.is_upside_down { lane.reverse_bits() >> row } else { lane >> (15 - row) };
        let lanes = cells.lanes();
        let lanes = lanes[self.origin.column.into()..][..self.columns].iter();
        lanes.rfold(W::NONE, |word, &lane| word << self.stride | W::from(column(lane).into()))
    }

    pub fn place(&self, index: u32) -> Place {
        let (column, height) = ((index / self.stride) as u8, (index % self.stride) as u8);
        let row = if self.is_upside_down { self.origin.row + height } else { self.origin.row - height };
        Place::new(row, self.origin.column + column)
    }

    /// The pieces that drop by one cell: those of each stack that stands on an empty cell.
    #[inline(always)]
    pub fn falling(&self, pieces: W) -> W {
        // Adding a stack's lowest bit makes a carry run through the stack, which clears all its bits.
        pieces & !pieces.plus(pieces & self.can_fall & !(pieces << 1))
    }

    #[inline(always)]
    pub fn beside(&self, cells: W) -> W {
        cells << self.stride | cells >> self.stride
    }

    #[inline(always)]
    pub fn neighbours(&self, cells: W) -> W {
        cells << 1 | cells >> 1 | self.beside(cells)
    }

    /// Those of some tiles of one colour that are in a match.
    #[inline(always)]
    pub fn matched(&self, tiles: W, rule: MatchRule) -> W {
        let touching = tiles & self.neighbours(tiles);
        if rule.group == 2 || !touching.any() { touching } else { self.larger_matches(touching, rule) }
    }

    #[inline(always)]
    fn larger_matches(&self, tiles: W, rule: MatchRule) -> W {
        let mut matched = W::NONE;
        if rule.line > 0 {
            for step in [1, self.stride] {
                let starts = (1..rule.line).fold(tiles, |starts, _| starts & starts >> step);
                matched |= (1..rule.line).fold(starts, |line, _| line | line << step);
            }
        }
        if rule.square {
            let pairs = tiles & tiles >> 1;
            let corners = pairs & pairs >> self.stride;
            let sides = corners | corners << 1;
            matched |= sides | sides << self.stride;
        }
        let mut rest = tiles.kept_if(rule.group > 0);
        while rest.any() {
            let mut group = W::bit(rest.first());
            while (self.neighbours(group) & rest & !group).any() {
                group |= self.neighbours(group) & rest;
            }
            matched |= group.kept_if(group.count() >= rule.group.into());
            rest ^= group;
        }
        matched
    }
}
