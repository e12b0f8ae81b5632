//! Mistakes in `one_row.py`, and inputs that show them.

use crate::Listing;
use crate::exercise::{Arguments, Bugs, Exercise, Mistake};
use crate::problems::{path_rivals, rows};

pub const LISTING: Listing = Listing(include_str!("one_row.py"));

const ITSELF: Bugs = 1;
const EXTRA_ROW: Bugs = 2;
const WRAPS: Bugs = 4;
const BACKWARD: Bugs = 8;
const PLUS_ONE: Bugs = 16;
const EMPTY_TOP: Bugs = 32;

const HINT: &str = "Go through a row from the left. Each entry grows by the new value of the one before it.";

pub const EXERCISE: Exercise = Exercise {
    listing: LISTING,
    mistakes: &[
        Mistake {
            bug: ITSELF,
            edit: ["+= row[c - 1]", "+= row[c]"],
            effect: "adds a cell to itself, and not to its left neighbour",
        },
        Mistake {
            bug: EXTRA_ROW,
            edit: ["range(1, m)", "range(m)"],
            effect: "makes one pass too many, as if the grid had another row",
        },
        Mistake {
            bug: WRAPS,
            edit: ["range(1, n)", "range(n)"],
            effect: "updates column 0 too, where index -1 wraps around to the last",
        },
        Mistake {
            bug: BACKWARD,
            edit: ["range(1, n)", "range(n - 1, 0, -1)"],
            effect: "goes from right to left, and so reads a left neighbour of the row above",
        },
        Mistake {
            bug: PLUS_ONE,
            edit: ["+= row[c - 1]", "= row[c - 1] + 1"],
            effect: "counts steps along the row, and forgets the paths from above",
        },
        Mistake {
            bug: EMPTY_TOP,
            edit: ["[1] * n", "[1] + [0] * (n - 1)"],
            effect: "starts with no path along the top row",
        },
    ],
    run: |arguments, bugs| passes(arguments, bugs).concat().pop().unwrap_or(0).to_string(),
    approach: "A table: each cell's count is the one above plus the one on its left",
    rivals: path_rivals::RIVALS,
    rivals_listing: Listing(include_str!("rivals.py")),
    sample: |random, difficulty| {
        let least = difficulty.pick([2, 4, 5]);
        Arguments::Size([random.within(least..=least + 2), random.within(least + 1..=least + 4)])
    },
    snapshot: |arguments, random| {
        let rule = "In each pass, every entry but the first grows by the new entry on its left.";
        rows::snapshot(passes, arguments, [const { LISTING.line("for _ in") }, 1], HINT, rule, random)
    },
    hint: HINT,
    working: |arguments| {
        let mut steps = rows::working(&passes(arguments, 0), 1);
        steps.push(format!("The answer is the last entry, {}.", path_rivals::count(&arguments.rows())));
        steps
    },
    quick_check: |arguments| {
        let ([m, n], paths) = (arguments.sides(), path_rivals::count(&arguments.rows()));
        format!(
            "A path picks which {} of its {} steps go down, and `comb({1}, {0})` is {paths}.",
            m - 1,
            m + n - 2
        )
    },
    is_within_limits: path_rivals::is_within_limits,
    traps: &["[1,1]", "[3,7]", "[3,2]", "[1,5]", "[5,1]", "[10,10]"],
    // The limits allow few enough inputs to try them all.
    cases: |_| {
        (1..=100)
            .flat_map(|m| (1..=100).map(move |n| Arguments::Size([m, n])))
            .filter(|size| size.sides().iter().any(|&side| side <= 18))
            .collect()
    },
};

fn passes(arguments: &Arguments, bugs: Bugs) -> Vec<Vec<i64>> {
    let ([m, n], has) = (arguments.sides(), |bug| bugs & bug != 0);
    let mut columns: Vec<usize> = (usize::from(!has(WRAPS))..n).collect();
    if has(BACKWARD) {
        columns.reverse();
    }
    let pass = |row: &Vec<i64>| {
        let mut row = row.clone();
        for &c in &columns {
            let left = row[if has(ITSELF) { c } else { (c + n - 1) % n }];
            row[c] = left.saturating_add(if has(PLUS_ONE) { 1 } else { row[c] });
        }
        Some(row)
    };
    let top = (0..n).map(|c| (c == 0 || !has(EMPTY_TOP)).into()).collect();
    std::iter::successors(Some(top), pass).take(m + usize::from(has(EXTRA_ROW))).collect()
}
