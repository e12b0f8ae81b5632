//! The wrong ways to count paths, with obstacles or without. Each problem has them in a `rivals.py`.

use crate::exercise::{Arguments, Flaw, Rival, Rows};

pub const RIVALS: &[Rival] = &[
    Rival {
        function: "greedy",
        approach: "Greedy: go right while you can and else down, and count the paths that you complete",
        effect: "follows one path and never comes back for the others",
        flaw: Flaw::Wrong(greedy),
    },
    Rival {
        function: "recursion",
        approach: "Plain recursion: add the paths from the cell below to those from the cell on the right",
        effect: "walks every path, and there may be two billion",
        flaw: Flaw::Slow(calls),
    },
    Rival {
        function: "halves",
        approach: "Divide and conquer: multiply the paths to the middle cell by the paths on from it",
        effect: "counts only the paths through the middle cell",
        flaw: Flaw::Wrong(halves),
    },
    Rival {
        function: "shortest",
        approach: "Shortest path: search breadth first from the start, and return the distance to the end",
        effect: "measures the length of a path, and not how many there are",
        flaw: Flaw::Wrong(shortest),
    },
];

/// The paths to each cell, which stop growing at the largest `i64`.
pub fn counts(grid: &[Vec<i64>]) -> Rows {
    let mut table = vec![vec![0i64; grid[0].len()]; grid.len()];
    for (r, row) in grid.iter().enumerate() {
        for c in (0..row.len()).filter(|&c| row[c] == 0) {
            let above = if r > 0 { table[r - 1][c] } else { (c == 0).into() };
            table[r][c] = above.saturating_add(if c > 0 { table[r][c - 1] } else { 0 });
        }
    }
    table
}

pub fn count(grid: &[Vec<i64>]) -> i64 {
    counts(grid)[grid.len() - 1][grid[0].len() - 1]
}

pub fn is_within_limits(arguments: &Arguments) -> bool {
    arguments.sides().iter().all(|side| (1..=100).contains(side)) && {
        let grid = arguments.rows();
        grid.concat().iter().all(|cell| matches!(cell, 0 | 1)) && count(&grid) <= 2_000_000_000
    }
}

fn greedy(arguments: &Arguments) -> String {
    let (grid, [rows, columns]) = (arguments.rows(), arguments.sides());
    let is_free = |&[r, c]: &[usize; 2]| r < rows && c < columns && grid[r][c] == 0;
    let walk = std::iter::successors(Some([0, 0]).filter(is_free), |&[r, c]| {
        [[r, c + 1], [r + 1, c]].into_iter().find(is_free)
    });
    u8::from(walk.last() == Some([rows - 1, columns - 1])).to_string()
}

/// Each arrival at a free cell other than the end makes two more calls.
fn calls(arguments: &Arguments) -> Option<usize> {
    let table = counts(&arguments.rows()).concat();
    usize::try_from(1 + 2 * table[..table.len() - 1].iter().sum::<i64>()).ok()
}

fn halves(arguments: &Arguments) -> String {
    let (grid, [r, c]) = (arguments.rows(), arguments.sides().map(|side| side / 2));
    let rest: Rows = grid[r..].iter().map(|row| row[c..].to_vec()).collect();
    counts(&grid)[r][c].saturating_mul(count(&rest)).to_string()
}

fn shortest(arguments: &Arguments) -> String {
    let [rows, columns] = arguments.sides();
    if count(&arguments.rows()) > 0 { rows + columns - 2 } else { 0 }.to_string()
}
