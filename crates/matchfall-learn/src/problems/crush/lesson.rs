//! The lesson for Candy Crush.

use crate::lesson::{Example, Lesson};

pub const LESSON: Lesson = Lesson {
    title: "Candy Crush",
    number: 723,
    difficulty: "Medium",
    summary: "Clear runs of three and let the tiles fall, until the grid stops changing.",
    statement: &[
        "A grid holds tiles, each a positive number, and `0` is an empty cell. Three or more equal tiles \
         side by side in a row or a column are a run.",
        "In one round, every tile that lies in a run is removed, all at the same moment. Then the tiles \
         left in each column fall to the bottom, in the same order, and nothing refills the top. Rounds \
         repeat until one finds no run. Return the final grid.",
    ],
    limits: &["3 to 50 rows, and 3 to 50 columns", "Tiles from 1 to 2,000"],
    examples: &[
        Example {
            title: "A cascade of three rounds",
            input: "[[1,4,3,2,1],[1,1,5,5,1],[2,3,5,1,3],[3,2,2,2,2],[4,1,2,1,5],[5,1,2,3,3]]",
            explanation: "Four 2s across and three 2s down share a tile, so six tiles are removed in the \
                          first round. The fall lines up three 3s across, and when they are removed, three \
                          1s meet in column 1.",
        },
        Example {
            title: "Two runs that cross",
            input: "[[2,1,3],[1,1,1],[4,1,5]]",
            explanation: "The middle 1 is in both runs, so all five 1s are removed. Clearing the row before \
                          looking at the column would leave two of them behind.",
        },
        Example {
            title: "Nothing to crush",
            input: "[[1,1,2],[2,1,3],[3,2,1]]",
            explanation: "Two equal tiles are not a run, and neither are the three 1s on the diagonal. The \
                          first round finds nothing, so the grid stays as it is.",
        },
    ],
    insights: &[
        "Find first and clear afterwards. A tile can lie in two runs, and clearing one early hides \
         the other.",
        "Three cells at a time are enough: a longer run is covered by the triples that overlap in it.",
        "Columns fall independently, and falling is just moving the zeros to the top.",
        "Empty cells are equal to each other. If they count as a run, the loop never ends.",
    ],
    approach: &[
        "Simulate the rules exactly. Slide a window of three cells along every row and then down every \
         column. Whenever it holds three equal tiles, add their places to a set, and leave the grid alone.",
        "If the set is empty, the grid has settled. Otherwise empty every marked cell, and rebuild each \
         column from the tiles that it still has, with the gaps on top. Then look again, since a fall can \
         make new runs.",
    ],
    one_row: None,
};
