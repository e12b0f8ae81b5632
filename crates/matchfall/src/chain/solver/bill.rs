//! What a part of a plan spends, one count to a vector lane.

use std::ops::Add;

use super::prices::Cost;

/// The price, the number of balls, and then the balls of each tracked colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bill<const LANES: usize>(pub [Cost; LANES]);

pub const PRICE: usize = 0;
pub const BALLS: usize = 1;
pub const COLOUR_LANES: usize = 2;

impl<const LANES: usize> Bill<LANES> {
    pub const FREE: Self = Self([0; LANES]);

    /// Whether no lane is above the other's.
    #[inline(always)]
    pub fn fits(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(true, |fits, (a, b)| fits & (a <= b))
    }
}

impl<const LANES: usize> Add for Bill<LANES> {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(a, b)| *a = a.saturating_add(b));
        self
    }
}
