//! TOML and JSON as one kind of tree, for the readers of level files and rules files.

mod nesting;
pub mod node;
pub mod table;
pub mod value;
