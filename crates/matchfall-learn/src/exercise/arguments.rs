//! The arguments of a judge's function.

use serde::{Deserialize, Serialize};

use super::json;
use crate::words::count;

pub type Rows = Vec<Vec<i64>>;

/// As JSON, it is the list of the arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Arguments {
    Grid([Rows; 1]),
    Size([usize; 2]),
    Chain([String; 2]),
}

impl From<Rows> for Arguments {
    fn from(rows: Rows) -> Self {
        Self::Grid([rows])
    }
}

impl Arguments {
    /// The grid. A size stands for an empty one.
    pub(crate) fn rows(&self) -> Rows {
        match self {
            Self::Grid([rows]) => rows.clone(),
            Self::Size([rows, columns]) => vec![vec![0; *columns]; *rows],
            Self::Chain(_) => Vec::new(),
        }
    }

    /// The board and the hand.
    pub(crate) fn chain(&self) -> [Vec<char>; 2] {
        match self {
            Self::Chain(parts) => parts.each_ref().map(|part| part.chars().collect()),
            _ => Default::default(),
        }
    }

    /// The rows and columns, or the balls on the board and in the hand.
    pub(crate) fn sides(&self) -> [usize; 2] {
        match self {
            Self::Grid([rows]) => [rows.len(), rows.first().map_or(0, Vec::len)],
            Self::Size(sides) => *sides,
            Self::Chain(parts) => parts.each_ref().map(|part| part.chars().count()),
        }
    }

    /// A measure of how much work it is, to order inputs by.
    pub fn size(&self) -> usize {
        let [first, second] = self.sides();
        if matches!(self, Self::Chain(_)) { first + 3 * second } else { first * second }
    }

    pub fn size_in_words(&self) -> String {
        match (self, self.sides()) {
            (Self::Chain(_), [board, hand]) => format!("{} and a hand of {hand}", count(board, "ball")),
            (_, [rows, columns]) => format!("{rows} by {columns}"),
        }
    }

    /// Each argument as it is typed.
    pub fn words(&self) -> impl Iterator<Item = String> {
        let words = match self {
            Self::Grid([rows]) => vec![json(rows)],
            Self::Size(sides) => sides.map(|side| side.to_string()).into(),
            Self::Chain(parts) => parts.to_vec(),
        };
        words.into_iter()
    }

    /// The arguments as assignments in Python, with a grid's rows under each other.
    pub fn assignments(&self, names: &[&str]) -> String {
        let values = self.words().map(|word| if matches!(self, Self::Chain(_)) { json(&word) } else { word });
        let lines = names
            .iter()
            .zip(values)
            .map(|(name, value)| crate::words::laid_out(&format!("{name} = "), &value));
        lines.collect::<Vec<_>>().join("\n")
    }
}

/// Every grid of a size with cells from a few values.
pub fn every_grid(rows: usize, columns: usize, values: &[i64]) -> impl Iterator<Item = Arguments> {
    let cells = (rows * columns) as u32;
    (0..values.len().pow(cells)).map(move |number| {
        let cells: Vec<i64> =
            (0..cells).map(|place| values[number / values.len().pow(place) % values.len()]).collect();
        cells.chunks(columns).map(<[i64]>::to_vec).collect::<Rows>().into()
    })
}
