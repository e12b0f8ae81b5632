//! Levels, games and reports as text: the level file, the bare grid that can be used as a level, the JSON of a game,
//! and saved games and reports.

mod envelope;
mod game_json;
mod goals;
mod grid;
mod keys;
mod layers;
mod pasted;
pub mod read;
pub mod reader;
mod saved_custom;
mod saved_game;
mod saved_report;
mod write;
