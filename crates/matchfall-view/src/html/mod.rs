//! HTML pages that work offline as one file. All markup goes through maud, which escapes users' text by default.

pub mod balance;
mod document;
mod overview;
pub mod player;
mod plots;
pub mod report;
pub mod worksheet;
