//! The lesson for Unique Paths.

use crate::lesson::{Example, Lesson};

pub const LESSON: Lesson = Lesson {
    title: "Unique Paths",
    number: 62,
    difficulty: "Medium",
    summary: "Count the paths across a grid that step only right or down.",
    statement: &[
        "A grid has `m` rows and `n` columns. A path starts in the top-left cell, moves one cell right or \
         one cell down at each step, and ends in the bottom-right cell. Return the number of \
         different paths.",
    ],
    limits: &["`m` and `n` from 1 to 100", "The answer is at most 2,000,000,000"],
    examples: &[
        Example {
            title: "Three rows of seven",
            input: "3 7",
            explanation: "The top row of counts is all 1s, the next is 1 to 7, and the last holds the \
                          running sums of those: 1, 3, 6, 10, 15, 21, 28.",
        },
        Example {
            title: "Small enough to list",
            input: "3 2",
            explanation: "A path has two steps down and one step right, and the step right can come first, \
                          second or last.",
        },
        Example {
            title: "A single cell",
            input: "1 1",
            explanation: "The start is the end. The path with no steps counts as one.",
        },
    ],
    insights: &[
        "Think of the last step. It comes from above or from the left, and no path does both, so the two \
         counts add.",
        "Plain recursion on that rule makes at least as many calls as there are paths. A table works out \
         each cell once.",
        "An entry needs only the row above it, so one row, overwritten from left to right, is enough.",
        "A path chooses which `m - 1` of its `m + n - 2` steps go down, so `math.comb` gives the answer too.",
    ],
    approach: &[
        "Let `table[r][c]` be the number of paths from the start to that cell. Along the top row and the \
         left column there is only the straight path, so those entries are 1.",
        "Every other entry is the one above it plus the one on its left. Filling row by row, from left to \
         right, makes sure that both are ready. The bottom-right entry is the answer.",
    ],
    one_row: Some(super::exercise::LISTING),
};
