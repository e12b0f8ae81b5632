//! The text that teaches a problem. In this text, backticks enclose code.

use serde::Serialize;

use crate::listing::Listing;

/// The statement of a problem, with examples and an explanation of the solution.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Lesson {
    pub title: &'static str,
    /// The problem's number at LeetCode.
    pub number: u16,
    pub difficulty: &'static str,
    pub summary: &'static str,
    /// The problem statement, one string per paragraph.
    pub statement: &'static [&'static str],
    /// The judge's limits on the input.
    pub limits: &'static [&'static str],
    /// The first example is traced when the user gives no input.
    #[serde(skip)]
    pub examples: &'static [Example],
    /// The key ideas that lead to the solution.
    pub insights: &'static [&'static str],
    /// How the solution works, one string per paragraph.
    pub approach: &'static [&'static str],
    /// The *one-row form*: the same solution, but storing only one row of its table. Not every problem has this form.
    #[serde(skip)]
    pub one_row: Option<Listing>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "LessonExample"))]
pub struct Example {
    pub title: &'static str,
    pub input: &'static str,
    /// How the answer is found. The answer itself is not stored, because the solver computes it.
    #[serde(rename = "working")]
    pub explanation: &'static str,
}

/// An example together with its parsed arguments and the solver's answer.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct WorkedExample {
    #[serde(flatten)]
    pub example: &'static Example,
    /// Each argument as a Python literal.
    pub arguments: Vec<String>,
    pub answer: String,
}
