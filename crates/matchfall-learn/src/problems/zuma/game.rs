//! A board to play by hand, beside the solver.

use std::collections::BTreeMap;

use matchfall::chain::Puzzle;
use matchfall::text::{ReadError, ReadOptions};
use serde::{Deserialize, Serialize};

use super::chain::{Chain, balls, inserted, judged, solve, text, without};
use crate::Colour;
use crate::trace::{Balls, Role, Span};
use crate::words::count;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Move {
    pub ball: char,
    pub at: usize,
}

pub struct Game {
    chain: Chain,
    puzzle: Puzzle,
    made: usize,
    /// The last move: the ball in its place, and then each run that went.
    frames: Vec<Balls>,
}

#[derive(Serialize)]
pub struct View {
    /// What the last move did. The last frame is the board as it stands.
    frames: Vec<Balls>,
    hand: String,
    colours: BTreeMap<String, Colour>,
    /// The fewest moves from the start: -1 if none will do, and null if the solver ran out of its budget.
    minimum: Option<i64>,
    is_over: bool,
    message: String,
    hint: Option<Move>,
}

impl Game {
    pub fn read(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let (chain, _) = Chain::read(text, options)?;
        Ok(Self { puzzle: chain.puzzle.clone(), chain, made: 0, frames: Vec::new() })
    }

    pub fn play(&mut self, Move { ball, at }: Move) -> Result<(), String> {
        let fault = |why: &dyn std::fmt::Display| format!("move {} cannot be made: {why}", self.made + 1);
        let step = self.chain.engine_move(ball, at).ok_or_else(|| fault(&"the puzzle has no such ball"))?;
        let before = self.chain.spell(&self.puzzle.board());
        let pops = self.puzzle.play(&step).map_err(|error| fault(&error))?;
        let mut board = inserted(&before, at, ball, 1);
        self.frames = vec![balls(&board, [Span::over(Role::New, at..at + 1)])];
        for run in pops.iter().map(|pop| pop.at..pop.at + pop.length) {
            self.frames.push(balls(&board, [Span::over(Role::Going, run.clone())]));
            board = without(&board, run);
        }
        self.made += 1;
        Ok(())
    }

    pub fn view(mut self, with_hint: bool) -> View {
        let hand = self.chain.hand_of(&self.puzzle);
        let is_over = self.puzzle.is_cleared() || hand.is_empty();
        let (message, hint) =
            if with_hint && !is_over { self.hint() } else { (self.standing(hand.len()), None) };
        let gap = hint.map(|hint| Span::over(Role::Next, hint.at..hint.at));
        self.frames.push(balls(&self.chain.spell(&self.puzzle.board()), gap));
        let (colours, minimum) = (self.chain.palette(), self.chain.minimum());
        View { frames: self.frames, hand: text(&hand), colours, minimum, is_over, message, hint }
    }

    fn standing(&self, in_hand: usize) -> String {
        let made = count(self.made, "move");
        match (self.puzzle.is_cleared(), self.chain.solution().min()) {
            (true, _) if self.made == 0 => "The board is already clear.".into(),
            (true, Some(min)) if min == self.made => {
                format!("Cleared in {made}, and no fewer will do. Perfect!")
            }
            (true, Some(min)) => format!("Cleared in {made}. It can be done in {min}: try again."),
            (true, None) => format!("Cleared in {made}."),
            _ if in_hand == 0 && self.chain.solution().is_impossible() => {
                "The hand is empty, and the board is not. No other moves would have cleared it.".into()
            }
            _ if self.chain.solution().is_impossible() => {
                "No moves clear this board. Play it to see why.".into()
            }
            _ if in_hand == 0 => {
                "The hand is empty, and the board is not. Undo a move, or start again.".into()
            }
            _ => "Choose a ball from your hand, and then a gap for it.".into(),
        }
    }

    fn hint(&self) -> (String, Option<Move>) {
        let solution = solve(&self.puzzle);
        let hint =
            solution.moves().first().map(|step| Move { ball: self.chain.letter(&step.ball), at: step.at });
        let message = match (hint, judged(&solution)) {
            (Some(Move { ball, at }), _) => {
                let rest = count(solution.moves().len(), "move");
                format!("Insert {ball} at index {at}. From here, the board can be cleared in {rest}.")
            }
            (None, Some(_)) if self.chain.solution().is_impossible() => "No moves clear this board.".into(),
            (None, Some(_)) => "No moves clear the board from here. Undo a move.".into(),
            (None, None) => "The solver found no way through in the time that it had.".into(),
        };
        (message, hint)
    }
}
