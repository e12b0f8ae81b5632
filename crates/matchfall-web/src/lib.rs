//! The page: its files, the one function that answers it, and traces and playtests saved as files.
//!
//! This crate is a part of the `matchfall` program, and no interface. It reads no file and no clock, and knows
//! nothing of HTTP, so that the same page can run over any carrier.
#![doc(hidden)]

pub mod answers;
mod design;
mod files;
mod levels;
pub mod picture;
pub mod playtest;
mod readings;
mod requests;
mod saved;
mod show;
mod worksheet;

pub use files::{file, files};
pub use requests::{lesson, respond};
pub use saved::saved_page;
pub use worksheet::worksheet;
