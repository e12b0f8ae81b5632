//! The fewest moves that win, and hints.
//!
//! A breadth-first search over every legal move gives the proof. Between its layers, a beam search looks far ahead
//! for any win, so that there are moves to show if a limit is reached.

mod beam;
pub mod heuristic;
mod packer;
pub mod search;
pub mod solution;
mod solve;
mod states;
pub mod work;
