//! The lesson for Unique Paths II.

use crate::lesson::{Example, Lesson};

pub const LESSON: Lesson = Lesson {
    title: "Unique Paths II",
    number: 63,
    difficulty: "Medium",
    summary: "Count the paths right and down across a grid, around its obstacles.",
    statement: &[
        "In a grid, `1` is a blocked cell and `0` a free one. A path starts in the top-left cell, moves one \
         cell right or one cell down at each step, and ends in the bottom-right cell. Return the number of \
         paths that touch no blocked cell.",
    ],
    limits: &["1 to 100 rows, and 1 to 100 columns", "The answer is at most 2,000,000,000"],
    examples: &[
        Example {
            title: "Three obstacles",
            input: "[[0,0,0,1,0],[0,1,0,0,0],[0,0,0,0,0],[1,0,0,0,0]]",
            explanation: "The obstacle in the top row leaves the cell behind it with no path. The last two \
                          rows count 1, 1, 2, 3, 4 and then 0, 1, 3, 6, 10.",
        },
        Example {
            title: "Around the middle",
            input: "[[0,0,0],[0,1,0],[0,0,0]]",
            explanation: "One path follows the top and right edges, and the other the left and bottom \
                          edges. After row 1, the one-row table reads 1, 0, 1.",
        },
        Example {
            title: "A blocked start",
            input: "[[1,0],[0,0]]",
            explanation: "Every path includes its first cell, so there is none.",
        },
    ],
    insights: &[
        "A blocked cell has 0 paths. With that one change, the sum of the entries above and on the left \
         still works.",
        "The top row and the left column are no longer all 1s: an obstacle cuts off the rest of its edge.",
        "The start or the end may be blocked. Test for an obstacle before anything else, and neither is a \
         special case.",
        "In the one-row form, a blocked cell must be set to 0. Skipping it would keep the count from the \
         row above.",
    ],
    approach: &[
        "Let `table[r][c]` be the number of paths from the start to that cell. It is 0 if the cell is \
         blocked, and 1 for a free start.",
        "Any other entry is the one above it plus the one on its left, where a neighbour outside the grid \
         counts as 0. Fill row by row, from left to right. The bottom-right entry is the answer.",
    ],
    one_row: Some(super::exercise::LISTING),
};
