//! Random numbers that are the same on every platform.

use std::ops::RangeInclusive;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + (self.0.next_u64() % (range.end() - range.start() + 1) as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() - 1)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.within(0..=last)));
    }

    pub fn grid<T>(&mut self, rows: usize, columns: usize, cell: impl Fn(&mut Self) -> T) -> Vec<Vec<T>> {
        (0..rows).map(|_| (0..columns).map(|_| cell(self)).collect()).collect()
    }
}
