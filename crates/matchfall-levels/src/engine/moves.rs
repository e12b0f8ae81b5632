//! The legal moves of a board.

use super::cells::{Cells, bits};
use super::planes::Planes;
use crate::{Move, Place, Swaps};

/// A set of moves. Their order is the same on every machine: by the column of the upper or left cell, then
/// sideways before downward, then from the bottom up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    /// The cells that swap with the one to their right.
    sideways: Cells,
    /// Those that swap with the one below.
    downward: Cells,
}

impl Moves {
    #[inline(always)]
    pub(crate) fn find(planes: &Planes, floor: Cells, swaps: Swaps) -> Self {
        let free = planes.all_pieces() - planes.locks;
        if swaps == Swaps::Sideways {
            let open = floor - planes.fixed();
            return Self {
                sideways: open & open.at::<1, 0>() & (free | free.at::<1, 0>()),
                downward: Cells::NONE,
            };
        }
        // A name says where the other tile of the colour is: `r2u1` is two to the right and one up. Each
        // likeness is also seen from its other end.
        let (r2, r3, u2, u3) =
            (planes.alike::<2, 0>(), planes.alike::<3, 0>(), planes.alike::<0, 2>(), planes.alike::<0, 3>());
        let (r1u1, r1u2, r2u1) = (planes.alike::<1, 1>(), planes.alike::<1, 2>(), planes.alike::<2, 1>());
        let (r1d1, r1d2, r2d1) = (planes.alike::<1, -1>(), planes.alike::<1, -2>(), planes.alike::<2, -1>());
        let (l1d1, l1d2, l2d1) = (r1u1.at::<-1, -1>(), r1u2.at::<-1, -2>(), r2u1.at::<-2, -1>());
        let (l1u1, l1u2, l2u1) = (r1d1.at::<-1, 1>(), r1d2.at::<-1, 2>(), r2d1.at::<-2, 1>());
        let right = r2 & r3 | r1u1 & (r1u2 | r1d1) | r1d1 & r1d2;
        let left = r2.at::<-2, 0>() & r3.at::<-3, 0>() | l1u1 & (l1u2 | l1d1) | l1d1 & l1d2;
        let up = u2 & u3 | r1u1 & (r2u1 | l1u1) | l1u1 & l2u1;
        let down = u2.at::<0, -2>() & u3.at::<0, -3>() | r1d1 & (r2d1 | l1d1) | l1d1 & l2d1;

        let (specials, bombs, tiles) = (planes.specials(), planes.bombs(), planes.tiles());
        let blasts =
            |next: fn(Cells) -> Cells| specials & next(specials) | bombs & next(tiles) | tiles & next(bombs);
        Self {
            sideways: (right | left.at::<1, 0>() | blasts(Cells::at::<1, 0>)) & free & free.at::<1, 0>(),
            downward: (down | up.at::<0, -1>() | blasts(Cells::at::<0, -1>)) & free & free.at::<0, -1>(),
        }
    }

    /// The upper or left cells of the sideways moves, and of the downward ones.
    #[inline]
    pub(crate) fn cells(&self) -> [Cells; 2] {
        [self.sideways, self.downward]
    }

    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        (self.sideways.counts() + self.downward.counts()).reduce_add().into()
    }

    /// Whether there is none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !(self.sideways | self.downward).any()
    }

    /// Whether a move is one of them.
    #[inline]
    pub fn contains(&self, step: Move) -> bool {
        if step.is_vertical { self.downward } else { self.sideways }.has(step.first)
    }

    /// The move at an index, without going through those before it.
    #[inline]
    pub fn get(&self, mut index: usize) -> Option<Move> {
        let counts = (self.sideways.counts() + self.downward.counts()).to_array();
        for (column, count) in counts.into_iter().enumerate() {
            match index.checked_sub(count.into()) {
                Some(later) => index = later,
                None => return self.in_column(column).nth(index),
            }
        }
        None
    }

    /// Each move, in order.
    pub fn iter(&self) -> impl Iterator<Item = Move> + use<> {
        let moves = *self;
        bits((self.sideways | self.downward).columns())
            .flat_map(move |column| moves.in_column(column as usize))
    }

    #[inline]
    fn in_column(&self, column: usize) -> impl Iterator<Item = Move> + use<> {
        let both = u32::from(self.sideways.lanes()[column]) | u32::from(self.downward.lanes()[column]) << 16;
        bits(both).map(move |bit| Move {
            first: Place::new(15 - bit as u8 % 16, column as u8),
            is_vertical: bit >= 16,
        })
    }
}
