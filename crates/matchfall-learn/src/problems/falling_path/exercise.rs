//! Mistakes in `one_row.py`, and inputs that show them.

use std::ops::RangeInclusive;

use crate::Listing;
use crate::exercise::{Arguments, Bugs, Exercise, Mistake, every_grid};
use crate::problems::rows;
use crate::random::Random;

pub const LISTING: Listing = Listing(include_str!("one_row.py"));

const WRAPS: Bugs = 1;
const FREE_EDGE: Bugs = 2;
const NO_RIGHT: Bugs = 4;
const OVERWRITTEN: Bugs = 8;
const TOP_TWICE: Bugs = 16;
const CORNER: Bugs = 32;
const LARGEST: Bugs = 64;

const HINT: &str = "Each new entry is its cell plus the least of the two or three entries above it, as they were before this row.";

pub const EXERCISE: Exercise = Exercise {
    listing: LISTING,
    mistakes: &[
        Mistake {
            bug: WRAPS,
            edit: ["up_left = row[0]", "up_left = row[-1]"],
            effect: "lets a path wrap around from the right edge to the left",
        },
        Mistake {
            bug: FREE_EDGE,
            edit: ["up_left = row[0]", "up_left = 0"],
            effect: "lets a path come in at no cost from outside the left edge",
        },
        Mistake {
            bug: NO_RIGHT,
            edit: ["row[c : c + 2]", "row[c : c + 1]"],
            effect: "never reads the entry above and to the right",
        },
        Mistake {
            bug: OVERWRITTEN,
            edit: ["up_left = row[c]", "up_left = cell + cheapest"],
            effect: "reads the entry above and to the left after it has been overwritten",
        },
        Mistake { bug: TOP_TWICE, edit: ["in matrix[1:]", "in matrix"], effect: "counts the top row twice" },
        Mistake {
            bug: CORNER,
            edit: ["return min(row)", "return row[-1]"],
            effect: "makes the path end in the bottom-right corner",
        },
        Mistake {
            bug: LARGEST,
            edit: ["min(up_left", "max(up_left"],
            effect: "builds on the dearest entry above, and not the cheapest",
        },
    ],
    run: |arguments, bugs| answer(arguments, bugs).to_string(),
    approach: "A table: for every cell, keep the least sum of a path down to it",
    rivals: super::rivals::RIVALS,
    rivals_listing: Listing(include_str!("rivals.py")),
    sample: |random, difficulty| {
        square(random, difficulty.pick([3, 4, 5]), difficulty.pick([-2, -5, -9])..=9)
    },
    snapshot: |arguments, random| {
        let rule =
            "In each pass, an entry becomes its cell plus the least of the old entries within one column.";
        rows::snapshot(passes, arguments, [const { LISTING.line("for cells in") }, 1], HINT, rule, random)
    },
    hint: HINT,
    working: |arguments| {
        let mut steps = rows::working(&passes(arguments, 0), 1);
        steps.push(format!(
            "A path may end anywhere, so the answer is the least entry, {}.",
            least_sum(arguments)
        ));
        steps
    },
    quick_check: |arguments| {
        let matrix = arguments.rows();
        let floor: i64 = matrix.iter().filter_map(|row| row.iter().min()).sum();
        let straight =
            (0..matrix[0].len()).map(|c| matrix.iter().map(|row| row[c]).sum::<i64>()).min().unwrap_or(0);
        format!(
            "The least cells of the rows add up to {floor}, and the best straight column to {straight}. The answer cannot lie outside those."
        )
    },
    is_within_limits: |arguments| {
        let [rows, columns] = arguments.sides();
        rows == columns
            && (1..=100).contains(&rows)
            && arguments.rows().concat().iter().all(|cell| cell.abs() <= 100)
    },
    traps: &[
        "[[[2,1,3],[6,5,4],[7,8,9]]]",
        "[[[-5]]]",
        "[[[9,9,1],[1,9,9],[1,9,9]]]",
        "[[[1,9,2],[9,9,1],[9,9,1]]]",
    ],
    cases: |random| {
        let small =
            (1..=2).flat_map(|side| every_grid(side, side, &[0, 1, -1])).chain(every_grid(3, 3, &[0, 1]));
        let mut cases: Vec<_> = small.collect();
        for side in [2, 4, 7, 11, 16, 22, 32, 64, 100] {
            // The extremes pass a small stand-in for infinity. Sums of 0 and -1 look like an empty entry of a memo.
            cases.extend([-100, 0, 100].map(|cell| vec![vec![cell; side]; side].into()));
            cases.extend(
                [0, side - 1].map(|odd| {
                    (0..side).map(|r| vec![-i64::from(r == odd); side]).collect::<Vec<_>>().into()
                }),
            );
        }
        for side in (2..=8).cycle().take(420).chain(9..=24).chain((25..=100).step_by(5)) {
            let [least, most] = random.pick(&[[-9, 9], [-100, 100], [1, 100], [-100, -1]]);
            cases.push(square(random, side, least..=most));
        }
        cases
    },
};

fn square(random: &mut Random, side: usize, values: RangeInclusive<i64>) -> Arguments {
    let spread = (values.end() - values.start()) as usize;
    random.grid(side, side, |random| values.start() + random.within(0..=spread) as i64).into()
}

pub fn least_sum(arguments: &Arguments) -> i64 {
    answer(arguments, 0)
}

fn answer(arguments: &Arguments, bugs: Bugs) -> i64 {
    let last = passes(arguments, bugs).pop().unwrap_or_default().into_iter();
    if bugs & CORNER != 0 { last.last() } else { last.min() }.unwrap_or(0)
}

fn passes(arguments: &Arguments, bugs: Bugs) -> Vec<Vec<i64>> {
    let (matrix, [_, columns], has) = (arguments.rows(), arguments.sides(), |bug| bugs & bug != 0);
    let mut row = matrix[0].clone();
    let mut passes = vec![row.clone()];
    for cells in &matrix[usize::from(!has(TOP_TWICE))..] {
        let mut up_left = if has(FREE_EDGE) { 0 } else { row[if has(WRAPS) { columns - 1 } else { 0 }] };
        for (c, cell) in cells.iter().enumerate() {
            let above = &row[c..columns.min(c + if has(NO_RIGHT) { 1 } else { 2 })];
            let cheapest =
                above.iter().copied().fold(up_left, if has(LARGEST) { i64::max } else { i64::min });
            up_left = if has(OVERWRITTEN) { cell + cheapest } else { row[c] };
            row[c] = cell + cheapest;
        }
        passes.push(row.clone());
    }
    passes
}
