//! Random numbers that are the same on every machine. Changing anything here changes every stored game.
//!
//! Each column has a stream of its own, so two moves far apart give the same board in either order, and a
//! change to one part of a level leaves the tiles that enter elsewhere alone.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::{Colour, MAX_SIDE};

/// SplitMix64 adds this to its state at each draw, so any draw can be reached at once.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub seed: u64,
    /// The seed, mixed, so that near seeds have far streams.
    key: u64,
    /// The tiles that have entered each column.
    pub entered: [u32; MAX_SIDE],
    /// The other times that chance was asked: for a deal, a shuffle, an ingredient or chocolate.
    pub rolls: u32,
}

/// The numbers for one such time.
pub struct Roll(SplitMix64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, key: SplitMix64::seed_from_u64(seed).next_u64(), entered: [0; MAX_SIDE], rolls: 0 }
    }

    #[inline]
    fn draw(&self, stream: usize, index: u32) -> Roll {
        let place = (stream as u64) << 32 | u64::from(index);
        Roll(SplitMix64::seed_from_u64(self.key.wrapping_add(place.wrapping_mul(STRIDE))))
    }

    /// The next tile of a column.
    #[inline]
    pub fn tile(&mut self, column: usize, bag: &Bag) -> Colour {
        let index = self.entered[column];
        self.entered[column] = index.wrapping_add(1);
        self.draw(column, index).colour(bag)
    }

    pub fn roll(&mut self) -> Roll {
        self.rolls = self.rolls.wrapping_add(1);
        Roll(SplitMix64::seed_from_u64(self.draw(MAX_SIDE, self.rolls).0.next_u64()))
    }
}

impl Roll {
    pub fn new(seed: u64) -> Self {
        Dice::new(seed).roll()
    }

    /// From 0 up to `end`, which is small.
    #[inline]
    pub fn below(&mut self, end: usize) -> usize {
        (((self.0.next_u64() >> 32) * end as u64) >> 32) as usize
    }

    #[inline]
    pub fn colour(&mut self, bag: &Bag) -> Colour {
        let pick = self.below(bag.total()) as u16;
        Colour(if bag.is_even { pick as u8 } else { bag.ends.iter().map(|&end| u8::from(end <= pick)).sum() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag {
    /// The weights of the colours, each summed with those before it.
    ends: [u16; Colour::COUNT],
    /// Whether it holds one each of the first few colours, so that a pick is its own colour.
    is_even: bool,
}

impl Bag {
    pub fn new(weights: [u16; Colour::COUNT]) -> Self {
        let mut ends = weights;
        (1..ends.len()).for_each(|colour| ends[colour] += ends[colour - 1]);
        Self { ends, is_even: weights[0] == 1 && weights.is_sorted_by(|a, b| a >= b) }
    }

    #[inline]
    pub fn total(&self) -> usize {
        self.ends[Colour::COUNT - 1].into()
    }
}
