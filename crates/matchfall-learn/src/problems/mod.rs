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

/// The error for a name that is not the name, the title or the number of any problem.
#[derive(Debug, thiserror::Error)]
#[error("expected the problem {}", join_list(PROBLEMS.map(|problem| problem.name), "or"))]
pub struct UnknownProblem;

impl Problem {
    /// Finds a problem by its name, its LeetCode number or its LeetCode title, such as `unique-paths-ii`.
    pub fn named(name: &str) -> Result<&'static Self, UnknownProblem> {
        let slug = |text: &str| text.to_ascii_lowercase().replace(['_', ' '], "-");
        let has_name = |problem: &&Self| {
            [problem.name, problem.lesson.title, &problem.lesson.number.to_string()]
                .map(slug)
                .contains(&slug(name))
        };
        PROBLEMS.into_iter().find(has_name).ok_or(UnknownProblem)
    }
}
