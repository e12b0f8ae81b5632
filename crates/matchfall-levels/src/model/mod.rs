//! The plain data that describes a board and what happens on it. Nothing here plays a game.

pub mod band;
pub mod board;
pub mod cell;
pub mod cell_check;
pub mod colour;
pub mod event;
pub mod goal;
pub mod layer;
pub mod limits;
pub mod name;
pub mod place;
pub mod settings;
