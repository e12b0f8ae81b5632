//! Runs a user's solution on test cases until one fails, and then shrinks that case.
//!
//! [`check`] is the entry. `languages` builds a source file into a command, `runner` sends cases to that command,
//! and `process` enforces the limits. This crate is not a public API, and it is not a sandbox.
#![doc(hidden)]

mod error;
mod judge;
mod languages;
mod process;
mod process_tree;
mod program;
mod runner;
mod verdict;
mod work_folder;

pub use error::JudgeError;
pub use judge::{Activity, Cases, check};
pub use process::interrupt;
pub use program::Solution;
pub use runner::Limits;
pub use verdict::{Failure, Outcome, Statistics, Verdict};
