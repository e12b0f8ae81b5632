//! `rivals.py`: the wrong ways to clear a board.

use super::cascade::collapsed;
use super::chain::{held, inserted, runs, without};
use super::exercise::{search, sorted};
use crate::exercise::{Arguments, Flaw, Rival};

/// Python takes about a second over this many.
const MAX_CALLS: usize = 30_000;

pub const RIVALS: &[Rival] = &[
    Rival {
        function: "completing",
        approach: "Recursion over runs, as in the tutorials: complete each run in turn, and keep the cheapest",
        effect: "only completes runs, and never splits a pair",
        flaw: Flaw::Wrong(|arguments| completing(arguments).to_string()),
    },
    Rival {
        function: "declining",
        approach: "Recursion over an order of runs: any run may go next, and one of three or more is free",
        effect: "lets a run of three wait on the board, though a cascade cannot be declined",
        flaw: Flaw::Wrong(|arguments| declining(arguments).to_string()),
    },
    Rival {
        function: "greedy",
        approach: "Greedy: always complete the run that needs the fewest balls",
        effect: "takes the cheapest run first, and misses the cascade that another would start",
        flaw: Flaw::Wrong(greedy),
    },
    Rival {
        function: "halves",
        approach: "Divide and conquer: clear each half of the board by itself, and add the moves",
        effect: "keeps the balls of one half from ever meeting those of the other",
        flaw: Flaw::Wrong(halves),
    },
    Rival {
        function: "recursion",
        approach: "Plain recursion: try every ball at every place, with no memory of positions",
        effect: "tries every order of the same moves, and each ball in the hand multiplies its calls by ten or more",
        flaw: Flaw::Slow(calls),
    },
];

type Position = [Vec<char>; 2];

fn runs_of([board, hand]: &Position) -> impl Iterator<Item = (i64, Position)> {
    runs(board).filter_map(|run| {
        let need = 3usize.saturating_sub(run.len());
        let taken = Some(held(hand, board[run.start], need)).filter(|taken| taken.len() == need)?;
        Some((need as i64, [without(board, run), without(hand, taken)]))
    })
}

fn cheapest(position: &Position, settle: fn(Vec<char>) -> Vec<char>) -> i64 {
    let cost = |(need, [rest, left]): (i64, Position)| {
        Some(cheapest(&[settle(rest), left], settle))
            .filter(|&onward| onward >= 0)
            .map(|onward| need + onward)
    };
    if position[0].is_empty() { 0 } else { runs_of(position).filter_map(cost).min().unwrap_or(-1) }
}

pub fn completing(arguments: &Arguments) -> i64 {
    cheapest(&sorted(arguments), collapsed)
}

pub fn declining(arguments: &Arguments) -> i64 {
    cheapest(&sorted(arguments), |board| board)
}

fn greedy(arguments: &Arguments) -> String {
    let (mut position, mut moves) = (sorted(arguments), 0);
    while let Some((need, [rest, left])) = runs_of(&position.clone()).min_by_key(|&(need, _)| need) {
        (position, moves) = ([collapsed(rest), left], moves + need);
    }
    if position[0].is_empty() { moves } else { -1 }.to_string()
}

fn halves(arguments: &Arguments) -> String {
    let [board, hand] = sorted(arguments);
    let (left, right) = board.split_at(board.len() / 2);
    let costs = [left, right].map(|part| search([part.to_vec(), hand.clone()], 0));
    if costs.contains(&-1) { -1 } else { costs[0] + costs[1] }.to_string()
}

fn calls(arguments: &Arguments) -> Option<usize> {
    let (mut waiting, mut calls) = (vec![sorted(arguments)], 1);
    while let Some([board, hand]) = waiting.pop() {
        for colour in runs(&hand).filter(|_| !board.is_empty()) {
            let left = without(&hand, colour.start..colour.start + 1);
            calls += board.len() + 1;
            if !left.is_empty() {
                waiting.extend(
                    (0..=board.len())
                        .map(|at| [collapsed(inserted(&board, at, hand[colour.start], 1)), left.clone()]),
                );
            }
        }
        if calls > MAX_CALLS {
            return None;
        }
    }
    Some(calls)
}
