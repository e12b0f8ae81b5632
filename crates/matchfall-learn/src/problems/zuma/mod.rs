//! Zuma: clear a row of balls in the fewest moves.

mod cascade;
mod chain;
mod ending;
mod exercise;
pub mod game;
mod inputs;
mod intervals;
mod lesson;
mod rivals;
mod runs;
mod search;

use std::collections::BTreeMap;

use matchfall::chain::Puzzle;
use matchfall::text::{ReadError, ReadOptions};
use serde_json::value::RawValue;

use crate::problem::{Case, to_json};
use crate::random::Random;
use crate::trace::{Cut, Recorder};
use crate::{Algorithm, Answer, Colour, Input, Problem};
use chain::Chain;

pub static PROBLEM: Problem = Problem {
    name: "zuma",
    entry: "findMinStep",
    parameters: &["board", "hand"],
    input_help: "The board and then the hand, such as WWRRBBWW WRBRW",
    brushes: &[],
    lesson: lesson::LESSON,
    exercise: exercise::EXERCISE,
    algorithms: &[search::ALGORITHM, runs::ALGORITHM, intervals::ALGORITHM],
    read,
    random,
};

fn read(text: &str, options: ReadOptions) -> Result<Input, ReadError> {
    let (chain, notes) = Chain::read(text, options)?;
    Ok(Input { case: Box::new(chain), notes })
}

/// Nearly every random board is impossible, so this draws until one takes two or three moves.
fn random(random: &mut Random) -> String {
    loop {
        let colours = &["R", "Y", "B", "G", "W"][..random.within(3..=5)];
        let runs = random.within(4..=6);
        let board: String = (0..runs).map(|_| random.pick(colours).repeat(random.pick(&[1, 2, 2]))).collect();
        let hand: String = (0..random.within(3..=4)).map(|_| random.pick(colours)).collect();
        let is_fit =
            |puzzle: Puzzle| puzzle.opening().is_empty() && matches!(puzzle.solve().min(), Some(2 | 3));
        if Puzzle::new(&board, &hand).is_ok_and(is_fit) {
            return format!("{board} {hand}");
        }
    }
}

impl Case for Chain {
    fn arguments(&self) -> Vec<Box<RawValue>> {
        vec![to_json(&chain::text(&self.board)), to_json(&chain::text(&self.hand))]
    }

    fn solve(&self) -> Option<Answer> {
        self.minimum().map(Answer::new)
    }

    fn trace(&self, algorithm: &Algorithm, recorder: &mut Recorder) -> Result<Answer, Cut> {
        let run = match algorithm.name {
            name if name == runs::ALGORITHM.name => runs::run,
            name if name == intervals::ALGORITHM.name => intervals::run,
            _ => search::run,
        };
        run(self, recorder).map(Answer::new)
    }

    fn colours(&self) -> BTreeMap<String, Colour> {
        self.palette()
    }
}
