//! The rules of play, written once more on a plain array, one cell at a time. It reads the tables of any rule set, so it
//! is the reference for both engines. It shares only the random streams and the data of a level with them.

mod blasts;
mod clearing;
mod dealing;
mod falling;
pub mod game;
mod matching;
mod playing;
mod spawning;
mod triggers;
