//! Unique paths: count the ways across an open grid.

mod exercise;
mod lesson;
mod table;

use matchfall::grid::SizeText;
use matchfall::text::{ReadError, ReadOptions};
use num_bigint::BigUint;
use serde_json::value::RawValue;

use crate::problem::{Case, to_json};
use crate::trace::{Cut, Recorder};
use crate::{Algorithm, Answer, Input, Problem};

pub static PROBLEM: Problem = Problem {
    name: "unique-paths",
    entry: "uniquePaths",
    parameters: &["m", "n"],
    input_help: "The rows and the columns, such as 3 7",
    brushes: &[],
    lesson: lesson::LESSON,
    exercise: exercise::EXERCISE,
    algorithms: &[table::ALGORITHM],
    read,
    random: |random| format!("{} {}", random.within(3..=6), random.within(3..=8)),
};

fn read(text: &str, options: ReadOptions) -> Result<Input, ReadError> {
    let size = SizeText::read(text, options)?;
    Ok(Input { notes: size.notes.clone(), case: Box::new(size) })
}

impl Case for SizeText {
    fn arguments(&self) -> Vec<Box<RawValue>> {
        vec![to_json(&self.rows), to_json(&self.columns)]
    }

    /// A path is a choice of which of its steps go down, so the count is a binomial coefficient.
    fn solve(&self) -> Option<Answer> {
        let (fewer, more) = (self.rows.min(self.columns) - 1, self.rows.max(self.columns) - 1);
        Some(Answer::new((1..=fewer).fold(BigUint::from(1u8), |ways, steps| ways * (more + steps) / steps)))
    }

    fn trace(&self, _: &Algorithm, recorder: &mut Recorder) -> Result<Answer, Cut> {
        table::run(self.rows, self.columns, recorder).map(Answer::new)
    }
}
