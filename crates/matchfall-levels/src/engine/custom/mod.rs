//! The engine for levels with rules of their own. It knows no blocker or special by name, and reads only tables.
//!
//! `program` and `spawn_plan` compile a level and its rules. `state` stores a game, and `game` joins the two. `matches`
//! and `legal` compute things from a board. `turn` is a move in progress, and `gravity`, `paths`, `refill`, `blasts`,
//! `damage`, `round`, `triggers` and `cascade` are its steps. `opening` starts a game.

mod blasts;
mod cascade;
mod damage;
pub mod game;
mod gravity;
mod legal;
pub mod matches;
mod opening;
mod paths;
pub mod program;
mod refill;
mod round;
pub mod spawn_plan;
pub mod state;
mod triggers;
pub mod turn;
