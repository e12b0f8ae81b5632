//! The lesson for Zuma.

use crate::lesson::{Example, Lesson};

pub const LESSON: Lesson = Lesson {
    title: "Zuma Game",
    number: 488,
    difficulty: "Hard",
    summary: "Clear a row of balls using the fewest balls from your hand.",
    statement: &[
        "A board is a row of coloured balls, and you hold a few more. A move takes any ball from your hand \
         and inserts it anywhere in the row, either end included.",
        "If three or more balls of one colour then lie together, they pop, and the row closes up. That may \
         bring another three together, which pop as well. This is a cascade, and you cannot stop it. Return \
         the fewest moves that empty the board, or `-1` if it cannot be emptied.",
    ],
    limits: &[
        "1 to 16 balls on the board, with no run of three",
        "1 to 5 balls in the hand",
        "The colours R, Y, B, G and W",
    ],
    examples: &[
        Example {
            title: "A pair must be split",
            input: "RRWWRRBBRR WB",
            explanation: "Clearing WW or BB at once brings four Rs together and leaves the last two with no \
                          way to pop. Put W inside the last RR first. Then B clears BBB, RRR, WWW and RRR \
                          in one cascade.",
        },
        Example {
            title: "A cascade saves a move",
            input: "WWRRBBWW WRBRW",
            explanation: "R clears RRR and leaves WWBBWW. Then B clears BBB, and the four Ws meet and pop \
                          with no extra move.",
        },
        Example {
            title: "The hand runs out",
            input: "WRRBBW RB",
            explanation: "The Rs and the Bs can be cleared, which leaves WW. There is no third W anywhere.",
        },
        Example {
            title: "Two ways to one position",
            input: "RRYYGG RYG",
            explanation: "No colour has two runs, so nothing can cascade. Each run takes its own balls, in \
                          any order, and a memo or a set of positions seen saves trying every order.",
        },
    ],
    insights: &[
        "A position is the board and the hand. Sort the hand, and positions that are reached twice can be \
         recognised.",
        "Most tutorials only complete runs. That is wrong: on `RRWWRRBBRR` with `WB` it gives `-1`, and the \
         answer is 2.",
        "A ball inside a pair of another colour clears nothing, but it changes which balls a later \
         cascade takes.",
        "A colour on the board needs three balls in total, on the board and in the hand. With fewer, the \
         position is lost.",
    ],
    approach: &[
        "Search the positions breadth first, so that the first empty board is reached in the fewest moves. \
         From each position, try each colour in the hand beside every run of that colour, and inside every \
         pair of another. After an insertion, remove runs of three or more until none is left.",
        "Keep a set of the positions seen, and drop any in which a colour has too few balls ever to pop. We \
         know of no proof that those two kinds of insertion are always enough, so every trace is checked \
         against a solver that is proven correct.",
    ],
    one_row: None,
};
