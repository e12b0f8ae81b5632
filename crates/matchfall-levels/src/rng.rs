//! Random numbers that are the same on every machine. Changing anything here changes every stored game.
//!
//! Each column has its own stream. So two moves that are far apart give the same board in either order, and a
//! change to one part of a level does not change the tiles that enter elsewhere.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::model::colour::Colour;
use crate::model::place::MAX_SIDE;

/// SplitMix64 adds this to its state at each draw, so a multiplication can jump straight to any draw.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// All the random state of a game: a seed, and how far each of its streams has advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRng {
    pub seed: u64,
    /// A hash of the seed, so that similar seeds give unrelated streams.
    mixed_seed: u64,
    /// The number of tiles that have entered each column.
    pub tiles_entered: [u32; MAX_SIDE],
    /// The number of streams that were used for anything else: a deal, a shuffle, or a choice of a cell or a thing.
    pub streams_used: u32,
}

/// A stream of random numbers.
pub struct Stream(SplitMix64);

/// A use of a seed outside a game. Each use gets streams of its own.
#[derive(Clone, Copy)]
pub enum StreamPurpose {
    /// The seed of each game of a playtest.
    Games = 1,
    /// A bot's random choices at each move.
    Bot = 2,
    /// The level of each episode of an environment.
    Levels = 3,
    /// The seed of each rollout of an agent's search.
    Rollouts = 4,
}

impl GameRng {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            mixed_seed: SplitMix64::seed_from_u64(seed).next_u64(),
            tiles_entered: [0; MAX_SIDE],
            streams_used: 0,
        }
    }

    /// Jumps to draw number `index` of a sequence. Each column has one sequence, and sequence `MAX_SIDE` is for
    /// everything else.
    #[inline]
    fn stream_at(&self, sequence: usize, index: u32) -> Stream {
        let position = (sequence as u64) << 32 | u64::from(index);
        Stream(SplitMix64::seed_from_u64(self.mixed_seed.wrapping_add(position.wrapping_mul(STRIDE))))
    }

    /// The colour of the next tile that enters a column.
    #[inline]
    pub fn next_tile(&mut self, column: usize, weights: &ColourWeights) -> Colour {
        self.next_in_column(column).pick_colour(weights)
    }

    /// The stream from which the next piece that enters a column draws one number.
    #[inline]
    pub fn next_in_column(&mut self, column: usize) -> Stream {
        let index = self.tiles_entered[column];
        self.tiles_entered[column] = index.wrapping_add(1);
        self.stream_at(column, index)
    }

    /// A new stream for one deal, one shuffle, or one choice of a cell.
    pub fn next_stream(&mut self) -> Stream {
        self.streams_used = self.streams_used.wrapping_add(1);
        Stream(SplitMix64::seed_from_u64(self.stream_at(MAX_SIDE, self.streams_used).0.next_u64()))
    }
}

impl Stream {
    pub fn new(seed: u64) -> Self {
        GameRng::new(seed).next_stream()
    }

    /// Stream number `index` for one purpose. It is unrelated to the streams of a game that has the same seed.
    #[inline]
    pub fn for_purpose(seed: u64, purpose: StreamPurpose, index: u64) -> Self {
        let mix = |number| SplitMix64::seed_from_u64(number).next_u64();
        Self(SplitMix64::seed_from_u64(mix(mix(mix(seed) ^ purpose as u64).wrapping_add(index))))
    }

    /// A random seed. It has at most 15 digits, so JavaScript and spreadsheets can store it exactly.
    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64() >> 15
    }

    /// A number in `0..end`. `end` must be much smaller than 2³², or the numbers are not equally likely.
    #[inline]
    pub fn below(&mut self, end: usize) -> usize {
        (((self.0.next_u64() >> 32) * end as u64) >> 32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// A random colour, chosen by weight.
    #[inline]
    pub fn pick_colour<const COLOURS: usize>(&mut self, weights: &ColourWeights<COLOURS>) -> Colour {
        let drawn = self.below(weights.total()) as u16;
        Colour(if weights.is_uniform {
            drawn as u8
        } else {
            weights.cumulative.iter().map(|&sum| u8::from(sum <= drawn)).sum()
        })
    }
}

/// The weights of the colours, prepared for drawing random colours quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourWeights<const COLOURS: usize = { Colour::COUNT }> {
    /// For each colour, the sum of its weight and the weights of all earlier colours.
    cumulative: [u16; COLOURS],
    /// Whether the first few colours have weight 1 and the rest 0. Then a drawn number is the index of its colour.
    is_uniform: bool,
}

impl<const COLOURS: usize> ColourWeights<COLOURS> {
    pub fn new(weights: [u16; COLOURS]) -> Self {
        let mut cumulative = weights;
        for colour in 1..cumulative.len() {
            cumulative[colour] += cumulative[colour - 1];
        }
        Self { cumulative, is_uniform: weights[0] == 1 && weights.is_sorted_by(|a, b| a >= b) }
    }

    /// The weights with some colours left out. `excluded` has one bit per colour.
    #[inline]
    pub fn without(weights: [u16; COLOURS], excluded: u16) -> Self {
        let mut total = 0;
        let cumulative = std::array::from_fn(|colour| {
            total += if excluded >> colour & 1 == 0 { weights[colour] } else { 0 };
            total
        });
        Self { cumulative, is_uniform: false }
    }

    #[inline]
    pub fn total(&self) -> usize {
        self.cumulative[COLOURS - 1].into()
    }
}
