//! The one definition of colours and signs.
//!
//! The terminal and SVG views read it directly, and the Python package reads it through its binding. The page reads
//! the files in `web/src/generated/`, which `tests/generated.rs` writes from it.

pub mod export;
pub mod marks;
pub mod palette;
pub mod signs;
pub mod tiles;
