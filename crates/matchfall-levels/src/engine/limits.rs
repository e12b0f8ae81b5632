//! The caps that make every move and every deal end.

/// The maximum number of rounds in one move. A board with one or two colours could make runs for ever.
pub const MAX_ROUNDS: u32 = 1_000;

/// The maximum number of deals or shuffles that are tried to find a board with no run and a legal move.
pub const MAX_TRIES: usize = 500;

/// The maximum number of steps between two rounds, in a level with rules. A step is an exit, a forced entry, a
/// diagonal slide or a shift of columns. Pieces that leave as fast as they enter could go on for ever.
pub const MAX_FALL_STEPS: u32 = 5_000;
