//! What a ball of each colour costs, and what the hand is worth.
//!
//! At any prices, a solution spends no more than the hand is worth, less the balls that it leaves there. So
//! any prices turn the cheapest plan into a bound on moves, and high ones for scarce colours make it tight.

use super::items::Member;
use crate::chain::MAX_COLOURS;
use crate::chain::position::{Colour, Position, RUN};

/// Signed, because SSE2 has no minimum of unsigned lanes. Sums stop at `ENDLESS`.
pub type Cost = i16;

/// The price of a colour that the hand lacks.
pub const ENDLESS: Cost = Cost::MAX;

/// No allowance is larger, so that each is short of endless.
pub const MAX_WORTH: usize = 30_000;

#[derive(Clone, PartialEq)]
pub struct Prices {
    by_colour: [Cost; MAX_COLOURS],
    /// The balls of each colour in the hand, up to as many as a group could take.
    held: [u8; MAX_COLOURS],
    /// The lowest price.
    base: Cost,
    /// What the whole hand is worth above that price.
    surplus: Cost,
}

impl Prices {
    /// One for every ball, so that a cost is a number of moves.
    pub fn flat(position: &Position) -> Self {
        Self::new(position, |_| 1)
    }

    /// In about the given ratios, and as fine as `max_moves` balls of this hand leave room for.
    pub fn scaled(position: &Position, ratios: &[f64], max_moves: usize) -> Self {
        let base =
            position.colours_in_hand().map(|colour| ratios[usize::from(colour)]).fold(f64::MAX, f64::min);
        let surplus: f64 =
            ratios.iter().zip(&position.hand).map(|(ratio, &count)| (ratio - base) * f64::from(count)).sum();
        // Rounding the base down could add one to the surplus for each ball of a dearer colour.
        let dearer = ratios.iter().zip(&position.hand).filter(|&(&ratio, _)| ratio > base);
        let room = MAX_WORTH.saturating_sub(dearer.map(|(_, &count)| usize::from(count)).sum());
        let scale = room as f64 / (surplus + base * max_moves as f64);
        Self::new(position, |colour| (ratios[colour] * scale) as Cost)
    }

    pub fn new(position: &Position, price: impl Fn(usize) -> Cost) -> Self {
        let (mut by_colour, mut held) = ([ENDLESS; MAX_COLOURS], [0; MAX_COLOURS]);
        let in_hand = || position.colours_in_hand().map(usize::from);
        for colour in in_hand() {
            (by_colour[colour], held[colour]) = (price(colour), position.hand[colour].min(RUN as u16) as u8);
        }
        let base = in_hand().map(|colour| by_colour[colour]).min().unwrap_or(1);
        let surplus: i64 = in_hand()
            .map(|colour| i64::from(by_colour[colour] - base) * i64::from(position.hand[colour]))
            .sum();
        Self { by_colour, held, base, surplus: surplus.try_into().unwrap_or(ENDLESS) }
    }

    #[inline(always)]
    pub fn of(&self, colour: Colour) -> Cost {
        self.by_colour[usize::from(colour)]
    }

    /// What a member costs by itself: a ball for a slot, and nothing for a ball of the board.
    #[inline(always)]
    pub fn own(&self, member: Member) -> Cost {
        self.of(member.colour) * Cost::from(member.from_hand)
    }

    /// What it costs to complete a group with some balls after a member. It is endless if the hand lacks them.
    #[inline(always)]
    pub fn padding(&self, member: Member, balls: u8) -> Cost {
        let is_held = balls + u8::from(member.from_hand) <= self.held[usize::from(member.colour)];
        if is_held { self.of(member.colour).saturating_mul(balls.into()) } else { ENDLESS }
    }

    /// Whether a colour of the hand costs more than another.
    pub fn is_dear(&self, colour: Colour) -> bool {
        self.of(colour) > self.base
    }

    /// The most that a solution of this many moves can spend.
    pub fn allowance(&self, moves: usize) -> Cost {
        (self.surplus as usize + self.base as usize * moves).try_into().unwrap_or(ENDLESS)
    }

    /// The moves whose allowance would just cover a cost, as a fraction. Rounding it up is exact, since both
    /// sides of the division are small whole numbers.
    pub fn moves_to_pay(&self, cost: Cost) -> f64 {
        match (cost - self.surplus, self.base) {
            (..=0, _) => 0.0,
            (owed, base) if base > 0 && cost < ENDLESS => f64::from(owed) / f64::from(base),
            _ => f64::INFINITY,
        }
    }
}
