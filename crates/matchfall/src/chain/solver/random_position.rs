//! Random positions for the solver's tests.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::RngCore;

use crate::chain::position::Position;

/// A board of single balls and pairs in about equal numbers, with a hand of random colours.
pub fn random_position(
    rng: &mut Xoshiro256PlusPlus,
    balls: usize,
    colours: usize,
    hand_size: usize,
) -> Position {
    let mut board = Vec::new();
    let mut colour = 0;
    while board.len() < balls {
        colour = (colour + 1 + rng.next_u32() as usize % (colours - 1)) % colours;
        board.extend(std::iter::repeat_n(colour as u8, 1 + rng.next_u32() as usize % 2));
    }
    board.truncate(balls);
    let mut hand = vec![0; colours];
    for _ in 0..hand_size {
        hand[rng.next_u32() as usize % colours] += 1;
    }
    Position { board, hand }
}
