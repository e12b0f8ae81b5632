//! The pieces of a sliding puzzle, with one bitboard for each colour.

use crate::rules::tables::MatchRule;
use crate::solver::bitboard::layout::Layout;
use crate::solver::bitboard::word::Word;

/// The most colours that a board can have here. A fixed number lets the compiler work on all of them at once.
pub const COLOURS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pieces {
    pub tiles: [u64; COLOURS],
    pub blanks: u64,
}

impl Pieces {
    #[inline(always)]
    pub fn map(mut self, change: impl Fn(u64) -> u64) -> Self {
        for tiles in &mut self.tiles {
            *tiles = change(*tiles);
        }
        Self { blanks: change(self.blanks), ..self }
    }

    #[inline(always)]
    pub fn all(&self) -> u64 {
        let mut all = self.blanks;
        for tiles in self.tiles {
            all |= tiles;
        }
        all
    }

    /// Lets the pieces fall and the matches vanish, until nothing changes. `all` has the cells of all the pieces.
    #[inline(always)]
    pub fn settled(mut self, mut all: u64, layout: &Layout<u64>, rule: MatchRule) -> Self {
        loop {
            let mut falling = layout.falling(all);
            while falling.any() {
                let drop = |cells: u64| (cells & !falling) | (cells & falling) >> 1;
                (self, all) = (self.map(drop), drop(all));
                falling = layout.falling(all);
            }
            let touching = Self { blanks: 0, ..self }.map(|tiles| tiles & layout.neighbours(tiles));
            let mut matched = touching.all();
            if rule.group != 2 && matched.any() {
                matched = 0;
                for tiles in touching.tiles {
                    matched |= layout.matched(tiles, rule);
                }
            }
            if !matched.any() {
                return self;
            }
            (self, all) = (self.map(|cells| cells & !matched), all & !matched);
        }
    }

    /// Entry `n` has the cells whose code has bit `n`. The colours get their codes from 1 up, in the order of their
    /// bitboards, so that their names do not matter.
    #[inline(always)]
    pub fn code_planes(&self, blank_code: usize) -> [u64; 4] {
        let tiles = sorted(self.tiles);
        let mut planes = [0_u64; 4];
        for (bit, plane) in planes.iter_mut().enumerate() {
            *plane = self.blanks.kept_if(blank_code >> bit & 1 == 1);
            for (colour, cells) in tiles.into_iter().enumerate() {
                *plane |= cells.kept_if((colour + 1) >> bit & 1 == 1);
            }
        }
        planes
    }

    #[inline(always)]
    pub fn from_code_planes(planes: [u64; 4], blank_code: usize) -> Self {
        let with_code = |code: usize| {
            let keep =
                |cells, bit: usize| cells & if code >> bit & 1 == 1 { planes[bit] } else { !planes[bit] };
            (0..4).fold(!0, keep)
        };
        let mut pieces = Self { tiles: [0; COLOURS], blanks: with_code(blank_code) };
        for (colour, tiles) in pieces.tiles.iter_mut().enumerate() {
            *tiles = with_code(colour + 1) & !pieces.blanks;
        }
        pieces
    }
}

/// Sorts from the highest down, with a sorting network. It is written out so that the words stay in registers.
#[inline(always)]
fn sorted([a, b, c, d, e, f, g, h]: [u64; COLOURS]) -> [u64; COLOURS] {
    let order = |one: u64, other: u64| (one.max(other), one.min(other));
    let ((a, c), (b, d), (e, g), (f, h)) = (order(a, c), order(b, d), order(e, g), order(f, h));
    let ((a, e), (b, f), (c, g), (d, h)) = (order(a, e), order(b, f), order(c, g), order(d, h));
    let ((a, b), (c, d), (e, f), (g, h)) = (order(a, b), order(c, d), order(e, f), order(g, h));
    let ((c, e), (d, f)) = (order(c, e), order(d, f));
    let ((b, e), (d, g)) = (order(b, e), order(d, g));
    let ((b, c), (d, e), (f, g)) = (order(b, c), order(d, e), order(f, g));
    [a, b, c, d, e, f, g, h]
}
