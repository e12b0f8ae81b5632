//! `rivals.py`: the wrong ways to find the cheapest path.

use std::collections::{BTreeSet, HashSet};

use super::{exercise::least_sum, within_reach};
use crate::exercise::{Arguments, Flaw, Rival};

pub const RIVALS: &[Rival] = &[
    Rival {
        function: "greedy",
        approach: "Greedy: start at the least cell of the top row, and always step to the least cell within reach",
        effect: "takes a cheap step that leads away from cheaper ones",
        flaw: Flaw::Wrong(greedy),
    },
    Rival {
        function: "recursion",
        approach: "Plain recursion: from each cell, try all three steps down and keep the least",
        effect: "solves the same cells again and again, and each new row nearly triples its calls",
        flaw: Flaw::Slow(calls),
    },
    Rival {
        function: "halves",
        approach: "Divide and conquer: add the best path of the top half to the best path of the bottom half",
        effect: "joins two paths that do not meet",
        flaw: Flaw::Wrong(halves),
    },
    Rival {
        function: "dijkstra",
        approach: "Shortest path: run Dijkstra's algorithm from the top row, and stop on reaching the bottom",
        effect: "assumes that a path never gets cheaper as it grows, which negative cells make false",
        flaw: Flaw::Wrong(dijkstra),
    },
];

fn greedy(arguments: &Arguments) -> String {
    let [_, columns] = arguments.sides();
    let (mut total, mut reach) = (0, 0..=columns - 1);
    for row in arguments.rows() {
        let c = reach.min_by_key(|&c| row[c]).unwrap_or(0);
        (total, reach) = (total + row[c], within_reach(c, columns));
    }
    total.to_string()
}

fn calls(arguments: &Arguments) -> Option<usize> {
    let [rows, columns] = arguments.sides();
    let next =
        |row: &Vec<usize>| Some((0..columns).map(|c| row[within_reach(c, columns)].iter().sum()).collect());
    Some(std::iter::successors(Some(vec![1; columns]), next).take(rows).flatten().sum())
}

fn halves(arguments: &Arguments) -> String {
    let matrix = arguments.rows();
    let (top, bottom) = matrix.split_at(matrix.len() / 2);
    [top, bottom]
        .into_iter()
        .filter(|part| !part.is_empty())
        .map(|part| least_sum(&part.to_vec().into()))
        .sum::<i64>()
        .to_string()
}

fn dijkstra(arguments: &Arguments) -> String {
    let (matrix, [rows, columns], mut done) = (arguments.rows(), arguments.sides(), HashSet::new());
    let mut reached: BTreeSet<_> = (0..columns).map(|c| (matrix[0][c], 0, c)).collect();
    while let Some((total, r, c)) = reached.pop_first() {
        if r + 1 == rows {
            return total.to_string();
        }
        if done.insert((r, c)) {
            reached
                .extend(within_reach(c, columns).map(|below| (total + matrix[r + 1][below], r + 1, below)));
        }
    }
    unreachable!("every cell has one below it")
}
