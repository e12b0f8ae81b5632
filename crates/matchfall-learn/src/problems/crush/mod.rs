//! Candy Crush: settle a grid.

mod exercise;
mod lesson;
mod rivals;
mod scan;

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use matchfall::grid::{Grid, GridText, Notation};
use matchfall::text::{ReadError, ReadOptions};
use serde_json::value::RawValue;

use crate::problem::{Case, to_json};
use crate::random::Random;
use crate::trace::{Cut, MAX_DRAWN_CELLS, Recorder, Value};
use crate::{Algorithm, Answer, Colour, Input, Problem};

pub static PROBLEM: Problem = Problem {
    name: "crush",
    entry: "candyCrush",
    parameters: &["board"],
    input_help: "A grid of numbers, letters, words or emoji, with 0 or . for an empty cell",
    brushes: &[1, 2, 3, 4, 5, 6, 0],
    lesson: lesson::LESSON,
    exercise: exercise::EXERCISE,
    algorithms: &[scan::ALGORITHM],
    read,
    random,
};

struct Board {
    rows: usize,
    columns: usize,
    cells: Vec<u32>,
    notation: Notation,
}

fn read(text: &str, options: ReadOptions) -> Result<Input, ReadError> {
    let GridText { grid, notation, notes, .. } = GridText::read_with(text, options)?;
    let board = Board { rows: grid.rows(), columns: grid.columns(), cells: grid.to_cells(), notation };
    Ok(Input { case: Box::new(board), notes })
}

/// A grid with a cascade in it.
fn random(random: &mut Random) -> String {
    loop {
        let (rows, columns) = (random.within(5..=7), random.within(5..=7));
        let cells = random.grid(rows, columns, |random| random.within(1..=5) as u32);
        if Grid::from_rows(&cells).is_ok_and(|mut grid| grid.settle().rounds > 1) {
            return to_json(&cells).to_string();
        }
    }
}

impl Board {
    /// A tile as Python has it: a number where its name is one, and else a string.
    fn value(&self, tile: u32) -> Value {
        let name = if tile == 0 { "0".into() } else { self.notation.name(tile) };
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        name.parse().ok().filter(|_| is_number).map_or_else(|| Value::from(&*name), Value::Number)
    }

    fn drawn_cells(&self) -> &[u32] {
        &self.cells[..self.rows.min(MAX_DRAWN_CELLS / self.columns) * self.columns]
    }

    fn json(&self, cells: &[u32]) -> Answer {
        let mut json = String::from("[");
        for (r, row) in cells.chunks(self.columns).enumerate() {
            json += if r == 0 { "[" } else { ",[" };
            for &tile in row {
                let _ = match self.value(tile) {
                    Value::Number(number) => write!(json, "{number},"),
                    name => write!(json, "{},", to_json(&name)),
                };
            }
            json.pop();
            json.push(']');
        }
        Answer::new(json + "]")
    }
}

impl Case for Board {
    fn arguments(&self) -> Vec<Box<RawValue>> {
        vec![self.json(&self.cells).into_raw()]
    }

    fn solve(&self) -> Option<Answer> {
        let mut grid = Grid::new(self.rows, self.columns, &self.cells).ok()?;
        grid.settle();
        Some(self.json(&grid.to_cells()))
    }

    fn trace(&self, _: &Algorithm, recorder: &mut Recorder) -> Result<Answer, Cut> {
        scan::run(self, recorder).map(|cells| self.json(&cells))
    }

    /// Where there are more kinds than colours, those too rare to make a run get none.
    fn colours(&self) -> BTreeMap<String, Colour> {
        let mut counts = HashMap::<u32, usize>::new();
        self.drawn_cells()
            .iter()
            .filter(|&&tile| tile != 0)
            .for_each(|&tile| *counts.entry(tile).or_default() += 1);
        if counts.len() > Colour::DISTINCT {
            counts.retain(|_, count| *count >= 3);
        }
        let mut kinds: Vec<u32> = counts.into_keys().collect();
        kinds.sort_unstable();
        // Small numbers keep their colours while a grid is being painted.
        let is_small =
            |&tile: &u32| tile as usize <= Colour::DISTINCT && self.value(tile) == i64::from(tile).into();
        if kinds.iter().all(is_small) {
            kinds = (1..=Colour::DISTINCT as u32).collect();
        }
        let names: Vec<String> =
            kinds.into_iter().map(|tile| self.notation.name(tile).into_owned()).collect();
        let colours = Colour::of_all(&names);
        names.into_iter().zip(colours).collect()
    }
}
