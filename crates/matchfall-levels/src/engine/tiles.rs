//! The tiles of a board with their colours, as both engines store them.

use crate::engine::cell_set::CellSet;
use crate::engine::moves::Moves;
use crate::model::colour::Colour;
use crate::model::place::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles<const BITS: usize> {
    pub cells: CellSet,
    /// The bits of each tile's colour, from the lowest up.
    pub bits: [CellSet; BITS],
}

impl<const BITS: usize> Tiles<BITS> {
    #[inline(always)]
    pub fn of_colour(&self, colour: Colour) -> CellSet {
        let keep = |cells: CellSet, bit: usize| {
            if colour.0 >> bit & 1 == 1 { cells & self.bits[bit] } else { cells - self.bits[bit] }
        };
        (0..BITS).fold(self.cells, keep)
    }

    /// The colour at a place, which must hold a tile.
    #[inline(always)]
    pub fn colour(&self, place: Place) -> Colour {
        Colour((0..BITS).map(|bit| u8::from(self.bits[bit].contains(place)) << bit).sum())
    }

    /// The tiles that have a tile of the same colour `RIGHT` columns to their right and `UP` rows above them.
    #[inline(always)]
    pub fn same_colour_at<const RIGHT: isize, const UP: i32>(&self) -> CellSet {
        let mut differs = CellSet::NONE;
        for bits in self.bits {
            differs |= bits ^ bits.shifted_from::<RIGHT, UP>();
        }
        (self.cells & self.cells.shifted_from::<RIGHT, UP>()) - differs
    }

    /// The swaps that make a run of three, or also a square, whether or not the pieces are free to move.
    #[inline(always)]
    pub fn swaps_that_match(&self, with_squares: bool) -> Moves {
        // Each set holds the tiles that have a tile of the same colour at one offset. The name gives the offset, in
        // steps right, left, up and down: `r2u1` is two to the right and one up.
        let r2 = self.same_colour_at::<2, 0>();
        let r3 = self.same_colour_at::<3, 0>();
        let u2 = self.same_colour_at::<0, 2>();
        let u3 = self.same_colour_at::<0, 3>();
        let r1u1 = self.same_colour_at::<1, 1>();
        let r1u2 = self.same_colour_at::<1, 2>();
        let r2u1 = self.same_colour_at::<2, 1>();
        let r1d1 = self.same_colour_at::<1, -1>();
        let r1d2 = self.same_colour_at::<1, -2>();
        let r2d1 = self.same_colour_at::<2, -1>();
        // The opposite offsets are the same pairs of tiles, seen from the other tile.
        let l1d1 = r1u1.shifted_from::<-1, -1>();
        let l1d2 = r1u2.shifted_from::<-1, -2>();
        let l2d1 = r2u1.shifted_from::<-2, -1>();
        let l1u1 = r1d1.shifted_from::<-1, 1>();
        let l1u2 = r1d2.shifted_from::<-1, 2>();
        let l2u1 = r2d1.shifted_from::<-2, 1>();
        // The tiles that make a run when they move one step in each direction.
        let mut right = r2 & r3 | r1u1 & (r1u2 | r1d1) | r1d1 & r1d2;
        let mut left =
            r2.shifted_from::<-2, 0>() & r3.shifted_from::<-3, 0>() | l1u1 & (l1u2 | l1d1) | l1d1 & l1d2;
        let mut up = u2 & u3 | r1u1 & (r2u1 | l1u1) | l1u1 & l2u1;
        let mut down =
            u2.shifted_from::<0, -2>() & u3.shifted_from::<0, -3>() | r1d1 & (r2d1 | l1d1) | l1d1 & l2d1;
        if with_squares {
            right |= r2 & (r1u1 & r2u1 | r1d1 & r2d1);
            left |= r2.shifted_from::<-2, 0>() & (l1u1 & l2u1 | l1d1 & l2d1);
            up |= u2 & (r1u1 & r1u2 | l1u1 & l1u2);
            down |= u2.shifted_from::<0, -2>() & (r1d1 & r1d2 | l1d1 & l1d2);
        }
        Moves::swaps(right | left.shifted_from::<1, 0>(), down | up.shifted_from::<0, -1>())
    }
}
