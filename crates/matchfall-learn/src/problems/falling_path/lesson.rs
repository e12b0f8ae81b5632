//! The lesson for Minimum Falling Path Sum.

use crate::lesson::{Example, Lesson};

pub const LESSON: Lesson = Lesson {
    title: "Minimum Falling Path Sum",
    number: 931,
    difficulty: "Medium",
    summary: "Find the cheapest way down a matrix, one row at a time.",
    statement: &[
        "A falling path takes one cell from each row of a matrix of integers. It starts anywhere in the top \
         row, and each step goes to the cell straight below or to one of the two beside that. Return the \
         least sum that the cells of such a path can have.",
    ],
    limits: &["A square matrix with 1 to 100 rows", "Values from -100 to 100"],
    examples: &[
        Example {
            title: "The smallest start is a trap",
            input: "[[1,5,4,3],[8,9,7,2],[6,8,1,5],[4,2,9,6]]",
            explanation: "Starting at the 1 and always taking the cheapest step costs 1 + 8 + 6 + 2 = 17. \
                          Starting at the 3 costs 3 + 2 + 1 + 2.",
        },
        Example {
            title: "Two best paths",
            input: "[[2,1,3],[6,5,4],[7,8,9]]",
            explanation: "1 + 5 + 7 and 1 + 4 + 8 tie. The path 1 + 4 + 7 is not allowed, since its last \
                          step jumps two columns.",
        },
        Example {
            title: "Negative numbers",
            input: "[[-3,6,2],[5,-1,-8],[-7,4,1]]",
            explanation: "-3 - 1 - 7 is the least. The -8 is the cheapest cell, but it can reach neither \
                          the -3 nor the -7.",
        },
    ],
    insights: &[
        "A greedy path fails, since a cheap step can lead away from cheaper ones below.",
        "The best path to a cell ends with a best path to one of the three cells above it.",
        "The edge columns have only two cells above them. In Python, `row[c - 1]` at column 0 reads the \
         last column, with no error.",
        "A path may end anywhere, so the answer is the least entry of the last row.",
    ],
    approach: &[
        "Let `table[r][c]` be the least sum of a path from the top row down to that cell. In the top row, \
         that is the cell itself.",
        "Below it, add the cell to the least of the entries that can step to it: above, above left and \
         above right, where they exist. Each row needs only the one before it. To recover a best path, \
         start at the least entry of the last row and keep climbing to the least entry within reach.",
    ],
    one_row: Some(super::exercise::LISTING),
};
