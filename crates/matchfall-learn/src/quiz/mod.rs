//! Multiple-choice questions on random inputs. Every correct answer and every wrong option is computed by running
//! an algorithm.

mod build;
mod generate;
mod question;

pub use crate::exercise::Difficulty;
pub use generate::{MAX_QUESTIONS, QuizFilter, quiz};
pub use question::{Call, Question, QuestionKind};
