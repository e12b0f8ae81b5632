//! One file a command.

pub mod check;
pub mod completions;
pub mod crush;
pub mod explain;
pub mod learn;
pub mod level;
mod limits;
pub mod practice;
pub mod serve;
mod step_range;
pub mod zuma;
