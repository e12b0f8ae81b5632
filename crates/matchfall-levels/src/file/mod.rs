//! Levels, games and reports as text: the level file, the bare grid that can be used as a level, the JSON of a game,
//! and saved games and reports.

mod envelope;
mod game_json;
mod grid;
mod keys;
mod layers;
mod nesting;
mod node;
mod pasted;
pub mod read;
mod saved_game;
mod saved_report;
mod table;
mod write;
