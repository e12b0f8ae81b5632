//! The plain data that describes a level and what happens in it. Nothing here plays a game.

pub mod board;
pub mod builder;
pub mod cell;
pub mod cell_check;
pub mod colour;
pub mod event;
pub mod level;
pub mod limits;
pub mod place;
pub mod rules;
