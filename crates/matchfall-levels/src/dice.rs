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

#[derive(Clone, Copy)]
pub enum Purpose {
    /// The seed of each game of a playtest.
    Games = 1,
    /// A bot's own chance at each move.
    Bot = 2,
}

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

    /// The numbers for one of many uses of a seed. They have nothing to do with those of a game of that seed.
    #[inline]
    pub fn apart(seed: u64, purpose: Purpose, index: u64) -> Self {
        let mix = |number| SplitMix64::seed_from_u64(number).next_u64();
        Self(SplitMix64::seed_from_u64(mix(mix(mix(seed) ^ purpose as u64).wrapping_add(index))))
    }

    /// A seed that JavaScript and spreadsheets hold exactly, since it has at most 15 digits.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64() >> 15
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

    /// Without some colours, which are one bit each.
    #[inline]
    pub fn without(weights: [u16; Colour::COUNT], colours: u8) -> Self {
        let mut total = 0;
        let ends = std::array::from_fn(|colour| {
            total += if colours >> colour & 1 == 0 { weights[colour] } else { 0 };
            total
        });
        Self { ends, is_even: false }
    }

    #[inline]
    pub fn total(&self) -> usize {
        self.ends[Colour::COUNT - 1].into()
    }
}
