//! Rules as data: the tables of a rules file, and their reader. `docs/reference/rules-file.md` describes the format.

pub mod blast;
mod merge;
pub mod read;
pub mod rule_set;
pub mod shipped;
pub mod spawn;
pub mod tables;
pub mod thing;
pub mod trigger;
