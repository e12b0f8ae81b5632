//! What there is to read about a problem. In its prose, backticks enclose code.

use serde::Serialize;

use crate::Listing;

#[derive(Serialize)]
pub struct Lesson {
    pub title: &'static str,
    /// The problem's number at LeetCode.
    pub number: u16,
    pub difficulty: &'static str,
    pub summary: &'static str,
    pub statement: &'static [&'static str],
    pub limits: &'static [&'static str],
    /// The first is traced when no input is given.
    #[serde(skip)]
    pub examples: &'static [Example],
    pub insights: &'static [&'static str],
    pub approach: &'static [&'static str],
    /// The same solution with a table of one row, where there is one.
    #[serde(skip)]
    pub one_row: Option<Listing>,
}

#[derive(Serialize)]
pub struct Example {
    pub title: &'static str,
    pub input: &'static str,
    /// Why its answer is what it is. The answer itself comes from the solver.
    pub working: &'static str,
}
