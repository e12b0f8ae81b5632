//! The arguments of one call to a solution, in the shapes that the problems use.

use serde::{Deserialize, Serialize};

use crate::json::to_json;
use crate::words::{count, format_json};

/// A grid of integers, as a list of rows.
pub type Rows = Vec<Vec<i64>>;

/// The arguments of one call. Each variant holds an array so that it is serialised as the JSON list of arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Arguments {
    Grid([Rows; 1]),
    /// The numbers of rows and columns.
    Size([usize; 2]),
    /// A Zuma board and hand.
    Chain([String; 2]),
}

impl From<Rows> for Arguments {
    fn from(rows: Rows) -> Self {
        Self::Grid([rows])
    }
}

impl Arguments {
    /// The grid. `Size` gives a grid of zeros, and `Chain` gives no rows.
    pub(crate) fn rows(&self) -> Rows {
        match self {
            Self::Grid([rows]) => rows.clone(),
            Self::Size([rows, columns]) => vec![vec![0; *columns]; *rows],
            Self::Chain(_) => Vec::new(),
        }
    }

    /// The Zuma board and hand. Both are empty for the other variants.
    pub(crate) fn chain(&self) -> [Vec<char>; 2] {
        match self {
            Self::Chain(parts) => parts.each_ref().map(|part| part.chars().collect()),
            _ => Default::default(),
        }
    }

    /// The numbers of rows and columns, or the numbers of balls on the board and in the hand.
    pub(crate) fn dimensions(&self) -> [usize; 2] {
        match self {
            Self::Grid([rows]) => [rows.len(), rows.first().map_or(0, Vec::len)],
            Self::Size(dimensions) => *dimensions,
            Self::Chain(parts) => parts.each_ref().map(|part| part.chars().count()),
        }
    }

    /// A rough measure of how much work the input needs, used to sort inputs.
    pub fn size(&self) -> usize {
        let [first, second] = self.dimensions();
        if matches!(self, Self::Chain(_)) { first + 3 * second } else { first * second }
    }

    pub fn size_in_words(&self) -> String {
        match (self, self.dimensions()) {
            (Self::Chain(_), [board, hand]) => format!("{} and a hand of {hand}", count(board, "ball")),
            (_, [rows, columns]) => format!("{rows} by {columns}"),
        }
    }

    /// Each argument as a user would type it.
    pub fn to_strings(&self) -> impl Iterator<Item = String> {
        let strings = match self {
            Self::Grid([rows]) => vec![to_json(rows)],
            Self::Size(dimensions) => dimensions.map(|side| side.to_string()).into(),
            Self::Chain(parts) => parts.to_vec(),
        };
        strings.into_iter()
    }

    /// The arguments as Python assignments to `names`, with one line for each row of a grid.
    pub fn assignments(&self, names: &[&str]) -> String {
        let values = self
            .to_strings()
            .map(|argument| if matches!(self, Self::Chain(_)) { to_json(&argument) } else { argument });
        let lines = names.iter().zip(values).map(|(name, value)| format_json(&format!("{name} = "), &value));
        lines.collect::<Vec<_>>().join("\n")
    }
}

/// Generates every grid of the given size whose cells are taken from `values`.
pub fn every_grid(rows: usize, columns: usize, values: &[i64]) -> impl Iterator<Item = Arguments> {
    let cell_count = (rows * columns) as u32;
    (0..values.len().pow(cell_count)).map(move |number| {
        // The cells are the digits of `number` in base `values.len()`.
        let cells: Vec<i64> =
            (0..cell_count).map(|digit| values[number / values.len().pow(digit) % values.len()]).collect();
        cells.chunks(columns).map(<[i64]>::to_vec).collect::<Rows>().into()
    })
}
