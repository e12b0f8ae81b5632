//! A seeded random number generator that gives the same numbers on every platform.

use std::ops::RangeInclusive;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn in_range(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + (self.0.next_u64() % (range.end() - range.start() + 1) as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.in_range(0..=items.len() - 1)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.in_range(0..=last));
        }
    }

    /// Builds a grid row by row, calling `cell` for each value.
    pub fn grid<T>(&mut self, rows: usize, columns: usize, cell: impl Fn(&mut Self) -> T) -> Vec<Vec<T>> {
        (0..rows).map(|_| (0..columns).map(|_| cell(self)).collect()).collect()
    }
}
