//! A set of cells, as one bit each.
//!
//! A column is a 16-bit lane of a vector, with row 0 in its top bit. So a step up or down is one shift of every
//! lane, a carry runs up a column and stops at its end, and any board up to 16 by 16 takes the same time.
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

use crate::{MAX_SIDE, Place};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u16x16);

/// For each column, all the columns from it on.
static COLUMNS_FROM: [u16x16; MAX_SIDE + 1] = {
    let mut sets = [u16x16::new([0; MAX_SIDE]); MAX_SIDE + 1];
    let (mut lanes, mut column) = ([0; MAX_SIDE], MAX_SIDE);
    while column > 0 {
        column -= 1;
        lanes[column] = u16::MAX;
        sets[column] = u16x16::new(lanes);
    }
    sets
};

impl Cells {
    pub const NONE: Self = Self(u16x16::new([0; MAX_SIDE]));

    #[inline(always)]
    pub fn from_lanes(lanes: [u16; MAX_SIDE]) -> Self {
        Self(u16x16::new(lanes))
    }

    #[inline(always)]
    pub fn lanes(self) -> [u16; MAX_SIDE] {
        self.0.to_array()
    }

    #[inline(always)]
    pub fn of(place: Place) -> Self {
        Self::around(place, 0, 0)
    }

    /// The cells up to some rows and some columns away from a place.
    #[inline(always)]
    pub fn around(Place { row, column }: Place, rows: u8, columns: u8) -> Self {
        let rows_from = |row: u8| (0xffff_u32 >> row.min(16)) as u16;
        let columns_from = |column: u8| COLUMNS_FROM[usize::from(column).min(MAX_SIDE)];
        let lane = rows_from(row.saturating_sub(rows)) ^ rows_from(row.saturating_add(rows + 1));
        let lanes =
            columns_from(column.saturating_sub(columns)) ^ columns_from(column.saturating_add(columns + 1));
        Self(u16x16::splat(lane) & lanes)
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    pub fn has(self, place: Place) -> bool {
        (self & Self::of(place)).any()
    }

    /// The cells whose neighbour, so far to the right and so far up, is in the set.
    #[inline(always)]
    pub fn at<const RIGHT: isize, const UP: i32>(self) -> Self {
        let lanes = self.lanes();
        let lane = |column: usize| lanes.get(column.wrapping_add_signed(RIGHT)).copied().unwrap_or(0);
        let moved = if RIGHT == 0 { self.0 } else { u16x16::new(std::array::from_fn(lane)) };
        Self(if UP < 0 { moved << -UP } else { moved >> UP })
    }

    #[inline(always)]
    pub fn raised(self, rows: u32) -> Self {
        Self(self.0 << rows)
    }

    #[inline(always)]
    pub fn lowered(self, rows: u32) -> Self {
        Self(self.0 >> rows)
    }

    /// The cells that share a side with one in the set.
    #[inline(always)]
    pub fn beside(self) -> Self {
        self.at::<1, 0>() | self.at::<-1, 0>() | self.at::<0, 1>() | self.at::<0, -1>()
    }

    /// The set, and all that is below it.
    #[inline(always)]
    pub fn and_below(self) -> Self {
        [1, 2, 4, 8].into_iter().fold(self, |cells, rows| cells | cells.lowered(rows))
    }

    /// The lowest cell of each column.
    #[inline(always)]
    pub fn lowest(self) -> Self {
        Self(self.0 & (Self::NONE.0 - self.0))
    }

    /// The highest cell of each column.
    #[inline(always)]
    pub fn highest(self) -> Self {
        self - self.and_below().lowered(1)
    }

    /// The unbroken stacks of the set that start at some of its cells. Adding a stack's lowest bit carries
    /// through it, and so flips every bit of it.
    #[inline(always)]
    pub fn stacks_from(self, starts: Self) -> Self {
        self - Self(self.0 + starts.0)
    }

    /// The part of the set in those columns whose number has a bit.
    #[inline(always)]
    pub fn in_columns_with(self, numbers: [u16; MAX_SIDE], bit: u32) -> Self {
        self & Self(Self::NONE.0 - (u16x16::new(numbers) >> bit & u16x16::splat(1)))
    }

    /// The number of cells in each column.
    #[inline(always)]
    pub fn counts(self) -> u16x16 {
        let mask = u16x16::splat;
        let twos = self.0 - (self.0 >> 1 & mask(0x5555));
        let fours = (twos & mask(0x3333)) + (twos >> 2 & mask(0x3333));
        let bytes = (fours + (fours >> 4)) & mask(0x0f0f);
        (bytes * mask(0x0101)) >> 8
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.counts().reduce_add().into()
    }

    /// The lower eight rows of each column.
    #[inline(always)]
    pub fn low_bytes(self) -> u8x16 {
        u8x16::from(self.lanes().map(|lane| lane as u8))
    }

    /// The columns that have any cell, as bits.
    #[inline(always)]
    pub fn columns(self) -> u32 {
        self.0.simd_eq(Self::NONE.0).to_bitmask() ^ 0xffff
    }

    /// In the order of the rules: by column from the left, and each from the bottom up.
    #[inline(always)]
    pub fn places(self) -> Places {
        Places { lanes: self.lanes(), columns: self.columns() }
    }

    #[inline(always)]
    pub fn first(self) -> Option<Place> {
        self.places().next()
    }

    pub fn list(self) -> Vec<Place> {
        self.places().collect()
    }
}

/// The places of a word's ones, from the lowest up.
#[inline(always)]
pub fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

pub struct Places {
    lanes: [u16; MAX_SIDE],
    columns: u32,
}

impl Iterator for Places {
    type Item = Place;

    #[inline(always)]
    fn next(&mut self) -> Option<Place> {
        let column = self.columns.trailing_zeros() as usize;
        let lane = self.lanes.get_mut(column)?;
        let row = 15 - lane.trailing_zeros() as u8;
        *lane &= *lane - 1;
        self.columns &= self.columns - u32::from(*lane == 0);
        Some(Place::new(row, column as u8))
    }
}

impl FromIterator<Place> for Cells {
    fn from_iter<Each: IntoIterator<Item = Place>>(places: Each) -> Self {
        places.into_iter().fold(Self::NONE, |cells, place| cells | Self::of(place))
    }
}

macro_rules! operator {
    ($trait:ident $method:ident $assigning:ident $assign:ident: |$a:ident, $b:ident| $result:expr) => {
        impl $trait for Cells {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl $assigning for Cells {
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
