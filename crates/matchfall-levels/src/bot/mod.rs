//! The bots that play the games of a playtest.

pub mod choose;
mod context;
mod greedy;
mod search;
