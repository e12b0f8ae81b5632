//! One folder a problem.

mod crush;
mod falling_path;
mod obstacle_paths;
mod path_rivals;
mod rows;
mod tables;
mod unique_paths;
pub mod zuma;

use crate::Problem;

pub static PROBLEMS: [&Problem; 5] = [
    &crush::PROBLEM,
    &zuma::PROBLEM,
    &falling_path::PROBLEM,
    &unique_paths::PROBLEM,
    &obstacle_paths::PROBLEM,
];
