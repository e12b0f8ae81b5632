//! The material that a problem provides for quizzes and for checking a user's solution: test inputs, common
//! mistakes and wrong approaches.

mod arguments;
mod bugs;
mod definition;
mod difficulty;
mod state_question;

pub use arguments::Arguments;
pub(crate) use arguments::{Rows, every_grid};
pub use bugs::{Bugs, NO_BUGS};
pub use definition::{Exercise, Failure, Mistake, WrongApproach};
pub use difficulty::Difficulty;
pub use state_question::{StateQuestion, Watch};
