//! A board and a hand.

use std::fmt;

use super::position::{Colour, Insertion, Position, Run, UNLIMITED};
use super::{Ball, Move, Pop, Shortage, Solution, notation, shortage, solver};
use crate::Budget;
use crate::text::ReadError;

/// The most balls on a board, and the most in a hand, that a puzzle may start with.
pub const MAX_BALLS: usize = 2_000;

/// The most colours in a puzzle, board and hand together.
pub const MAX_COLOURS: usize = 60;

/// A Zuma board and a hand, to play on or to solve.
///
/// To read both from one text, see [`PuzzleText`](super::PuzzleText).
///
/// ```
/// use matchfall::chain::{Ball, Move, Puzzle};
///
/// let mut puzzle = Puzzle::new("WWRRBBWW", "WRBRW")?;
/// puzzle.play(&Move { ball: Ball::new("R").unwrap(), at: 2 })?;
/// let pops = puzzle.play(&Move { ball: Ball::new("B").unwrap(), at: 2 })?;
///
/// let gone: Vec<_> = pops.iter().map(|pop| pop.ball.as_str().repeat(pop.length)).collect();
/// assert_eq!(gone, ["BBB", "WWWW"]);
/// assert!(puzzle.is_cleared());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Puzzle {
    colours: Vec<Ball>,
    pub(super) position: Position,
    unlimited: bool,
    opening: Vec<Pop>,
    /// The board and the hand, ball for ball as they came.
    given: [Vec<Colour>; 2],
}

/// Why a move cannot be made.
///
/// ```
/// use matchfall::chain::{Ball, Move, Puzzle};
///
/// let error = Puzzle::new("RR", "R")?.play(&Move { ball: Ball::new("B").unwrap(), at: 0 });
/// assert_eq!(error.unwrap_err().to_string(), "the hand has no B");
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The hand has no ball of this colour.
    #[error("the hand has no {0}")]
    NotInHand(Ball),
    /// The place is beyond the right end.
    #[error("index {at} is past the end of the board, where a ball takes index {length}")]
    PastTheEnd {
        /// The index asked for.
        at: usize,
        /// The number of balls on the board.
        length: usize,
    },
}

impl Puzzle {
    /// Reads a board and a hand, each a row of letters, digits or emoji.
    ///
    /// Runs of three or more on the board go at once: see [`Puzzle::opening`].
    ///
    /// # Errors
    /// If either holds something that is not a ball, or is past [`MAX_BALLS`] or [`MAX_COLOURS`].
    pub fn new(board: &str, hand: &str) -> Result<Self, ReadError> {
        notation::read_apart(board, Some(hand))
    }

    /// Reads a board, to be played with as many balls as wanted of each colour on it.
    ///
    /// ```
    /// assert_eq!(matchfall::chain::Puzzle::unlimited("WRRBBW")?.solve().min(), Some(3));
    /// # Ok::<(), matchfall::text::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Puzzle::new`].
    pub fn unlimited(board: &str) -> Result<Self, ReadError> {
        notation::read_apart(board, None)
    }

    pub(super) fn from_parts(colours: Vec<Ball>, board: Vec<Colour>, hand: Option<Vec<Colour>>) -> Self {
        let mut counts = vec![if hand.is_some() { 0 } else { UNLIMITED }; colours.len()];
        hand.iter().flatten().for_each(|&colour| counts[usize::from(colour)] += 1);
        let mut opening = Vec::new();
        let position = Position::new(&board, counts, |run| opening.push(pop(&colours, run)));
        Self {
            colours,
            position,
            unlimited: hand.is_none(),
            opening,
            given: [board, hand.unwrap_or_default()],
        }
    }

    pub(super) fn ball(&self, colour: Colour) -> Ball {
        self.colours[usize::from(colour)].clone()
    }

    /// The balls on the board, from the left.
    pub fn board(&self) -> Vec<Ball> {
        self.position.board.iter().map(|&colour| self.ball(colour)).collect()
    }

    /// The balls in the hand, with equal ones together, or `None` if the hand is unlimited.
    pub fn hand(&self) -> Option<Vec<Ball>> {
        let counts = self.colours.iter().zip(&self.position.hand);
        let balls = counts.flat_map(|(ball, &count)| std::iter::repeat_n(ball.clone(), count.into()));
        (!self.unlimited).then(|| balls.collect())
    }

    /// Every colour that the puzzle was given with, in order of appearance.
    pub fn colours(&self) -> &[Ball] {
        &self.colours
    }

    /// The runs that were on the board as it was given, in the order in which they went: always the leftmost
    /// first. Moves count from the board that they left.
    ///
    /// ```
    /// let puzzle = matchfall::chain::Puzzle::new("YYGGGYB", "BB")?;
    /// assert_eq!(puzzle.opening().len(), 2);
    /// assert_eq!(puzzle.to_string(), r#"board = "B", hand = "BB""#);
    /// # Ok::<(), matchfall::text::ReadError>(())
    /// ```
    pub fn opening(&self) -> &[Pop] {
        &self.opening
    }

    /// The board as it was given, before the runs of [`Puzzle::opening`] went and before any move.
    ///
    /// ```
    /// let puzzle = matchfall::chain::Puzzle::new("YYGGGYB", "BB")?;
    /// assert_eq!((puzzle.given_board().len(), puzzle.board().len()), (7, 1));
    /// # Ok::<(), matchfall::text::ReadError>(())
    /// ```
    pub fn given_board(&self) -> Vec<Ball> {
        self.given[0].iter().map(|&colour| self.ball(colour)).collect()
    }

    /// The hand in the order in which it was given, before any move. It is empty if the hand is unlimited.
    ///
    /// ```
    /// let hand = matchfall::chain::Puzzle::new("RR", "BRB")?.given_hand();
    /// assert_eq!(format!("{hand:?}"), "[B, R, B]");
    /// # Ok::<(), matchfall::text::ReadError>(())
    /// ```
    pub fn given_hand(&self) -> Vec<Ball> {
        self.given[1].iter().map(|&colour| self.ball(colour)).collect()
    }

    /// Whether the board is empty.
    pub fn is_cleared(&self) -> bool {
        self.position.board.is_empty()
    }

    /// Makes a move, and returns the runs that it removed, in order.
    ///
    /// # Errors
    /// If the hand has no such ball or the board no such place. The puzzle is then unchanged.
    pub fn play(&mut self, step: &Move) -> Result<Vec<Pop>, IllegalMove> {
        let colour =
            self.position.colours_in_hand().find(|&colour| self.colours[usize::from(colour)] == step.ball);
        let insertion = Insertion {
            colour: colour.ok_or_else(|| IllegalMove::NotInHand(step.ball.clone()))?,
            at: step.at,
        };
        if !self.position.allows(insertion) {
            return Err(IllegalMove::PastTheEnd { at: step.at, length: self.position.board.len() });
        }
        let mut pops = Vec::new();
        self.position.play(insertion, |run| pops.push(pop(&self.colours, run)));
        Ok(pops)
    }

    /// Finds the fewest moves that clear the board, within the default [`Budget`], which has no time limit.
    pub fn solve(&self) -> Solution {
        self.solve_within(Budget::default())
    }

    /// Finds the fewest moves that clear the board, or as much as `budget` allows.
    pub fn solve_within(&self, budget: Budget<'_>) -> Solution {
        Solution::new(self, solver::solve(&self.position, budget))
    }

    /// A plain reason why the board cannot be cleared, if there is one. A board may be impossible without.
    pub fn shortage(&self) -> Option<Shortage> {
        shortage::find(self)
    }
}

fn pop(colours: &[Ball], run: Run) -> Pop {
    Pop { ball: colours[usize::from(run.colour)].clone(), at: run.at, length: run.length }
}

/// Writes `board = "WRRBBW", hand = "RB"`, or the board alone if the hand is unlimited.
impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |balls: Vec<Ball>| balls.iter().map(Ball::as_str).collect::<String>();
        write!(formatter, "board = \"{}\"", text(self.board()))?;
        self.hand().map_or(Ok(()), |hand| write!(formatter, ", hand = \"{}\"", text(hand)))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Puzzle({self})")
    }
}
