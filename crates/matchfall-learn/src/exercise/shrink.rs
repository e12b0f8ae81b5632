//! Makes a failing input as small as it will go.

use std::ops::Range;

use super::{Arguments, Rows};
use crate::Problem;

/// A change that makes an input smaller or its numbers plainer.
enum Cut {
    /// Drops some rows and columns, or some balls of the board and of the hand.
    Drop([Range<usize>; 2]),
    /// Numbers the values of a grid from 1, in their order.
    Renumber,
    Set([usize; 2], i64),
}

impl Problem {
    /// Returns an input inside the judge's limits that `fails`, from which no one cut leaves another that does.
    /// If `fails` returns `None`, it stops with the smallest so far.
    pub fn shrink(
        &self,
        mut smallest: Arguments,
        mut fails: impl FnMut(&Arguments) -> Option<bool>,
    ) -> Arguments {
        let mut tried = std::collections::HashSet::from([smallest.clone()]);
        let (mut choices, mut next, mut misses) = (cuts(&smallest), 0, 0);
        while misses < choices.len() {
            let candidate = apply(&choices[next % choices.len()], &smallest);
            let is_new = self.is_within_limits(&candidate) && tried.insert(candidate.clone());
            match if is_new { fails(&candidate) } else { Some(false) } {
                None => break,
                Some(false) => (next, misses) = (next + 1, misses + 1),
                Some(true) => {
                    // After a drop the large cuts are worth trying again. After a new value, the next cell is.
                    next = if candidate.sides() == smallest.sides() { next } else { 0 };
                    (choices, smallest, misses) = (cuts(&candidate), candidate, 0);
                }
            }
        }
        smallest
    }
}

/// Stretches of a side: halves, quarters and so on, and then each one or two neighbours.
fn stretches(side: usize) -> Vec<Range<usize>> {
    let long =
        std::iter::successors(Some(side / 2), |length| Some(length / 2)).take_while(|&length| length > 2);
    let blocks =
        long.flat_map(|length| (0..side / length).map(move |block| block * length..(block + 1) * length));
    blocks
        .chain([2, 1].into_iter().flat_map(|length| (length..=side).map(move |end| end - length..end)))
        .collect()
}

fn cuts(arguments: &Arguments) -> Vec<Cut> {
    let [first, second] = arguments.sides().map(stretches);
    let mut cuts: Vec<Cut> = first.iter().map(|stretch| Cut::Drop([stretch.clone(), 0..0])).collect();
    cuts.extend(second.iter().map(|stretch| Cut::Drop([0..0, stretch.clone()])));
    // A square loses rows and columns together, and a run on the board goes with the ball that completed it.
    let is_chain = matches!(arguments, Arguments::Chain(_));
    for one in &first {
        let fits = |other: &&Range<usize>| {
            if is_chain {
                other.len() == 1
            } else {
                other.len() == one.len() && (one.len() > 2 || first.len() < 40 || *other == one)
            }
        };
        cuts.extend(second.iter().filter(fits).map(|other| Cut::Drop([one.clone(), other.clone()])));
    }
    if let Arguments::Grid([rows]) = arguments {
        cuts.push(Cut::Renumber);
        for (r, c, cell) in rows
            .iter()
            .enumerate()
            .flat_map(|(r, row)| row.iter().enumerate().map(move |(c, &cell)| (r, c, cell)))
        {
            let plainer = [0, cell.signum(), cell / 2, cell - cell.signum()]
                .into_iter()
                .filter(|value| value.abs() < cell.abs());
            cuts.extend(plainer.map(|value| Cut::Set([r, c], value)));
        }
    }
    cuts
}

fn apply(cut: &Cut, arguments: &Arguments) -> Arguments {
    let mut rows = if matches!(arguments, Arguments::Grid(_)) { arguments.rows() } else { Rows::new() };
    match (cut, arguments) {
        (Cut::Drop([down, across]), Arguments::Size([m, n])) => {
            return Arguments::Size([m - down.len(), n - across.len()]);
        }
        (Cut::Drop(stretches), Arguments::Chain(_)) => {
            let mut parts = arguments.chain();
            parts.iter_mut().zip(stretches).for_each(|(part, stretch)| drop(part.drain(stretch.clone())));
            return Arguments::Chain(parts.map(String::from_iter));
        }
        (Cut::Drop([down, across]), _) => {
            rows.drain(down.clone());
            rows.iter_mut().for_each(|row| drop(row.drain(across.clone())));
        }
        (Cut::Renumber, _) => {
            let positive: std::collections::BTreeSet<i64> =
                rows.concat().into_iter().filter(|&cell| cell > 0).collect();
            rows.iter_mut()
                .flatten()
                .filter(|cell| **cell > 0)
                .for_each(|cell| *cell = positive.range(..=*cell).count() as i64);
        }
        (&Cut::Set([r, c], value), _) => rows[r][c] = value,
    }
    rows.into()
}
