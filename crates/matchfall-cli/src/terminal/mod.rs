//! The interactive screens of the terminal.

pub mod full_screen;
pub mod game;
pub mod quiz;
pub mod stepper;
