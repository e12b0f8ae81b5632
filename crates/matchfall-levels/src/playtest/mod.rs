//! Playtests: a bot plays many games of a level, and a report gives their statistics.

pub mod comparison;
pub mod counts;
mod json;
pub mod leftover;
pub mod report;
pub mod run;
pub mod settings;
pub mod statistics;
pub mod target;
