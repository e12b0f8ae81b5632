//! The list of problems, with one folder for each problem.
//!
//! In a folder, `mod.rs` defines the problem and reads its input, `lesson.rs` has the lesson, and `exercise.rs` has
//! the material for quizzes and checks. Each traced algorithm is a Python listing and a Rust module with the same
//! name.

mod crush;
mod falling_path;
mod obstacle_paths;
mod one_row;
mod path_counting;
mod table_panels;
mod unique_paths;
pub mod zuma;

use crate::problem::Problem;
use crate::words::join_list;

pub static PROBLEMS: [&Problem; 5] = [
    &crush::PROBLEM,
    &zuma::PROBLEM,
    &falling_path::PROBLEM,
    &unique_paths::PROBLEM,
    &obstacle_paths::PROBLEM,
];

/// The error for a name that is not the name or the number of any problem.
#[derive(Debug, thiserror::Error)]
#[error("expected the problem {}", join_list(PROBLEMS.map(|problem| problem.name), "or"))]
pub struct UnknownProblem;

impl Problem {
    /// Finds a problem by its name or by its LeetCode number.
    pub fn named(name: &str) -> Result<&'static Self, UnknownProblem> {
        let name = name.replace('_', "-");
        let has_name = |problem: &&Self| {
            problem.name.eq_ignore_ascii_case(&name) || problem.lesson.number.to_string() == name
        };
        PROBLEMS.into_iter().find(has_name).ok_or(UnknownProblem)
    }
}
