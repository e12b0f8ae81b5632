//! The state of a game and the rules of play, on bit planes.
//!
//! `docs/reference/level-rules.md` states the rules. `src/tests/reference/` implements them a second time on a plain
//! array, and the tests compare the two engines.
//!
//! From the bottom up: `cell_set` and `planes` store a board. `moves`, `runs`, `dealer` and `shuffle` compute things
//! from a board. `game` holds the state of a game. `turn` is a move in progress, and `gravity`, `blasts`, `round` and
//! `cascade` are its steps. `opening` starts a game, and `play` makes its moves.

mod blasts;
pub mod cascade;
pub mod cell_set;
pub mod dealer;
mod event_sink;
pub mod game;
mod gravity;
pub mod illegal;
pub mod moves;
pub mod opening;
pub mod planes;
mod play;
pub mod points;
mod round;
mod runs;
pub mod shuffle;
pub mod status;
pub mod turn;
