//! The fewest moves that win, and hints.
//!
//! An A* search (`astar`) gives the proof. It takes turns with ever wider beam searches (`beam`), which find long wins
//! early, so that A* can drop every state that cannot beat them. `search` runs the two.
//!
//! Both see a level only as a `space` of packed states. `game_space` plays the moves on the engine, and serves any
//! level. `bitboard` has the lower bounds of sliding puzzles, and a faster space for those that have only tiles and
//! walls.

mod astar;
mod beam;
mod bit_stream;
pub mod bitboard;
pub mod game_space;
pub mod heuristic;
mod packer;
pub mod search;
pub mod solution;
mod solve;
pub mod space;
mod states;
pub mod work;
