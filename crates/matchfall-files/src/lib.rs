//! Reads and writes users' files, in the same way for the program and for the Python package.
//!
//! This crate is not a public API. It prints no messages: its errors name the file and the position, and the caller
//! shows them.
#![doc(hidden)]

pub mod decode;
mod error;
pub mod file_name;
pub mod folder;
mod input;
pub mod levels;
pub mod messages;
pub mod output;
pub mod rules;

pub use error::{InputError, OutputError};
pub use input::{Input, MAX_GRID_BYTES, MAX_PAIR_BYTES};
