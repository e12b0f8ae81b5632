//! Fresh Zuma boards, drawn as those of the ladder were.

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
pub enum Hand {
    /// This many balls of any colours.
    Random(usize),
    Unlimited,
    /// What the best solution with an unlimited hand spends, with one ball in eight drawn again, and one more.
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

/// Each board takes one of the numbers of `colours`, and makes a run a pair 30, 50 or 70 times in a hundred.
pub fn draw(count: usize, length: usize, colours: &[usize], hand: Hand) -> Vec<Board> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(length as u64);
    let mut below = |end: usize| random.next_u32() as usize % end;
    let board = |_| {
        let (colours, pairs) = (colours[below(colours.len())], [30, 50, 70][below(3)]);
        let (mut balls, mut colour) = (String::new(), below(colours));
        while balls.len() < length {
            colour = (colour + 1 + below(colours - 1)) % colours;
            balls.extend(std::iter::repeat_n(
                char::from(LETTERS[colour]),
                1 + usize::from(below(100) < pairs),
            ));
        }
        balls.truncate(length);
        let mut any = || char::from(LETTERS[below(colours)]);
        let hand = match hand {
            Hand::Random(size) => Some((0..size).map(|_| any()).collect()),
            Hand::Unlimited => None,
            Hand::Tight => {
                let best = Puzzle::unlimited(&balls).unwrap().solve();
                let kept = best.moves().iter().enumerate().filter(|(index, _)| index % 8 != 7);
                let kept: String = kept.map(|(_, step)| step.ball.as_str()).collect();
                Some((kept.len()..=best.moves().len()).map(|_| any()).chain(kept.chars()).collect())
            }
        };
        Board { balls, hand }
    };
    (0..count).map(board).collect()
}
