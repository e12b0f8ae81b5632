//! The limits on the size of a Zuma puzzle.

/// The most balls on a board, and the most in a hand, that a puzzle may start with.
pub const MAX_BALLS: usize = 2_000;

/// The most colours in a puzzle, board and hand together.
pub const MAX_COLOURS: usize = 60;
