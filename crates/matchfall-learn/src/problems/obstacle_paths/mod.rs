//! Obstacle paths: count the ways across a grid with blocked cells.

mod exercise;
mod lesson;
mod table;

use matchfall::grid::NumbersText;
use matchfall::text::{ReadError, ReadOptions};
use num_bigint::BigUint;
use serde_json::value::RawValue;

use crate::problem::{Case, to_json};
use crate::random::Random;
use crate::trace::{Cut, Recorder};
use crate::{Algorithm, Answer, Input, Problem};

pub static PROBLEM: Problem = Problem {
    name: "obstacle-paths",
    entry: "uniquePathsWithObstacles",
    parameters: &["obstacleGrid"],
    input_help: "A grid with 1 or # for a blocked cell, and 0 or . for a free one",
    brushes: &[1, 0],
    lesson: lesson::LESSON,
    exercise: exercise::EXERCISE,
    algorithms: &[table::ALGORITHM],
    read,
    random,
};

struct Maze(NumbersText);

fn read(text: &str, options: ReadOptions) -> Result<Input, ReadError> {
    let grid = NumbersText::read_obstacles(text, options)?;
    Ok(Input { notes: grid.notes.clone(), case: Box::new(Maze(grid)) })
}

/// A grid with some obstacles and a few ways through.
fn random(random: &mut Random) -> String {
    loop {
        let (rows, columns) = (random.within(4..=5), random.within(4..=7));
        let grid = random.grid(rows, columns, |random| random.pick(&[0, 0, 0, 0, 1]));
        let cells = grid.concat();
        if cells.contains(&1) && paths(&cells, columns) > BigUint::from(2u8) {
            return to_json(&grid).to_string();
        }
    }
}

/// Counts from the end back to the start, so that it checks the listing and does not repeat it.
fn paths(cells: &[i64], columns: usize) -> BigUint {
    let mut onward = vec![BigUint::ZERO; columns + 1];
    onward[columns - 1] = 1u8.into();
    for row in cells.rchunks(columns) {
        for (c, &cell) in row.iter().enumerate().rev() {
            let (here, right) = onward.split_at_mut(c + 1);
            if cell == 1 { here[c] *= 0u8 } else { here[c] += &right[0] }
        }
    }
    onward.swap_remove(0)
}

impl Case for Maze {
    fn arguments(&self) -> Vec<Box<RawValue>> {
        super::tables::as_argument(&self.0)
    }

    fn solve(&self) -> Option<Answer> {
        Some(Answer::new(paths(&self.0.cells, self.0.columns)))
    }

    fn trace(&self, _: &Algorithm, recorder: &mut Recorder) -> Result<Answer, Cut> {
        table::run(&self.0, recorder).map(Answer::new)
    }
}
