//! Mistakes in `one_row.py`, and inputs that show them.

use crate::Listing;
use crate::exercise::{Arguments, Bugs, Exercise, Mistake, Rows, every_grid};
use crate::problems::path_rivals::{self, count};
use crate::problems::rows;
use crate::random::Random;

pub const LISTING: Listing = Listing(include_str!("one_row.py"));

const SKIPS: Bugs = 1;
const ITSELF: Bugs = 2;
const ALL_ONES: Bugs = 4;
const WRAPS: Bugs = 8;
const OPEN_EDGE: Bugs = 16;
const ONLY_LEFT: Bugs = 32;

const HINT: &str =
    "Go through a row from the left. A blocked cell becomes 0, and a free one grows by the entry before it.";

pub const EXERCISE: Exercise = Exercise {
    listing: LISTING,
    mistakes: &[
        Mistake {
            bug: SKIPS,
            edit: ["row[c] = 0", "continue"],
            effect: "skips a blocked cell, which keeps the count from the row above",
        },
        Mistake {
            bug: ITSELF,
            edit: ["+= row[c - 1]", "+= row[c]"],
            effect: "adds a cell to itself, and not to its left neighbour",
        },
        Mistake {
            bug: ALL_ONES,
            edit: ["[1] + [0] *", "[1] + [1] *"],
            effect: "lets a path start anywhere in the top row",
        },
        Mistake {
            bug: WRAPS,
            edit: ["elif c > 0", "elif c >= 0"],
            effect: "updates column 0 too, where index -1 wraps around to the last",
        },
        Mistake {
            bug: OPEN_EDGE,
            edit: ["if cell == 1:", "if cell == 1 and c > 0:"],
            effect: "takes the left column for free, whatever blocks it",
        },
        Mistake {
            bug: ONLY_LEFT,
            edit: ["+= row[c - 1]", "= row[c - 1]"],
            effect: "forgets the paths that come from above",
        },
    ],
    run: |arguments, bugs| passes(arguments, bugs).concat().pop().unwrap_or(0).to_string(),
    approach: "A table: a free cell's count is the one above plus the one on its left, and a blocked one's is 0",
    rivals: path_rivals::RIVALS,
    rivals_listing: Listing(include_str!("rivals.py")),
    sample: |random, difficulty| {
        let sides = difficulty.pick([[3, 4], [4, 5], [5, 6]]);
        let mut grids = std::iter::repeat_with(|| open_maze(random, sides, 18));
        grids.find(|grid| grid.concat().contains(&1) && count(grid) > 1).unwrap_or_default().into()
    },
    snapshot: |arguments, random| {
        let rule =
            "In each pass, a blocked cell becomes 0, and a free one grows by the new entry on its left.";
        rows::snapshot(passes, arguments, [const { LISTING.line("for cells in") }, 0], HINT, rule, random)
    },
    hint: HINT,
    working: |arguments| {
        let mut steps = rows::working(&passes(arguments, 0), 0);
        steps.push(format!("The answer is the last entry, {}.", count(&arguments.rows())));
        steps
    },
    quick_check: |arguments| {
        let open = count(&Arguments::Size(arguments.sides()).rows());
        format!("With no obstacle there would be {open} paths, and an obstacle can only take some away.")
    },
    is_within_limits: path_rivals::is_within_limits,
    traps: &[
        "[[[0,0,0],[0,1,0],[0,0,0]]]",
        "[[[1]]]",
        "[[[0]]]",
        "[[[1,0],[0,0]]]",
        "[[[0,0],[0,1]]]",
        "[[[0,1,0]]]",
        "[[[0],[1],[0]]]",
    ],
    cases,
};

fn passes(arguments: &Arguments, bugs: Bugs) -> Vec<Vec<i64>> {
    let ([_, n], has) = (arguments.sides(), |bug| bugs & bug != 0);
    let mut row: Vec<i64> = (0..n).map(|c| (c == 0 || has(ALL_ONES)).into()).collect();
    let mut passes = vec![row.clone()];
    for cells in arguments.rows() {
        for (c, cell) in cells.into_iter().enumerate() {
            if cell == 1 && (c > 0 || !has(OPEN_EDGE)) {
                row[c] = if has(SKIPS) { row[c] } else { 0 };
            } else if c > 0 || has(WRAPS) {
                let left = row[if has(ITSELF) { c } else { (c + n - 1) % n }];
                row[c] = left.saturating_add(if has(ONLY_LEFT) { 0 } else { row[c] });
            }
        }
        passes.push(row.clone());
    }
    passes
}

fn open_maze(random: &mut Random, [rows, columns]: [usize; 2], percent_blocked: usize) -> Rows {
    random.grid(rows, columns, |random| (random.within(1..=100) <= percent_blocked).into())
}

/// A large random maze has no path or far too many, so one path is carved through a dense one.
fn carved_maze(random: &mut Random, [rows, columns]: [usize; 2]) -> Rows {
    let percent_blocked = random.within(35..=55);
    let mut grid = open_maze(random, [rows, columns], percent_blocked);
    let mut steps = [vec![true; rows - 1], vec![false; columns - 1]].concat();
    random.shuffle(&mut steps);
    let (mut r, mut c) = (0, 0);
    grid[0][0] = 0;
    for is_down in steps {
        (r, c) = if is_down { (r + 1, c) } else { (r, c + 1) };
        grid[r][c] = 0;
    }
    grid
}

fn cases(random: &mut Random) -> Vec<Arguments> {
    let small = (1..=3).flat_map(|rows| (1..=3).flat_map(move |columns| every_grid(rows, columns, &[0, 1])));
    let open = [[1, 100], [100, 1], [2, 100], [100, 7], [7, 100], [12, 12], [15, 15], [17, 18]]
        .map(|sides| Arguments::Size(sides).rows().into());
    let mut cases: Vec<Arguments> = small.chain(open).collect();
    // Where nearly every count is 0, a memo that takes 0 for "unknown" remembers nothing.
    for side in [6, 12, 18, 30, 100] {
        let last = side - 1;
        for blocked in
            [[[0, 0]; 2], [[0, 1], [1, 0]], [[last, last]; 2], [[last, last - 1], [last - 1, last]]]
        {
            let mut grid = Arguments::Size([side; 2]).rows();
            blocked.into_iter().for_each(|[r, c]| grid[r][c] = 1);
            cases.push(grid.into());
        }
    }
    for _ in 0..400 {
        let (sides, percent_blocked) = ([0; 2].map(|_| random.within(1..=9)), random.within(3..=25));
        cases.push(open_maze(random, sides, percent_blocked).into());
    }
    for side in (10..=100).step_by(3).chain([100; 6]) {
        let sides = [side, random.within(side / 2..=side)];
        cases.extend([sides, [side; 2]].map(|sides| carved_maze(random, sides).into()));
    }
    cases
}
