//! Games for reinforcement learning and search: numbered actions, rewards, and observations as planes of bytes.
//!
//! This is the core of what `docs/reference/gymnasium.md` and `docs/reference/agents.md` describe. It is not a public
//! interface, and any release may change it.

mod encoding;
mod game;
mod observation;
mod playtest;
mod rollout;
mod task;
mod view;

pub use encoding::{Encoding, EncodingError, GoalScale, Reward, standard_planes};
pub use game::AgentGame;
pub use playtest::{AgentError, play_with_agent};
pub use rollout::{Rollout, Rollouts};
pub use task::{Episode, Position, Step, Task};
