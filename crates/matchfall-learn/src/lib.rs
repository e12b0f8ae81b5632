//! The problems that matchfall teaches: their lessons, and their algorithms recorded step by step.
//!
//! This crate is a part of the `matchfall` program, and no interface: what is kept for good is the JSON of
//! `matchfall explain --json`. Like the engine, it reads no file and no clock, and prints nothing.
#![doc(hidden)]

mod colour;
mod lesson;
mod listing;
mod problem;
mod problems;
pub mod python;
mod random;
pub mod trace;
pub mod words;

pub use colour::Colour;
pub use lesson::{Example, Lesson};
pub use listing::Listing;
pub use problem::{Algorithm, Answer, Cost, Input, Problem, Worked};
pub use problems::PROBLEMS;
pub use problems::zuma::game;
