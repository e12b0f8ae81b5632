//! Selects which mistakes a simulated run of a listing contains.

/// A set of a problem's mistakes, with one bit per mistake.
pub type Bugs = u32;

/// The empty set of mistakes, which gives the correct solution.
pub const NO_BUGS: Bugs = 0;
