//! One file a command.

pub mod check;
pub mod completions;
pub mod crush;
pub mod explain;
mod flags;
pub mod learn;
pub mod level;
mod limits;
pub mod practice;
pub mod serve;
pub mod zuma;

pub use flags::{Shared, threads};
