//! Shrinks an input on which a solution fails, so that the user gets a small counterexample.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use crate::exercise::{Arguments, Rows};
use crate::problem::Problem;

/// A change that makes an input smaller or its numbers simpler.
enum Reduction {
    /// Removes a range of rows and a range of columns, or a range of the board and a range of the hand. Either range
    /// may be empty.
    Remove([Range<usize>; 2]),
    /// Replaces the positive values of a grid with 1, 2, 3 and so on, in the same order.
    Renumber,
    SetCell {
        row: usize,
        column: usize,
        value: i64,
    },
}

impl Problem {
    /// Reduces a failing input until no single reduction gives another failing input within the judge's limits.
    ///
    /// `fails` says whether the solution fails on an input. If it returns `None`, shrinking stops early with the
    /// smallest failing input so far.
    pub fn shrink(
        &self,
        mut smallest: Arguments,
        mut fails: impl FnMut(&Arguments) -> Option<bool>,
    ) -> Arguments {
        let mut tried = HashSet::from([smallest.clone()]);
        let mut reductions = possible_reductions(&smallest);
        let mut next = 0;
        let mut tries_without_progress = 0;
        while tries_without_progress < reductions.len() {
            let candidate = reductions[next % reductions.len()].apply(&smallest);
            let should_test = self.is_within_limits(&candidate) && tried.insert(candidate.clone());
            let outcome = if should_test { fails(&candidate) } else { Some(false) };
            let Some(still_fails) = outcome else { break };
            if still_fails {
                // After a removal, try the large removals again. After a change of value, continue from that cell.
                if candidate.dimensions() != smallest.dimensions() {
                    next = 0;
                }
                reductions = possible_reductions(&candidate);
                smallest = candidate;
                tries_without_progress = 0;
            } else {
                next += 1;
                tries_without_progress += 1;
            }
        }
        smallest
    }
}

/// The ranges of `0..total` to try removing: halves, quarters and so on, then every adjacent pair, then every index.
fn removable_ranges(total: usize) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut length = total / 2;
    while length > 2 {
        ranges.extend((0..total / length).map(|block| block * length..(block + 1) * length));
        length /= 2;
    }
    for length in [2, 1] {
        ranges.extend((length..=total).map(|end| end - length..end));
    }
    ranges
}

/// The reductions to try on an input, with removals first.
fn possible_reductions(arguments: &Arguments) -> Vec<Reduction> {
    let [first_ranges, second_ranges] = arguments.dimensions().map(removable_ranges);
    let mut reductions = Vec::new();
    reductions.extend(first_ranges.iter().map(|range| Reduction::Remove([range.clone(), 0..0])));
    reductions.extend(second_ranges.iter().map(|range| Reduction::Remove([0..0, range.clone()])));

    // Some inputs must shrink in both dimensions at once. A square grid must lose as many rows as columns, and a Zuma
    // run is removed together with the ball in the hand that completes it.
    let is_chain = matches!(arguments, Arguments::Chain(_));
    for first in &first_ranges {
        for second in &second_ranges {
            let can_combine = if is_chain {
                second.len() == 1
            } else {
                // A large grid has too many pairs of short ranges, so only equal short ranges are paired there.
                second.len() == first.len() && (first.len() > 2 || first_ranges.len() < 40 || second == first)
            };
            if can_combine {
                reductions.push(Reduction::Remove([first.clone(), second.clone()]));
            }
        }
    }

    if let Arguments::Grid([rows]) = arguments {
        reductions.push(Reduction::Renumber);
        for (row, cells) in rows.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                for value in [0, cell.signum(), cell / 2, cell - cell.signum()] {
                    if value.abs() < cell.abs() {
                        reductions.push(Reduction::SetCell { row, column, value });
                    }
                }
            }
        }
    }
    reductions
}

impl Reduction {
    fn apply(&self, arguments: &Arguments) -> Arguments {
        match *self {
            Self::Remove(ref ranges) => remove_ranges(arguments, ranges.clone()),
            Self::Renumber => renumber(arguments.rows()).into(),
            Self::SetCell { row, column, value } => {
                let mut rows = arguments.rows();
                rows[row][column] = value;
                rows.into()
            }
        }
    }
}

fn remove_ranges(arguments: &Arguments, [first, second]: [Range<usize>; 2]) -> Arguments {
    match arguments {
        Arguments::Size([rows, columns]) => Arguments::Size([rows - first.len(), columns - second.len()]),
        Arguments::Chain(_) => {
            let [mut board, mut hand] = arguments.chain();
            board.drain(first);
            hand.drain(second);
            Arguments::Chain([board, hand].map(String::from_iter))
        }
        Arguments::Grid(_) => {
            let mut rows = arguments.rows();
            rows.drain(first);
            for row in &mut rows {
                row.drain(second.clone());
            }
            rows.into()
        }
    }
}

fn renumber(mut rows: Rows) -> Rows {
    let positive_values: BTreeSet<i64> = rows.concat().into_iter().filter(|&cell| cell > 0).collect();
    for cell in rows.iter_mut().flatten().filter(|cell| **cell > 0) {
        *cell = positive_values.range(..=*cell).count() as i64;
    }
    rows
}
