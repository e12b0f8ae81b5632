//! The legal moves of a board.

use crate::engine::cell_set::{CellSet, set_bits};
use crate::model::place::{MAX_SIDE, Move, MoveKind, Place};

/// A set of moves. Their order is the same on every machine. The swaps come first: by the column of the upper or left
/// cell, then sideways moves before downward moves, then from the bottom up. The taps follow, by column and then from
/// the bottom up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    /// The cells that can swap with their right neighbour.
    sideways: CellSet,
    /// The cells that can swap with the neighbour below.
    downward: CellSet,
    taps: CellSet,
}

impl Moves {
    #[inline(always)]
    pub(crate) fn swaps(sideways: CellSet, downward: CellSet) -> Self {
        Self { sideways, downward, taps: CellSet::NONE }
    }

    #[inline(always)]
    pub(crate) fn taps(taps: CellSet) -> Self {
        Self { taps, ..Self::default() }
    }

    /// The swaps of a cell of one set with a cell of the other.
    #[inline(always)]
    pub(crate) fn between(one: CellSet, other: CellSet) -> Self {
        Self::swaps(
            one & other.shifted_from::<1, 0>() | other & one.shifted_from::<1, 0>(),
            one & other.shifted_from::<0, -1>() | other & one.shifted_from::<0, -1>(),
        )
    }

    /// The sideways swaps of a cell of one set with a cell of the other.
    #[inline(always)]
    pub(crate) fn sideways(one: CellSet, other: CellSet) -> Self {
        Self::swaps(Self::between(one, other).sideways, CellSet::NONE)
    }

    #[inline(always)]
    pub(crate) fn union(self, other: Self) -> Self {
        let taps = self.taps | other.taps;
        Self { sideways: self.sideways | other.sideways, downward: self.downward | other.downward, taps }
    }

    /// The moves whose cells are all in a set.
    #[inline(always)]
    pub(crate) fn within(self, cells: CellSet) -> Self {
        Self {
            sideways: self.sideways & cells & cells.shifted_from::<1, 0>(),
            downward: self.downward & cells & cells.shifted_from::<0, -1>(),
            taps: self.taps & cells,
        }
    }

    /// The left cells of the sideways moves, the upper cells of the downward moves, and the cells of the taps.
    #[inline]
    pub(crate) fn cells(&self) -> [CellSet; 3] {
        [self.sideways, self.downward, self.taps]
    }

    /// The number of moves.
    #[inline]
    pub fn len(&self) -> usize {
        let swaps: usize =
            (self.sideways.column_counts() + self.downward.column_counts()).reduce_add().into();
        if self.taps.any() { swaps + self.taps.count() } else { swaps }
    }

    /// Whether the set has no moves.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !(self.sideways | self.downward | self.taps).any()
    }

    /// Whether the set contains a move.
    #[inline]
    pub fn contains(&self, step: Move) -> bool {
        [&self.sideways, &self.downward, &self.taps][step.kind as usize].contains(step.first)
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
        self.taps.places().nth(index).map(Move::tap)
    }

    /// Each move, in order.
    pub fn iter(&self) -> impl Iterator<Item = Move> + use<> {
        let moves = *self;
        set_bits((self.sideways | self.downward).columns())
            .flat_map(move |column| moves.in_column(column as usize))
            .chain(self.taps.places().map(Move::tap))
    }

    /// Each move, by row and then by column, which is the order of [`Move`] itself.
    pub fn sorted(&self) -> impl Iterator<Item = Move> + use<> {
        // Each row gets four bits for each column, of which the lowest three are the kinds of move.
        let mut rows = [0_u64; MAX_SIDE];
        let mut used_rows = 0_u32;
        for (kind, cells) in self.cells().into_iter().enumerate() {
            for Place { row, column } in cells.places() {
                rows[usize::from(row)] |= 1 << (4 * usize::from(column) + kind);
                used_rows |= 1 << row;
            }
        }
        std::iter::from_fn(move || {
            let row = used_rows.trailing_zeros() as usize;
            let bits = rows.get_mut(row)?;
            let bit = bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            used_rows &= !(u32::from(*bits == 0) << row);
            let kind = [MoveKind::Sideways, MoveKind::Downward, MoveKind::Tap][bit % 4];
            Some(Move { first: Place::new(row as u8, (bit / 4) as u8), kind })
        })
    }

    #[inline]
    fn in_column(&self, column: usize) -> impl Iterator<Item = Move> + use<> {
        // The low 16 bits are the sideways moves, and the high 16 bits are the downward moves. Row 0 is bit 15 of
        // each half.
        let both = u32::from(self.sideways.lanes()[column]) | u32::from(self.downward.lanes()[column]) << 16;
        set_bits(both).map(move |bit| Move {
            first: Place::new(15 - bit as u8 % 16, column as u8),
            kind: if bit >= 16 { MoveKind::Downward } else { MoveKind::Sideways },
        })
    }
}
