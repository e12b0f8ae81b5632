//! A reference implementation that is slow but clearly correct. The engine is tested and timed against it.

use super::rules::{Outcome, Rules};

/// Settles `rows` by looking at every cell in every round.
///
/// ```
/// use matchfall::grid::{Rules, reference};
///
/// let mut rows = vec![vec![2, 1, 3], vec![1, 1, 1], vec![4, 1, 5]];
/// assert_eq!(reference::settle(&mut rows, Rules::default()).crushed, 5);
/// assert_eq!(rows, [[0, 0, 0], [2, 0, 3], [4, 0, 5]]);
/// ```
///
/// # Panics
/// If the rows differ in length.
pub fn settle(rows: &mut [Vec<u32>], rules: Rules) -> Outcome {
    let columns = rows.first().map_or(0, Vec::len);
    assert!(rows.iter().all(|row| row.len() == columns), "the rows differ in length");
    let mut outcome = Outcome::default();
    let mut marked = vec![false; rows.len() * columns];
    loop {
        // Passing 3 as a constant lets the compiler produce the same code as a scan written only for runs of three.
        let found = match rules.min_run() {
            3 => mark_runs(rows, 3, &mut marked),
            min_run => mark_runs(rows, min_run, &mut marked),
        };
        if !found {
            return outcome;
        }
        outcome.rounds += 1;
        outcome.crushed += crush_and_drop(rows, &mut marked);
    }
}

/// Marks every cell that is in a run, and returns whether there was a run.
#[inline(always)]
fn mark_runs(rows: &[Vec<u32>], min_run: usize, marked: &mut [bool]) -> bool {
    let mut found = false;
    for (y, row) in rows.iter().enumerate() {
        let columns = row.len();
        for (x, &tile) in row.iter().enumerate() {
            if tile == 0 {
                continue;
            }
            if min_run <= columns - x && (1..min_run).all(|step| row[x + step] == tile) {
                for step in 0..min_run {
                    marked[y * columns + x + step] = true;
                }
                found = true;
            }
            if min_run <= rows.len() - y && (1..min_run).all(|step| rows[y + step][x] == tile) {
                for step in 0..min_run {
                    marked[(y + step) * columns + x] = true;
                }
                found = true;
            }
        }
    }
    found
}

/// Removes the marked tiles, lets the other tiles fall, and clears the marks. Returns the number removed.
fn crush_and_drop(rows: &mut [Vec<u32>], marked: &mut [bool]) -> usize {
    let columns = rows[0].len();
    let mut crushed = 0;
    for x in 0..columns {
        let mut landing_row = rows.len();
        for y in (0..rows.len()).rev() {
            let tile = rows[y][x];
            if marked[y * columns + x] {
                crushed += 1;
            } else if tile != 0 {
                landing_row -= 1;
                rows[landing_row][x] = tile;
            }
        }
        for row in &mut rows[..landing_row] {
            row[x] = 0;
        }
    }
    marked.fill(false);
    crushed
}
