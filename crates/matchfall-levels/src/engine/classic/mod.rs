//! The engine for version 1 levels. It has the classic rules in its code, which makes it the faster of the two.
//!
//! From the bottom up: `planes` stores a board, and `runs` finds its runs. `game` holds the state of a game. `turn` is a
//! move in progress, and `gravity`, `blasts`, `round` and `cascade` are its steps. `opening` starts a game, and `play`
//! makes its moves.

mod blasts;
mod cascade;
pub mod game;
mod gravity;
mod opening;
pub mod planes;
mod play;
pub mod points;
mod round;
pub mod rules;
mod runs;
pub mod turn;
