//! The price of a ball of each colour, and the allowance that follows from the prices.
//!
//! The *value* of some balls is the sum of their prices. A solution costs the value of the hand minus the value of the
//! balls that it leaves there. So `m` moves cost at most `base * m + surplus`, and any prices turn the cost of the
//! cheapest plan into a lower bound on moves (a Lagrangian relaxation). High prices for scarce colours make the bound
//! tight.

use super::cost::{Cost, INFINITE_COST, MAX_ALLOWANCE};
use super::items::Member;
use crate::chain::limits::MAX_COLOURS;
use crate::chain::position::{ColourIndex, MIN_RUN, Position};

#[derive(Clone, PartialEq)]
pub struct Prices {
    /// The price of each colour. It is infinite for a colour that is not in the hand.
    by_colour: [Cost; MAX_COLOURS],
    /// The number of balls of each colour in the hand, capped at the most that one group can take.
    held: [u8; MAX_COLOURS],
    /// The lowest price of a colour in the hand.
    base: Cost,
    /// The value of the whole hand, minus the base price for each of its balls.
    surplus: Cost,
}

impl Prices {
    /// A price of one for every colour, so that a cost is a number of moves.
    pub fn uniform(position: &Position) -> Self {
        Self::new(position, |_| 1)
    }

    /// Integer prices in about the given ratios. They are scaled up for precision, as far as the allowance for
    /// `max_moves` moves stays within `MAX_ALLOWANCE`.
    pub fn from_ratios(position: &Position, ratios: &[f64], max_moves: usize) -> Self {
        let base =
            position.colours_in_hand().map(|colour| ratios[usize::from(colour)]).fold(f64::MAX, f64::min);
        let surplus: f64 =
            ratios.iter().zip(&position.hand).map(|(ratio, &count)| (ratio - base) * f64::from(count)).sum();
        // Rounding the base price down could add one to the surplus for each ball of a more expensive colour.
        let above_base = ratios.iter().zip(&position.hand).filter(|&(&ratio, _)| ratio > base);
        let available = MAX_ALLOWANCE.saturating_sub(above_base.map(|(_, &count)| usize::from(count)).sum());
        let scale = available as f64 / (surplus + base * max_moves as f64);
        Self::new(position, |colour| (ratios[colour] * scale) as Cost)
    }

    /// Calls `price` with the index of each colour in the hand.
    pub fn new(position: &Position, price: impl Fn(usize) -> Cost) -> Self {
        let mut by_colour = [INFINITE_COST; MAX_COLOURS];
        let mut held = [0; MAX_COLOURS];
        let in_hand = || position.colours_in_hand().map(usize::from);
        for colour in in_hand() {
            by_colour[colour] = price(colour);
            held[colour] = position.hand[colour].min(MIN_RUN as u16) as u8;
        }
        let base = in_hand().map(|colour| by_colour[colour]).min().unwrap_or(1);
        let surplus: i64 = in_hand()
            .map(|colour| i64::from(by_colour[colour] - base) * i64::from(position.hand[colour]))
            .sum();
        Self { by_colour, held, base, surplus: surplus.try_into().unwrap_or(INFINITE_COST) }
    }

    #[inline(always)]
    pub fn price_of(&self, colour: ColourIndex) -> Cost {
        self.by_colour[usize::from(colour)]
    }

    /// The cost of the member alone: the price of one ball for a slot, and nothing for a ball of the board.
    #[inline(always)]
    pub fn member_cost(&self, member: Member) -> Cost {
        self.price_of(member.colour) * Cost::from(member.from_hand)
    }

    /// The cost of completing the group of `member` with `balls` hand balls. It is infinite if the hand has too
    /// few.
    #[inline(always)]
    pub fn padding_cost(&self, member: Member, balls: u8) -> Cost {
        let hand_has_enough = balls + u8::from(member.from_hand) <= self.held[usize::from(member.colour)];
        if hand_has_enough {
            self.price_of(member.colour).saturating_mul(balls.into())
        } else {
            INFINITE_COST
        }
    }

    /// Whether `colour` costs more than the cheapest colour in the hand.
    pub fn is_above_base(&self, colour: ColourIndex) -> bool {
        self.price_of(colour) > self.base
    }

    /// An upper bound on the cost of any solution with this many moves.
    pub fn allowance(&self, moves: usize) -> Cost {
        (self.surplus as usize + self.base as usize * moves).try_into().unwrap_or(INFINITE_COST)
    }

    /// The fractional number of moves whose allowance equals `cost`. Rounding the result up is exact, because both
    /// sides of the division are small integers.
    pub fn moves_to_pay(&self, cost: Cost) -> f64 {
        match (cost - self.surplus, self.base) {
            (..=0, _) => 0.0,
            (remaining, base) if base > 0 && cost < INFINITE_COST => f64::from(remaining) / f64::from(base),
            _ => f64::INFINITY,
        }
    }
}
