//! A set of cells, stored as one bit per cell.
//!
//! Each column is a 16-bit lane of a SIMD vector, with row 0 in the highest bit. So one shift moves every column up or
//! down, the carry of an addition runs up a column and stops at its top, and every board up to 16 by 16 takes the
//! same time.
//!
//! ```text
//!            lane 0  1  2 .. 15
//!   bit 15        .  .  .     .    row 0
//!   bit 14        .  .  .     .    row 1
//!   ..
//!   bit 0         .  .  .     .    row 15
//! ```

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use wide::{u8x16, u16x16};

use crate::model::board::Board;
use crate::model::name::Name;
use crate::model::place::{MAX_SIDE, Place};
use crate::rng::Stream;

/// A set of cells. `&`, `|`, `^` and `-` give the intersection, union, symmetric difference and difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(u16x16);

/// A distance for [`CellSet::around`] that reaches across any board.
pub const WHOLE_BOARD: u8 = MAX_SIDE as u8;

/// Entry `n` has every cell in column `n` and in the columns to its right.
static COLUMNS_FROM: [u16x16; MAX_SIDE + 1] = {
    let mut sets = [u16x16::new([0; MAX_SIDE]); MAX_SIDE + 1];
    let mut lanes = [0; MAX_SIDE];
    let mut column = MAX_SIDE;
    while column > 0 {
        column -= 1;
        lanes[column] = u16::MAX;
        sets[column] = u16x16::new(lanes);
    }
    sets
};

impl CellSet {
    pub const NONE: Self = Self(u16x16::new([0; MAX_SIDE]));
    pub const ALL: Self = Self(u16x16::new([u16::MAX; MAX_SIDE]));

    #[inline(always)]
    pub fn from_lanes(lanes: [u16; MAX_SIDE]) -> Self {
        Self(u16x16::new(lanes))
    }

    #[inline(always)]
    pub fn lanes(self) -> [u16; MAX_SIDE] {
        self.0.to_array()
    }

    /// The cells of a board whose sign in a layer passes a test.
    #[inline(always)]
    pub fn where_sign(board: &Board, layer: Name, test: impl Fn(u8) -> bool) -> Self {
        let mut lanes = [0; MAX_SIDE];
        for (row, signs) in board.signs(layer).iter().enumerate().take(board.rows()) {
            for (lane, &sign) in lanes.iter_mut().zip(signs) {
                *lane |= u16::from(test(sign)) << (15 - row);
            }
        }
        Self::from_lanes(lanes) - Self(COLUMNS_FROM[board.columns()])
    }

    /// The set that contains only this place.
    #[inline(always)]
    pub fn of(place: Place) -> Self {
        Self::around(place, 0, 0)
    }

    /// The rectangle of cells that are at most `rows` rows and `columns` columns away from a place.
    #[inline(always)]
    pub fn around(Place { row, column }: Place, rows: u8, columns: u8) -> Self {
        // A range is the difference (XOR) of two sets: everything from its start, and everything from its end.
        let rows_from = |row: u8| (0xffff_u32 >> row.min(16)) as u16;
        let columns_from = |column: u8| COLUMNS_FROM[usize::from(column).min(MAX_SIDE)];
        let lane = rows_from(row.saturating_sub(rows)) ^ rows_from(row.saturating_add(rows + 1));
        let lanes =
            columns_from(column.saturating_sub(columns)) ^ columns_from(column.saturating_add(columns + 1));
        Self(u16x16::splat(lane) & lanes)
    }

    /// Whether the set contains any cell.
    #[inline(always)]
    pub fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    pub fn contains(self, place: Place) -> bool {
        (self & Self::of(place)).any()
    }

    /// Shifts the set: each cell takes its value from the cell `RIGHT` columns to its right and `UP` rows above it.
    /// So `shifted_from::<1, 0>()` gives the cells whose right neighbour is in the set.
    #[inline(always)]
    pub fn shifted_from<const RIGHT: isize, const UP: i32>(self) -> Self {
        let lanes = self.lanes();
        let lane = |column: usize| lanes.get(column.wrapping_add_signed(RIGHT)).copied().unwrap_or(0);
        let moved = if RIGHT == 0 { self.0 } else { u16x16::new(std::array::from_fn(lane)) };
        Self(if UP < 0 { moved << -UP } else { moved >> UP })
    }

    /// The set, moved up by some rows.
    #[inline(always)]
    pub fn raised(self, rows: u32) -> Self {
        Self(self.0 << rows)
    }

    /// The set, moved down by some rows.
    #[inline(always)]
    pub fn lowered(self, rows: u32) -> Self {
        Self(self.0 >> rows)
    }

    /// The cells that share a side with a cell of the set.
    #[inline(always)]
    pub fn neighbours(self) -> Self {
        self.shifted_from::<1, 0>()
            | self.shifted_from::<-1, 0>()
            | self.shifted_from::<0, 1>()
            | self.shifted_from::<0, -1>()
    }

    /// The cells of the set, and every cell below one of them.
    #[inline(always)]
    pub fn and_below(self) -> Self {
        [1, 2, 4, 8].into_iter().fold(self, |cells, rows| cells | cells.lowered(rows))
    }

    /// The lowest cell of each column.
    #[inline(always)]
    pub fn lowest(self) -> Self {
        // `x & -x` keeps only the lowest set bit.
        Self(self.0 & (Self::NONE.0 - self.0))
    }

    /// The highest cell of each column.
    #[inline(always)]
    pub fn highest(self) -> Self {
        self - self.and_below().lowered(1)
    }

    /// The unbroken vertical stacks of the set whose lowest cells are in `starts`. Adding a stack's lowest bit makes
    /// a carry run through the stack, which clears all its bits.
    #[inline(always)]
    pub fn stacks_from(self, starts: Self) -> Self {
        self - Self(self.0 + starts.0)
    }

    /// Given one number per column, keeps only the columns whose number has this bit set.
    #[inline(always)]
    pub fn in_columns_with(self, numbers: [u16; MAX_SIDE], bit: u32) -> Self {
        // Subtracting from zero turns a 1 into a lane of all ones.
        self & Self(Self::NONE.0 - (u16x16::new(numbers) >> bit & u16x16::splat(1)))
    }

    /// The number of cells in each column.
    #[inline(always)]
    pub fn column_counts(self) -> u16x16 {
        // A parallel bit count: add the bits in groups of two, four and eight, and then add the two bytes.
        let mask = u16x16::splat;
        let twos = self.0 - (self.0 >> 1 & mask(0x5555));
        let fours = (twos & mask(0x3333)) + (twos >> 2 & mask(0x3333));
        let bytes = (fours + (fours >> 4)) & mask(0x0f0f);
        (bytes * mask(0x0101)) >> 8
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.column_counts().reduce_add().into()
    }

    /// The lower eight rows of each column.
    #[inline(always)]
    pub fn low_bytes(self) -> u8x16 {
        u8x16::from(self.lanes().map(|lane| lane as u8))
    }

    /// A mask with one bit for each column that contains a cell of the set.
    #[inline(always)]
    pub fn columns(self) -> u32 {
        self.0.simd_eq(Self::NONE.0).to_bitmask() ^ 0xffff
    }

    /// The places of the set in rule order: column by column from the left, and each column from the bottom up.
    #[inline(always)]
    pub fn places(self) -> PlaceIter {
        PlaceIter { lanes: self.lanes(), columns: self.columns() }
    }

    #[inline(always)]
    pub fn first(self) -> Option<Place> {
        self.places().next()
    }

    pub fn to_vec(self) -> Vec<Place> {
        self.places().collect()
    }

    /// A random one of the cells. The result is empty if the set is.
    pub fn pick(self, stream: &mut Stream) -> Self {
        self.places().nth(stream.below(self.count())).into_iter().collect()
    }
}

/// Moves the content of some cells in each plane, all at the same time. Each path has an old and a new place.
pub fn move_cells(planes: &mut [CellSet], paths: impl Iterator<Item = [Place; 2]> + Clone) {
    let touched: CellSet = paths.clone().flatten().collect();
    for plane in planes.iter_mut().filter(|plane| (**plane & touched).any()) {
        let before = plane.lanes();
        let mut lanes = (*plane - touched).lanes();
        for [from, to] in paths.clone() {
            lanes[usize::from(to.column)] |=
                (before[usize::from(from.column)] << from.row & 0x8000) >> to.row;
        }
        *plane = CellSet::from_lanes(lanes);
    }
}

/// The indexes of the bits that are 1, from the lowest up.
#[inline(always)]
pub fn set_bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

/// An iterator over the places of a [`CellSet`].
#[derive(Clone)]
pub struct PlaceIter {
    lanes: [u16; MAX_SIDE],
    /// A mask of the columns that still have places to visit.
    columns: u32,
}

impl Iterator for PlaceIter {
    type Item = Place;

    #[inline(always)]
    fn next(&mut self) -> Option<Place> {
        let column = self.columns.trailing_zeros() as usize;
        let lane = self.lanes.get_mut(column)?;
        let row = 15 - lane.trailing_zeros() as u8;
        // `x & (x - 1)` clears the lowest set bit. The column's bit is cleared only when its lane is empty.
        *lane &= *lane - 1;
        self.columns &= self.columns - u32::from(*lane == 0);
        Some(Place::new(row, column as u8))
    }
}

impl FromIterator<Place> for CellSet {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        places.into_iter().fold(Self::NONE, |cells, place| cells | Self::of(place))
    }
}

/// Implements a binary operator and its assigning form, such as `&` and `&=`.
macro_rules! operator {
    ($trait:ident $method:ident $assigning:ident $assign:ident: |$a:ident, $b:ident| $result:expr) => {
        impl $trait for CellSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl $assigning for CellSet {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand BitAndAssign bitand_assign: |a, b| a & b);
operator!(BitOr bitor BitOrAssign bitor_assign: |a, b| a | b);
operator!(BitXor bitxor BitXorAssign bitxor_assign: |a, b| a ^ b);
operator!(Sub sub SubAssign sub_assign: |a, b| a & !b);
