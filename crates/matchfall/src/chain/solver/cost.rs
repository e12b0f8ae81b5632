//! Counts of hand balls: in all, and for several sets of colours at once, one to a vector lane.

use std::ops::Add;

use crate::chain::position::{Colour, Position};

/// A set of colours, as bits.
pub type Colours = u64;

/// Lane 0 is the total. Signed lanes, because SSE2 has no minimum of unsigned ones.
#[derive(Clone, Copy, PartialEq)]
pub struct Cost<const LANES: usize>([i16; LANES]);

impl<const LANES: usize> Cost<LANES> {
    pub const FREE: Self = Self([0; LANES]);
    pub const ENDLESS: Self = Self([i16::MAX; LANES]);

    pub fn total(self) -> usize {
        self.0[0] as usize
    }

    pub fn with_total(mut self, total: usize) -> Self {
        self.0[0] = lane(total);
        self
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    /// The lesser in each lane.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, i16::min)
    }

    pub fn minus(self, other: Self) -> Self {
        self.zip(other, i16::saturating_sub)
    }

    /// Whether no lane is above the other's.
    #[inline(always)]
    pub fn fits(self, other: Self) -> bool {
        self.min(other) == self
    }
}

impl<const LANES: usize> Add for Cost<LANES> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, i16::saturating_add)
    }
}

/// A count as a lane holds it, which is always short of endless.
fn lane(count: usize) -> i16 {
    count.min(i16::MAX as usize - 1) as i16
}

/// What a hand ball of each colour costs, and what the hand can pay.
pub struct Prices<const LANES: usize> {
    by_colour: Vec<Cost<LANES>>,
    pub hand: Cost<LANES>,
}

impl<const LANES: usize> Prices<LANES> {
    /// Gives a lane to each `tracked` colour, and the lanes that are left to the smallest sets of them. The
    /// other colours in the hand count only toward the total, which is at most `max_total`.
    pub fn new(position: &Position, tracked: Colours, max_total: usize) -> Self {
        let singles =
            || position.colours_in_hand().map(|colour| 1 << colour).filter(|single| tracked & single != 0);
        let mut sets = [0; LANES];
        sets[0] = Colours::MAX;
        let mut filled = 1;
        for parent in 0..LANES {
            // Each set extends an earlier one by a higher colour. Those of one colour extend nothing.
            let base = if parent == 0 { 0 } else { sets[parent] };
            for single in singles().filter(|&single| single > base).take(LANES - filled) {
                sets[filled] = base | single;
                filled += 1;
            }
            if filled == LANES || filled == parent + 1 {
                break;
            }
        }

        let mut hand = Cost::FREE;
        let price = |(colour, &count): (usize, &u16)| {
            let price = Cost(sets.map(|set| (set >> colour & 1) as i16));
            hand = hand + Cost(price.0.map(|share| share * lane(count.into())));
            if count == 0 { Cost::ENDLESS } else { price }
        };
        let by_colour = position.hand.iter().enumerate().map(price).collect();
        Self { by_colour, hand: hand.with_total(max_total) }
    }

    #[inline(always)]
    pub fn of(&self, colour: Colour) -> Cost<LANES> {
        self.by_colour[usize::from(colour)]
    }
}

impl Prices<1> {
    /// Counts the balls of some colours, as if the hand had no end.
    pub fn counting(position: &Position, counted: Colours) -> Self {
        let by_colour =
            (0..position.hand.len()).map(|colour| Cost([(counted >> colour & 1) as i16])).collect();
        Self { by_colour, hand: Cost([lane(usize::MAX)]) }
    }
}
