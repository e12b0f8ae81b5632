//! The state of a game and the rules of play, on bit planes.
//!
//! There are two engines behind [`Game`](game::Game). `classic` plays version 1 levels, and `custom` plays any rule set
//! from its tables. `docs/reference/level-rules.md` and `docs/reference/rules-file.md` state the rules.
//! `src/tests/reference/` implements them once more on a plain array, and the tests compare both engines with it.

pub mod cell_set;
pub mod classic;
mod colour_grid;
pub mod custom;
pub mod dealer;
mod event_sink;
pub mod game;
pub mod illegal;
pub mod limits;
pub mod moves;
pub mod opening;
mod play;
mod shuffle;
pub mod status;
pub mod tiles;
