//! What the solver found.

use super::solver::Answer;
use super::{Move, Puzzle};
use crate::Limit;

/// The fewest moves that clear a board, the proof that none do, or what was known when a limit struck.
///
/// ```
/// use matchfall::chain::Puzzle;
/// use matchfall::{Budget, Limit};
///
/// assert!(Puzzle::new("WRRBBW", "RB")?.solve().is_impossible());
///
/// let stopped = Puzzle::unlimited("RWRWRW")?.solve_within(Budget::default().with_memory(0));
/// assert_eq!((stopped.limit(), stopped.min()), (Some(Limit::Memory), None));
/// assert_eq!(stopped.upper(), Some(stopped.moves().len()));
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    best: Option<Vec<Move>>,
    lower: usize,
    limit: Option<Limit>,
}

impl Solution {
    pub(super) fn new(puzzle: &Puzzle, answer: Answer) -> Self {
        let named = |moves: Vec<_>| {
            let name =
                |step: super::position::Insertion| Move { ball: puzzle.ball(step.colour), at: step.at };
            moves.into_iter().map(name).collect()
        };
        Self { best: answer.best.map(named), lower: answer.lower, limit: answer.limit }
    }

    /// The fewest moves that clear the board. It is `None` if none do, or if the search was stopped.
    pub fn min(&self) -> Option<usize> {
        self.upper().filter(|_| self.is_proven())
    }

    /// Whether it is proven that no moves clear the board.
    pub fn is_impossible(&self) -> bool {
        self.is_proven() && self.best.is_none()
    }

    /// Whether the search finished, so that the answer is exact.
    pub fn is_proven(&self) -> bool {
        self.limit.is_none()
    }

    /// The shortest list of moves found that clears the board. It is empty if none was found.
    pub fn moves(&self) -> &[Move] {
        self.best.as_deref().unwrap_or_default()
    }

    /// No list of moves shorter than this clears the board.
    pub fn lower(&self) -> usize {
        self.lower
    }

    /// The length of [`Solution::moves`], if any were found.
    pub fn upper(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len)
    }

    /// What stopped the search, if it did not finish.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }
}
