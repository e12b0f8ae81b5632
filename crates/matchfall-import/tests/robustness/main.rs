//! Tests of imports that are large or damaged.

mod check;
mod growth;
mod maps;
mod mutations;
