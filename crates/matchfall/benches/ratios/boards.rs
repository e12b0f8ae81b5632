//! Generates random Zuma boards, in the same way as the stored boards in `zuma-ladder.jsonl`.

use matchfall::chain::Puzzle;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const LETTERS: &[u8] = b"RYBGWACDEFHIJKLMNOPQSTUVXZ";

pub struct Board {
    pub balls: String,
    /// `None` for an unlimited hand.
    pub hand: Option<String>,
}

#[derive(Clone, Copy)]
pub enum HandKind {
    /// This many balls of any colours.
    Random(usize),
    Unlimited,
    /// A hand that is barely enough: the balls that the best solution with an unlimited hand spends, with every
    /// eighth ball replaced by a random ball, plus one more random ball.
    Tight,
}

impl Board {
    pub fn puzzle(&self) -> Puzzle {
        self.hand
            .as_ref()
            .map_or_else(|| Puzzle::unlimited(&self.balls), |hand| Puzzle::new(&self.balls, hand))
            .unwrap()
    }
}

/// Generates `count` boards of `length` balls. Each board takes its number of colours at random from `colours`.
/// Each run is a pair with a probability of 30%, 50% or 70%, which is chosen per board.
pub fn random_boards(count: usize, length: usize, colours: &[usize], hand: HandKind) -> Vec<Board> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(length as u64);
    let mut random_below = |end: usize| rng.next_u32() as usize % end;
    let random_board = |_| {
        let colours = colours[random_below(colours.len())];
        let pair_percent = [30, 50, 70][random_below(3)];
        let mut balls = String::new();
        let mut colour = random_below(colours);
        while balls.len() < length {
            colour = (colour + 1 + random_below(colours - 1)) % colours;
            balls.extend(std::iter::repeat_n(
                char::from(LETTERS[colour]),
                1 + usize::from(random_below(100) < pair_percent),
            ));
        }
        balls.truncate(length);
        let mut random_ball = || char::from(LETTERS[random_below(colours)]);
        let hand = match hand {
            HandKind::Random(size) => Some((0..size).map(|_| random_ball()).collect()),
            HandKind::Unlimited => None,
            HandKind::Tight => {
                let best = Puzzle::unlimited(&balls).unwrap().solve();
                let kept = best.moves().iter().enumerate().filter(|(index, _)| index % 8 != 7);
                let kept: String = kept.map(|(_, step)| step.ball.as_str()).collect();
                Some((kept.len()..=best.moves().len()).map(|_| random_ball()).chain(kept.chars()).collect())
            }
        };
        Board { balls, hand }
    };
    (0..count).map(random_board).collect()
}
