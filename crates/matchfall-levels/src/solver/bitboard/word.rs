//! The unsigned integers that serve as bitboards.

use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

pub trait Word:
    'static
    + Copy
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + From<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;
    const NONE: Self;

    fn count(self) -> usize;
    fn first(self) -> u32;
    fn plus(self, other: Self) -> Self;

    #[inline(always)]
    fn bit(index: u32) -> Self {
        Self::from(1) << index
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// The word if `is_kept`, and otherwise no bits.
    #[inline(always)]
    fn kept_if(self, is_kept: bool) -> Self {
        if is_kept { self } else { Self::NONE }
    }

    /// The indexes of the bits that are 1, from the lowest up.
    #[inline(always)]
    fn ones(mut self) -> impl Iterator<Item = u32> + Clone {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.first())?;
            self &= self.plus(!Self::NONE);
            Some(index)
        })
    }
}

macro_rules! word {
    ($type:ty) => {
        impl Word for $type {
            const BITS: u32 = <$type>::BITS;
            const NONE: Self = 0;

            #[inline(always)]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    };
}

word!(u64);
word!(u128);
