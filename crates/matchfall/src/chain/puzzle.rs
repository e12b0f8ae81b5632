//! A Zuma puzzle: a board and a hand, with named colours.

use std::fmt;

use super::ball::{Ball, Move, Pop, ball_separator};
use super::ball_lists::{BallLists, BallText, ListError};
use super::position::{ColourIndex, Insertion, PoppedRun, Position, UNLIMITED};
use super::shortage::{self, Shortage};
use super::solution::Solution;
use super::solver;
use crate::budget::Budget;
use crate::text::clean::clean;
use crate::text::error::ReadError;
use crate::text::options::{Cells, ReadOptions, Reading};
use crate::text::source::Source;

/// A Zuma board and a hand, to play on or to solve.
///
/// To read both from one string, see [`PuzzleText`](super::PuzzleText).
///
/// ```
/// use matchfall::chain::{Ball, Move, Puzzle};
///
/// let mut puzzle = Puzzle::new("WWRRBBWW", "WRBRW")?;
/// puzzle.play(&Move { ball: Ball::new("R").unwrap(), at: 2 })?;
/// let pops = puzzle.play(&Move { ball: Ball::new("B").unwrap(), at: 2 })?;
///
/// let popped: Vec<_> = pops.iter().map(|pop| pop.ball.as_str().repeat(pop.length)).collect();
/// assert_eq!(popped, ["BBB", "WWWW"]);
/// assert!(puzzle.is_cleared());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Puzzle {
    /// The ball for each colour index.
    colours: Vec<Ball>,
    pub(super) position: Position,
    unlimited: bool,
    opening: Vec<Pop>,
    /// The board as it was given, before any run popped.
    given_board: Vec<ColourIndex>,
    /// The hand in the order in which it was given. It is empty if the hand is unlimited.
    given_hand: Vec<ColourIndex>,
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
        /// The index that the move asked for.
        at: usize,
        /// The number of balls on the board.
        length: usize,
    },
}

impl Puzzle {
    /// Reads a board and a hand, each a row of letters, digits or emoji. Separated words or numbers, as in
    /// `red red blue` or `10 10 2`, are one ball each.
    ///
    /// Runs of three or more on the board pop immediately: see [`Puzzle::opening`].
    ///
    /// # Errors
    /// If either string holds something that is not a ball, or the puzzle is past the limit of
    /// [`MAX_BALLS`](super::MAX_BALLS) or [`MAX_COLOURS`](super::MAX_COLOURS).
    pub fn new(board: &str, hand: &str) -> Result<Self, ReadError> {
        Self::read_separate(board, Some(hand))
    }

    /// Reads a board, and gives it a hand with an unlimited number of balls of each colour on the board.
    ///
    /// ```
    /// assert_eq!(matchfall::chain::Puzzle::unlimited("WRRBBW")?.solve().min(), Some(3));
    /// # Ok::<(), matchfall::text::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Puzzle::new`].
    pub fn unlimited(board: &str) -> Result<Self, ReadError> {
        Self::read_separate(board, None)
    }

    /// Reads a board and a hand from separate strings. With no hand, the hand is unlimited.
    fn read_separate(board: &str, hand: Option<&str>) -> Result<Self, ReadError> {
        // A program may build its rows from any letters and digits, so a row with no separator is never ambiguous.
        let is_row = |text: &str| text.chars().all(char::is_alphanumeric);
        let mut options = ReadOptions::default();
        if is_row(board) && hand.is_none_or(is_row) {
            options = options.with(Reading::Cells(Cells::Chars));
        }
        read_parts(board, hand, options).map_err(|failure| failure.error)
    }

    pub(super) fn from_lists(BallLists { colours, board, hand }: BallLists) -> Self {
        let unlimited = hand.is_none();
        let given_hand = hand.unwrap_or_default();
        let mut counts = vec![if unlimited { UNLIMITED } else { 0 }; colours.len()];
        for &colour in &given_hand {
            counts[usize::from(colour)] += 1;
        }
        let mut opening = Vec::new();
        let position = Position::new(&board, counts, |run| opening.push(to_public_pop(&colours, run)));
        Self { colours, position, unlimited, opening, given_board: board, given_hand }
    }

    fn ball(&self, colour: ColourIndex) -> Ball {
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

    /// Every colour of the original board and hand, in order of first appearance.
    pub fn colours(&self) -> &[Ball] {
        &self.colours
    }

    /// The runs that popped before the first move, in order. The leftmost run always pops first. The indexes of
    /// moves refer to the board after these runs have popped.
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

    /// The board as it was given, before the runs of [`Puzzle::opening`] popped and before any move.
    ///
    /// ```
    /// let puzzle = matchfall::chain::Puzzle::new("YYGGGYB", "BB")?;
    /// assert_eq!((puzzle.given_board().len(), puzzle.board().len()), (7, 1));
    /// # Ok::<(), matchfall::text::ReadError>(())
    /// ```
    pub fn given_board(&self) -> Vec<Ball> {
        self.given_board.iter().map(|&colour| self.ball(colour)).collect()
    }

    /// The hand in the order in which it was given, before any move. It is empty if the hand is unlimited.
    ///
    /// ```
    /// let hand = matchfall::chain::Puzzle::new("RR", "BRB")?.given_hand();
    /// assert_eq!(format!("{hand:?}"), "[B, R, B]");
    /// # Ok::<(), matchfall::text::ReadError>(())
    /// ```
    pub fn given_hand(&self) -> Vec<Ball> {
        self.given_hand.iter().map(|&colour| self.ball(colour)).collect()
    }

    /// Whether the board is empty.
    pub fn is_cleared(&self) -> bool {
        self.position.board.is_empty()
    }

    /// Makes a move, and returns the runs that it removed, in order.
    ///
    /// # Errors
    /// If the hand has no such ball or the board has no such place. The puzzle is then unchanged.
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
        self.position.play(insertion, |run| pops.push(to_public_pop(&self.colours, run)));
        Ok(pops)
    }

    /// Finds the fewest moves that clear the board, within the default [`Budget`], which has no time limit.
    pub fn solve(&self) -> Solution {
        self.solve_within(Budget::default())
    }

    /// Finds the fewest moves that clear the board. If `budget` runs out first, the result holds the bounds so far.
    pub fn solve_within(&self, budget: Budget<'_>) -> Solution {
        Solution::new(&self.colours, solver::solve(&self.position, budget))
    }

    /// A simple reason why the board cannot be cleared. Some impossible boards have no such reason.
    pub fn shortage(&self) -> Option<Shortage> {
        shortage::find(&self.position, &self.colours)
    }
}

/// Reads a board and a hand that are given separately. With no hand, the hand is unlimited.
///
/// # Errors
/// As for [`Puzzle::new`].
pub fn read_parts(board: &str, hand: Option<&str>, options: ReadOptions) -> Result<Puzzle, ListError> {
    let texts = [board, hand.unwrap_or_default()].map(|text| clean(text, options));
    let sources = [0, 1].map(|list| Source::new(&texts[list], options));
    let list = |list: usize| BallText { source: &sources[list], text: &texts[list] };
    BallLists::read(list(0), hand.map(|_| list(1))).map(Puzzle::from_lists)
}

fn to_public_pop(colours: &[Ball], run: PoppedRun) -> Pop {
    Pop { ball: colours[usize::from(run.colour)].clone(), at: run.at, length: run.length }
}

/// Writes `board = "WRRBBW", hand = "RB"`, or the board alone if the hand is unlimited. Balls with longer names are
/// written as lists.
impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |balls: Vec<Ball>| {
            let names: Vec<&str> = balls.iter().map(Ball::as_str).collect();
            match ball_separator(&self.colours) {
                "" => format!("\"{}\"", names.concat()),
                _ => format!("[{}]", names.join(", ")),
            }
        };
        write!(formatter, "board = {}", text(self.board()))?;
        if let Some(hand) = self.hand() {
            write!(formatter, ", hand = {}", text(hand))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Puzzle({self})")
    }
}
