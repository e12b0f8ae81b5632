//! A level as a reinforcement-learning environment: numbered actions, rewards, and observations as planes of bytes.
//!
//! This is the core of the Python package's environments, which `docs/reference/gymnasium.md` describes. It is not a
//! public interface, and any release may change it.

mod observation;
mod rule_planes;
mod task;

pub use observation::planes;
pub use task::{Episode, Position, Reward, Step, Task};
