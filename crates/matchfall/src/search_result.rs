//! The result of a search for the fewest moves. Both public `Solution` types wrap it.

use crate::budget::Limit;

/// The best moves that a search found, and what it proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult<Move> {
    /// The shortest winning list of moves that was found.
    pub best: Option<Vec<Move>>,
    /// No winning list of moves is shorter than this.
    pub lower: usize,
    /// The limit that stopped the search, or `None` if the search finished.
    pub limit: Option<Limit>,
}

impl<Move> SearchResult<Move> {
    /// The fewest moves that win, if the search finished and found a win.
    pub fn min(&self) -> Option<usize> {
        self.upper().filter(|_| self.is_proven())
    }

    /// Whether the search finished and found no win.
    pub fn is_impossible(&self) -> bool {
        self.is_proven() && self.best.is_none()
    }

    /// Whether the search finished.
    pub fn is_proven(&self) -> bool {
        self.limit.is_none()
    }

    /// The best moves, or an empty slice if no win was found.
    pub fn moves(&self) -> &[Move] {
        self.best.as_deref().unwrap_or_default()
    }

    /// The number of moves in the best win found.
    pub fn upper(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len)
    }

    /// The same result with each move converted.
    pub fn map<'a, Other>(&'a self, convert: impl FnMut(&'a Move) -> Other) -> SearchResult<Other> {
        let best = self.best.as_ref().map(|moves| moves.iter().map(convert).collect());
        SearchResult { best, lower: self.lower, limit: self.limit }
    }
}
