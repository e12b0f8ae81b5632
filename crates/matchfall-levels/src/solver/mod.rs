//! The fewest moves that win, and hints.
//!
//! A breadth-first search over every legal move gives the proof. Between its layers, a beam search looks far
//! ahead for any win, so that there are moves to show if a limit strikes.

mod beam;
pub mod outlook;
mod packer;
mod search;
mod states;

use matchfall::internal::{BudgetTracker, SearchResult};
use matchfall::{Budget, Limit};
pub use search::Search;

use crate::{Game, Move};

/// In the tracker's units, which are roughly nanoseconds.
pub const WORK_PER_PLAY: usize = 150;
const WORK_PER_NEW_TILE: usize = 25;

/// The most that a hint does.
const HINT_WORK: usize = 1 << 30;

/// The fewest moves that win, the proof that none do, or what was known when a limit struck.
///
/// ```
/// let level: matchfall_levels::Level = "refill = 'none' \n board = 'AAB/BBA'".parse()?;
/// let solution = level.start(0)?.solve();
/// assert_eq!((solution.min(), solution.moves()[0].to_string()), (Some(1), "0,2-1,2".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(SearchResult<Move>);

impl Solution {
    /// The fewest moves that win. It is `None` if none do within the level's limit, or if the search was stopped.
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

    /// The shortest win found, which has been replayed. It is empty if none was found.
    pub fn moves(&self) -> &[Move] {
        self.0.moves()
    }

    /// No win is shorter than this.
    pub fn lower(&self) -> usize {
        self.0.lower
    }

    /// The length of [`Solution::moves`], if a win was found.
    pub fn upper(&self) -> Option<usize> {
        self.0.upper()
    }

    /// What stopped the search, if it did not finish.
    pub fn limit(&self) -> Option<Limit> {
        self.0.limit
    }

    /// For the project's other crates, which treat the solutions of both solvers alike.
    #[doc(hidden)]
    pub fn search_result(&self) -> &SearchResult<Move> {
        &self.0
    }
}

/// A good move. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The first of the best win found, or else the move that does most for the goals.
    pub step: Move,
    /// What is known of the rest of the game.
    pub solution: Solution,
}

impl std::fmt::Display for Hint {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { step, solution } = self;
        match (solution.upper(), solution.is_proven()) {
            (Some(1), _) => write!(formatter, "{step} wins."),
            (Some(moves), true) => write!(formatter, "{step} starts the shortest win, in {moves} moves."),
            (Some(moves), false) => write!(formatter, "{step} starts a win in {moves} moves."),
            (None, true) => write!(formatter, "No moves win from here. {step} does most for the goals."),
            (None, false) => write!(formatter, "No win is in sight. {step} does most for the goals."),
        }
    }
}

impl Game {
    /// The fewest moves that win from here, with no time limit and the default memory. The search sees the tiles
    /// that this seed will bring.
    pub fn solve(&self) -> Solution {
        self.solve_within(Budget::default())
    }

    /// The same, within a budget.
    pub fn solve_within(&self, budget: Budget<'_>) -> Solution {
        Search::new(self, &mut BudgetTracker::new(budget)).run()
    }

    /// A good move, unless the game is over. It takes about a second at most, and a budget can stop it at any
    /// moment before that. Like the solver, it sees the tiles that this seed will bring.
    pub fn hint(&self, budget: Budget<'_>) -> Option<Hint> {
        let solution = Search::new(self, &mut BudgetTracker::new(budget).with_work(HINT_WORK)).run();
        let cost = |&step: &Move| outlook::cost(&self.after(step));
        let step = solution.moves().first().copied().or_else(|| self.legal.iter().min_by_key(cost))?;
        Some(Hint { step, solution })
    }

    /// Any win that a narrow beam comes on.
    pub(crate) fn find_win(&self, width: usize, max_moves: usize) -> Option<Vec<Move>> {
        beam::run(
            self,
            &packer::Packer::new(self),
            width,
            max_moves,
            0,
            &mut BudgetTracker::new(Budget::default()),
        )
        .ok()?
    }

    /// About how long the move from `before` took. With few colours, one may bring in thousands of tiles.
    #[inline]
    pub(crate) fn work_since(&self, before: &Self) -> usize {
        self.work_since_entered(before.entered())
    }

    #[inline]
    pub(crate) fn work_since_entered(&self, entered: u32) -> usize {
        WORK_PER_PLAY + WORK_PER_NEW_TILE * self.entered().wrapping_sub(entered) as usize
    }

    /// The tiles that have entered, modulo 2³².
    #[inline]
    pub(crate) fn entered(&self) -> u32 {
        self.dice.entered.iter().fold(0, |sum, &count| sum.wrapping_add(count))
    }

    /// The game after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, step: Move) -> Self {
        let mut next = self.clone();
        _ = next.play(step);
        next
    }
}
