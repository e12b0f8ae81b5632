//! A level, and the checks that make it valid.

pub mod builder;
pub mod cache;
pub mod definition;
mod drawing;
pub mod error;
pub mod flow;
pub mod footprints;
pub mod usage;
