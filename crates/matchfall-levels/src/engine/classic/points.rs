//! The points that a player scores for each thing.

/// For clearing a tile. It is multiplied by the number of the round within the move.
pub const TILE: u64 = 20;
/// For making a striped tile.
pub const STRIPED: u64 = 120;
/// For making a wrapped tile or a colour bomb.
pub const OTHER_SPECIAL: u64 = 200;
/// For clearing one layer of jelly.
pub const JELLY: u64 = 1_000;
/// For collecting an ingredient.
pub const INGREDIENT: u64 = 10_000;
