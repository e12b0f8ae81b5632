//! The bots that play the games of a playtest.

mod casual;
pub mod choose;
mod context;
mod expert;
mod greedy;
pub mod player;
mod search;
