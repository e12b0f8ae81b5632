//! The problems that matchfall teaches: their lessons, their algorithms recorded step by step, questions about
//! them, and inputs to check a solution on.
//!
//! This crate is a part of the `matchfall` program, and no interface: what is kept for good is the JSON of
//! the commands. Like the engine, it reads no file and no clock, and prints nothing.
#![doc(hidden)]

mod colour;
pub mod exercise;
mod lesson;
mod listing;
mod problem;
mod problems;
pub mod python;
pub mod quiz;
mod random;
pub mod trace;
pub mod words;

pub use colour::Colour;
pub use lesson::{Example, Lesson};
pub use listing::Listing;
pub use problem::{Algorithm, Answer, Cost, Input, Problem, Worked};
pub use problems::PROBLEMS;
pub use problems::zuma::game;
