//! What the solver returns: solutions and hints.

use matchfall::Limit;
use matchfall::internal::SearchResult;

use crate::model::place::Move;

/// The result of a search: the fewest moves that win, a proof that no moves win, or what was known when a limit was
/// reached.
///
/// ```
/// let level: matchfall_levels::Level = "refill = 'none' \n board = 'AAB/BBA'".parse()?;
/// let solution = level.start(0)?.solve();
/// assert_eq!((solution.min(), solution.moves()[0].to_string()), (Some(1), "0,2-1,2".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(pub(super) SearchResult<Move>);

impl Solution {
    /// The fewest moves that win. It is `None` if there is no win within the level's move limit, or if the search was
    /// stopped.
    pub fn min(&self) -> Option<usize> {
        self.0.min()
    }

    /// Whether it is proven that no moves win within the level's limit.
    pub fn is_impossible(&self) -> bool {
        self.0.is_impossible()
    }

    /// Whether the search finished, so that the answer is exact.
    pub fn is_proven(&self) -> bool {
        self.0.is_proven()
    }

    /// The moves of the shortest win that was found. The solver has replayed them as a check. The list is empty if no
    /// win was found.
    pub fn moves(&self) -> &[Move] {
        self.0.moves()
    }

    /// A lower bound: no win has fewer moves than this.
    pub fn lower(&self) -> usize {
        self.0.lower
    }

    /// An upper bound: the length of [`Solution::moves`], if a win was found.
    pub fn upper(&self) -> Option<usize> {
        self.0.upper()
    }

    /// What stopped the search, if it did not finish.
    pub fn limit(&self) -> Option<Limit> {
        self.0.limit
    }

    /// The result in the form that the chain solver also uses, so that the project's other crates can handle both in
    /// the same way.
    #[doc(hidden)]
    pub fn search_result(&self) -> &SearchResult<Move> {
        &self.0
    }
}

/// A good move. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The first move of the best win that was found. If no win was found, the move that makes the most progress
    /// towards the goals.
    pub step: Move,
    /// What the search found out about the rest of the game.
    pub solution: Solution,
}

impl std::fmt::Display for Hint {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { step, solution } = self;
        match (solution.upper(), solution.is_proven()) {
            (Some(1), _) => write!(formatter, "{step} wins."),
            (Some(moves), true) => write!(formatter, "{step} starts the shortest win, in {moves} moves."),
            (Some(moves), false) => write!(formatter, "{step} starts a win in {moves} moves."),
            (None, true) => write!(formatter, "No moves win from here. {step} makes the most progress."),
            (None, false) => write!(formatter, "No win was found. {step} makes the most progress."),
        }
    }
}
