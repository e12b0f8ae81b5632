//! A board and a hand as Python has them: one character a ball.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::Range;

use matchfall::chain::{Ball, Move, Puzzle, PuzzleText, Solution};
use matchfall::text::{Note, ReadError, ReadOptions};

use crate::Colour;
use crate::trace::{Balls, Panel, Picture, Role, Span};
use crate::words::shortened;

/// The solver calls its watcher about every millisecond, so this is a time limit that needs no clock.
const SOLVER_CALLS: usize = 2_000;
const SOLVER_MEMORY: usize = 256 << 20;

pub struct Chain {
    /// As given, with any runs of three still on it.
    pub board: Vec<char>,
    /// As given.
    pub hand: Vec<char>,
    pub puzzle: Puzzle,
    /// The character of each of the puzzle's colours.
    letters: Vec<char>,
    solution: OnceCell<Solution>,
}

impl Chain {
    pub fn read(text: &str, options: ReadOptions) -> Result<(Self, Vec<Note>), ReadError> {
        let PuzzleText { puzzle, notes, .. } = PuzzleText::read_with(text, options)?;
        let letters = letters(puzzle.colours());
        let mut chain =
            Self { board: Vec::new(), hand: Vec::new(), puzzle, letters, solution: OnceCell::new() };
        chain.board = chain.spell(&chain.puzzle.given_board());
        chain.hand = chain.spell(&chain.puzzle.given_hand());
        Ok((chain, notes))
    }

    pub fn letter(&self, ball: &Ball) -> char {
        self.letters[self.puzzle.colours().iter().position(|colour| colour == ball).unwrap_or(0)]
    }

    pub fn spell(&self, balls: &[Ball]) -> Vec<char> {
        balls.iter().map(|ball| self.letter(ball)).collect()
    }

    /// The hand of this puzzle or of one played on from it, sorted.
    pub fn hand_of(&self, puzzle: &Puzzle) -> Vec<char> {
        let mut hand = self.spell(&puzzle.hand().unwrap_or_default());
        hand.sort_unstable();
        hand
    }

    /// The engine's form of a move, if the puzzle has such a ball.
    pub fn engine_move(&self, letter: char, at: usize) -> Option<Move> {
        let colour = self.letters.iter().position(|&known| known == letter)?;
        Some(Move { ball: self.puzzle.colours()[colour].clone(), at })
    }

    /// Says which balls go by another character, if any do.
    pub fn stand_ins(&self) -> String {
        let pairs = self.puzzle.colours().iter().zip(&self.letters);
        let renamed = pairs.filter(|&(ball, &letter)| !ball.as_str().starts_with(letter));
        renamed
            .map(|(ball, letter)| {
                format!(" Python sees {ball} as several characters, so {letter} stands for it.")
            })
            .collect()
    }

    pub fn palette(&self) -> BTreeMap<String, Colour> {
        let mut names: Vec<String> = self.letters.iter().map(char::to_string).collect();
        names.sort_unstable();
        let colours = Colour::of_all(&names);
        names.into_iter().zip(colours).collect()
    }

    pub fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| solve(&self.puzzle))
    }

    pub fn minimum(&self) -> Option<i64> {
        judged(self.solution())
    }
}

/// A ball's own character, or a free letter for one that is written with several.
fn letters(colours: &[Ball]) -> Vec<char> {
    let own = |ball: &Ball| ball.as_str().trim_end_matches('\u{fe0f}').parse::<char>().ok();
    let mut free = ('A'..='Z')
        .chain('Α'..='Ρ')
        .chain('Б'..='Я')
        .filter(|&letter| colours.iter().all(|ball| own(ball) != Some(letter)));
    colours.iter().filter_map(|ball| own(ball).or_else(|| free.next())).collect()
}

pub fn solve(puzzle: &Puzzle) -> Solution {
    puzzle.solve_within(matchfall::internal::budget_of_calls(SOLVER_CALLS).with_memory(SOLVER_MEMORY))
}

/// The answer as the judge has it, with -1 for an impossible board, if it is proven.
pub fn judged(solution: &Solution) -> Option<i64> {
    solution.is_proven().then(|| solution.min().map_or(-1, |min| min as i64))
}

pub fn text(balls: &[char]) -> String {
    balls.iter().collect()
}

/// Balls as they stand in a sentence.
pub fn named(balls: &[char]) -> String {
    if balls.is_empty() { "(empty)".to_owned() } else { shortened(&text(balls), 40).into_owned() }
}

/// A board and a hand as they stand in a sentence.
pub fn position(board: &[char], hand: &[char]) -> String {
    match hand {
        [] => format!("{} with an empty hand", named(board)),
        _ => format!("{} with the hand {}", named(board), named(hand)),
    }
}

/// The places of each run of equal balls.
pub fn runs(balls: &[char]) -> impl Iterator<Item = Range<usize>> {
    balls.chunk_by(PartialEq::eq).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    })
}

pub fn inserted(board: &[char], at: usize, ball: char, count: usize) -> Vec<char> {
    [&board[..at], &vec![ball; count], &board[at..]].concat()
}

/// The places in a sorted hand of up to `count` balls of a colour.
pub fn held(hand: &[char], ball: char, count: usize) -> Range<usize> {
    let start = hand.partition_point(|&other| other < ball);
    start..hand.partition_point(|&other| other <= ball).min(start + count)
}

pub fn without(balls: &[char], places: Range<usize>) -> Vec<char> {
    [&balls[..places.start], &balls[places.end..]].concat()
}

pub fn balls(balls: &[char], marks: impl IntoIterator<Item = Span>) -> Balls {
    Balls { balls: text(balls).into(), marks: marks.into_iter().collect(), arcs: Vec::new() }
}

pub fn board_panel(board: &[char], marks: impl IntoIterator<Item = Span>) -> Panel {
    Panel::new("board", "Board", Picture::Balls(balls(board, marks)))
}

pub fn hand_panel(hand: &[char], role: Role, marked: Range<usize>) -> Panel {
    let mark = (!marked.is_empty()).then(|| Span::over(role, marked));
    Panel::new("hand", "Hand", Picture::Balls(balls(hand, mark)))
}
