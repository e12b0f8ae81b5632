//! The result of solving a Zuma puzzle.

use super::ball::{Ball, Move};
use super::position::Insertion;
use crate::budget::Limit;
use crate::search_result::SearchResult;

/// The fewest moves that clear a board, the proof that the board is impossible, or the bounds that were known when
/// a limit was reached.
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
pub struct Solution(SearchResult<Move>);

impl Solution {
    /// Converts the solver's result. `colours` gives the ball for each colour index.
    pub(super) fn new(colours: &[Ball], result: SearchResult<Insertion>) -> Self {
        Self(result.map(|&Insertion { colour, at }| Move { ball: colours[usize::from(colour)].clone(), at }))
    }

    /// The fewest moves that clear the board. It is `None` if the board is impossible or the search was stopped.
    pub fn min(&self) -> Option<usize> {
        self.0.min()
    }

    /// Whether it is proven that no moves clear the board.
    pub fn is_impossible(&self) -> bool {
        self.0.is_impossible()
    }

    /// Whether the search finished, so that the answer is exact.
    pub fn is_proven(&self) -> bool {
        self.0.is_proven()
    }

    /// The shortest list of moves found that clears the board. It is empty if none was found.
    pub fn moves(&self) -> &[Move] {
        self.0.moves()
    }

    /// No list of moves shorter than this clears the board.
    pub fn lower(&self) -> usize {
        self.0.lower
    }

    /// The length of [`Solution::moves`], if any were found.
    pub fn upper(&self) -> Option<usize> {
        self.0.upper()
    }

    /// What stopped the search, if it did not finish.
    pub fn limit(&self) -> Option<Limit> {
        self.0.limit
    }

    /// The shared result type, which lets the project's other crates handle Zuma and level solutions in the same
    /// way.
    #[doc(hidden)]
    pub fn search_result(&self) -> &SearchResult<Move> {
        &self.0
    }
}
