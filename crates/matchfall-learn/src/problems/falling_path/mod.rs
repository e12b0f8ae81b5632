//! Falling path: the cheapest way down a matrix.

mod exercise;
mod lesson;
mod rivals;
mod table;

use std::ops::RangeInclusive;

use matchfall::grid::NumbersText;
use matchfall::text::{ReadError, ReadOptions};
use serde_json::value::RawValue;

use crate::problem::{Case, to_json};
use crate::random::Random;
use crate::trace::{Cut, Recorder};
use crate::{Algorithm, Answer, Input, Problem};

pub static PROBLEM: Problem = Problem {
    name: "falling-path",
    entry: "minFallingPathSum",
    parameters: &["matrix"],
    input_help: "A grid of whole numbers, which may be negative",
    brushes: &[1, 2, 5, 9, -1, -5, 0],
    lesson: lesson::LESSON,
    exercise: exercise::EXERCISE,
    algorithms: &[table::ALGORITHM],
    read,
    random,
};

struct Matrix(NumbersText);

fn read(text: &str, options: ReadOptions) -> Result<Input, ReadError> {
    let grid = NumbersText::read_integers(text, options)?;
    Ok(Input { notes: grid.notes.clone(), case: Box::new(Matrix(grid)) })
}

fn random(random: &mut Random) -> String {
    let side = random.within(4..=5);
    to_json(&random.grid(side, side, |random| random.within(0..=13) as i64 - 4)).to_string()
}

/// The columns that are one step from column `c`.
fn within_reach(c: usize, columns: usize) -> RangeInclusive<usize> {
    c.saturating_sub(1)..=(c + 1).min(columns - 1)
}

impl Case for Matrix {
    fn arguments(&self) -> Vec<Box<RawValue>> {
        super::tables::as_argument(&self.0)
    }

    /// Climbs from the bottom row, so that it checks the listing and does not repeat it.
    fn solve(&self) -> Option<Answer> {
        let columns = self.0.columns;
        let mut below = vec![0; columns];
        for row in self.0.cells.rchunks(columns) {
            let onward = |c| below[within_reach(c, columns)].iter().copied().fold(i64::MAX, i64::min);
            below = row.iter().enumerate().map(|(c, cell)| cell + onward(c)).collect();
        }
        below.into_iter().min().map(Answer::new)
    }

    fn trace(&self, _: &Algorithm, recorder: &mut Recorder) -> Result<Answer, Cut> {
        table::run(&self.0, recorder).map(Answer::new)
    }
}
