//! What things score.

/// Times the number of its round within the move.
pub const TILE: u64 = 20;
pub const STRIPED: u64 = 120;
pub const OTHER_SPECIAL: u64 = 200;
pub const JELLY: u64 = 1_000;
pub const INGREDIENT: u64 = 10_000;
