//! Runs a user's solution on test cases until one fails, and then shrinks that case.
//!
//! [`check`] is the entry, and runs `judge` in a worker process. `languages` builds a source file into a command,
//! `runner` sends cases to that command, and `process` enforces the limits. For Python, [`trace`] and `findings`
//! run the tracer. This crate is not a public API, and it is
//! not a sandbox.
#![doc(hidden)]

mod error;
mod findings;
mod judge;
mod languages;
mod process;
mod process_tree;
mod program;
mod protocol;
mod runner;
mod source;
mod supervisor;
mod tracer;
mod verdict;
mod work_folder;
mod worker;

pub use error::JudgeError;
pub use process::interrupt;
pub use protocol::{Cases, Job, Limits, Solution};
pub use source::Source;
pub use supervisor::{check, trace};
pub use verdict::{Failure, Outcome, Statistics, Verdict};
pub use worker::run_worker;
