//! The legal moves of a board.

use crate::engine::cell_set::{CellSet, set_bits};
use crate::engine::planes::Planes;
use crate::model::place::{Move, Place};
use crate::model::rules::Swaps;

/// A set of moves. Their order is the same on every machine: by the column of the upper or left cell, then sideways
/// moves before downward moves, then from the bottom up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    /// The cells that can swap with their right neighbour.
    sideways: CellSet,
    /// The cells that can swap with the neighbour below.
    downward: CellSet,
}

impl Moves {
    /// Finds all the legal moves of a board at once.
    #[inline(always)]
    pub(crate) fn find(planes: &Planes, playable: CellSet, swaps: Swaps) -> Self {
        let free = planes.all_pieces() - planes.locks;
        if swaps == Swaps::Sideways {
            let open = playable - planes.fixed();
            return Self {
                sideways: open & open.shifted_from::<1, 0>() & (free | free.shifted_from::<1, 0>()),
                downward: CellSet::NONE,
            };
        }
        // Each set holds the tiles that have a tile of the same colour at one offset. The name gives the offset, in
        // steps right, left, up and down: `r2u1` is two to the right and one up.
        let r2 = planes.same_colour_at::<2, 0>();
        let r3 = planes.same_colour_at::<3, 0>();
        let u2 = planes.same_colour_at::<0, 2>();
        let u3 = planes.same_colour_at::<0, 3>();
        let r1u1 = planes.same_colour_at::<1, 1>();
        let r1u2 = planes.same_colour_at::<1, 2>();
        let r2u1 = planes.same_colour_at::<2, 1>();
        let r1d1 = planes.same_colour_at::<1, -1>();
        let r1d2 = planes.same_colour_at::<1, -2>();
        let r2d1 = planes.same_colour_at::<2, -1>();
        // The opposite offsets are the same pairs of tiles, seen from the other tile.
        let l1d1 = r1u1.shifted_from::<-1, -1>();
        let l1d2 = r1u2.shifted_from::<-1, -2>();
        let l2d1 = r2u1.shifted_from::<-2, -1>();
        let l1u1 = r1d1.shifted_from::<-1, 1>();
        let l1u2 = r1d2.shifted_from::<-1, 2>();
        let l2u1 = r2d1.shifted_from::<-2, 1>();
        // The tiles that make a run when they move one step in each direction.
        let right = r2 & r3 | r1u1 & (r1u2 | r1d1) | r1d1 & r1d2;
        let left =
            r2.shifted_from::<-2, 0>() & r3.shifted_from::<-3, 0>() | l1u1 & (l1u2 | l1d1) | l1d1 & l1d2;
        let up = u2 & u3 | r1u1 & (r2u1 | l1u1) | l1u1 & l2u1;
        let down =
            u2.shifted_from::<0, -2>() & u3.shifted_from::<0, -3>() | r1d1 & (r2d1 | l1d1) | l1d1 & l2d1;

        let specials = planes.specials();
        let bombs = planes.bombs();
        let tiles = planes.tiles();
        // Two specials, or a colour bomb and a tile, can be swapped without making a run.
        let combinations = |next: fn(CellSet) -> CellSet| {
            specials & next(specials) | bombs & next(tiles) | tiles & next(bombs)
        };
        Self {
            sideways: (right | left.shifted_from::<1, 0>() | combinations(CellSet::shifted_from::<1, 0>))
                & free
                & free.shifted_from::<1, 0>(),
            downward: (down | up.shifted_from::<0, -1>() | combinations(CellSet::shifted_from::<0, -1>))
                & free
                & free.shifted_from::<0, -1>(),
        }
    }

    /// The left cells of the sideways moves, and the upper cells of the downward moves.
    #[inline]
    pub(crate) fn cells(&self) -> [CellSet; 2] {
        [self.sideways, self.downward]
    }

    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        (self.sideways.column_counts() + self.downward.column_counts()).reduce_add().into()
    }

    /// Whether the set has no moves.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !(self.sideways | self.downward).any()
    }

    /// Whether the set contains a move.
    #[inline]
    pub fn contains(&self, step: Move) -> bool {
        if step.is_vertical { self.downward } else { self.sideways }.contains(step.first)
    }

    /// The move at an index. This is faster than iterating over the earlier moves.
    #[inline]
    pub fn get(&self, mut index: usize) -> Option<Move> {
        let counts = (self.sideways.column_counts() + self.downward.column_counts()).to_array();
        for (column, count) in counts.into_iter().enumerate() {
            match index.checked_sub(count.into()) {
                Some(remaining) => index = remaining,
                None => return self.in_column(column).nth(index),
            }
        }
        None
    }

    /// Each move, in order.
    pub fn iter(&self) -> impl Iterator<Item = Move> + use<> {
        let moves = *self;
        set_bits((self.sideways | self.downward).columns())
            .flat_map(move |column| moves.in_column(column as usize))
    }

    #[inline]
    fn in_column(&self, column: usize) -> impl Iterator<Item = Move> + use<> {
        // The low 16 bits are the sideways moves, and the high 16 bits are the downward moves. Row 0 is bit 15 of
        // each half.
        let both = u32::from(self.sideways.lanes()[column]) | u32::from(self.downward.lanes()[column]) << 16;
        set_bits(both).map(move |bit| Move {
            first: Place::new(15 - bit as u8 % 16, column as u8),
            is_vertical: bit >= 16,
        })
    }
}
