//! Tests on random levels that mix every feature. They need the crate's private items. Most of them compare the fast
//! code with a simple and slow version of the same thing.

mod agent;
mod engine;
mod files;
mod lint;
mod random_level;
mod random_puzzle;
mod random_rules;
mod reference;
mod sliding;
mod solver;
