//! What a partial plan spends, stored with one count per SIMD lane so that sums and comparisons are fast.

use std::ops::Add;

use super::cost::Cost;

/// The cost, then the total number of balls, and then the number of balls of each tracked colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SpendVector<const LANES: usize>(pub [Cost; LANES]);

pub const COST_LANE: usize = 0;
pub const BALLS_LANE: usize = 1;
pub const FIRST_COLOUR_LANE: usize = 2;

impl<const LANES: usize> SpendVector<LANES> {
    pub const ZERO: Self = Self([0; LANES]);

    /// Whether every lane is at most the same lane of `other`.
    #[inline(always)]
    pub fn is_within(&self, other: &Self) -> bool {
        // Unlike `all`, this has no early exit, so it compiles to vector instructions.
        self.0.iter().zip(&other.0).fold(true, |fits, (a, b)| fits & (a <= b))
    }
}

impl<const LANES: usize> Add for SpendVector<LANES> {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(a, b)| *a = a.saturating_add(b));
        self
    }
}
