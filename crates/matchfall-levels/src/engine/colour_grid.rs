//! The colours of a board as a plain array, for the deal and the shuffle, which choose one cell at a time.

use crate::engine::tiles::Tiles;
use crate::model::place::{MAX_SIDE, Place};
use crate::rules::tables::MatchRule;

/// The array has two spare cells on every side, so that reading a neighbour needs no check for the edge.
const STRIDE: usize = MAX_SIDE + 4;

/// Each cell has one bit for its colour, or 0 if it has no tile. So a few ANDs find the colours that would match.
#[derive(Clone)]
pub struct ColourGrid([u16; STRIDE * STRIDE]);

#[inline(always)]
fn index(place: Place) -> usize {
    (usize::from(place.column) + 2) * STRIDE + usize::from(place.row) + 2
}

impl ColourGrid {
    #[inline(always)]
    pub fn new<const BITS: usize>(tiles: Tiles<BITS>) -> Self {
        let mut grid = Self([0; STRIDE * STRIDE]);
        for place in tiles.cells.places() {
            grid.set(place, 1 << tiles.colour(place).0);
        }
        grid
    }

    #[inline(always)]
    pub fn get(&self, place: Place) -> u16 {
        self.0[index(place)]
    }

    #[inline(always)]
    pub fn set(&mut self, place: Place, colour_bit: u16) {
        self.0[index(place)] = colour_bit;
    }

    /// The colours that would put a tile at this place in a match, with one bit per colour.
    #[inline(always)]
    pub fn matching_colours(&self, place: Place, rule: MatchRule) -> u16 {
        let (cells, here) = (&self.0, index(place));
        // A stride of 1 is along the column, and `STRIDE` is along the row.
        let runs_of_three = |stride: usize| {
            let (before, after) = (cells[here - stride], cells[here + stride]);
            before & (cells[here - 2 * stride] | after) | after & cells[here + 2 * stride]
        };
        let mut colours = if rule.line == 3 { runs_of_three(1) | runs_of_three(STRIDE) } else { 0 };
        if rule.square {
            for side in [here - STRIDE, here + STRIDE] {
                colours |=
                    cells[side] & (cells[here - 1] & cells[side - 1] | cells[here + 1] & cells[side + 1]);
            }
        }
        if rule.group > 0 || !matches!(rule.line, 0 | 3) {
            for colour in neighbours(here).map(|index| cells[index]) {
                if colour & !colours != 0 && self.would_match(here, colour, rule) {
                    colours |= colour;
                }
            }
        }
        colours
    }

    /// Whether a tile of this colour would be in a line of any length, or in a group.
    fn would_match(&self, here: usize, colour: u16, rule: MatchRule) -> bool {
        let line_length = |stride: isize| {
            let same = |stride: isize| {
                (1..).take_while(|&steps| self.0[here.wrapping_add_signed(steps * stride)] == colour).count()
            };
            1 + same(stride) + same(-stride)
        };
        if rule.line > 0 && line_length(1).max(line_length(STRIDE as isize)) >= rule.line.into() {
            return true;
        }
        // The search for a group stops at the size that the rule needs, which is at most 8.
        let mut group = [here; 12];
        let (mut visited, mut found) = (0, 1);
        while visited < found && found < rule.group.into() {
            for next in neighbours(group[visited]) {
                if self.0[next] == colour && !group[..found].contains(&next) {
                    group[found] = next;
                    found += 1;
                }
            }
            visited += 1;
        }
        rule.group > 0 && found >= rule.group.into()
    }
}

fn neighbours(index: usize) -> [usize; 4] {
    [index - STRIDE, index - 1, index + 1, index + STRIDE]
}
