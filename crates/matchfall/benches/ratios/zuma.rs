//! Zuma boards of the judge's size.

use std::hint::black_box;

use matchfall::chain::Puzzle;

use crate::report::Report;
use crate::{cases, plain};

pub fn against_the_search(report: &mut Report) {
    let cases = cases::zuma(include_str!("../../tests/cases/zuma-judge-size.jsonl"));
    let puzzles: Vec<Puzzle> = cases.iter().map(cases::Zuma::puzzle).collect();
    for (case, puzzle) in cases.iter().zip(&puzzles) {
        let solution = puzzle.solve();
        case.check(&solution);
        assert_eq!(plain::usual_search(&case.board, &case.hand, None), Some(solution.min()), "{puzzle}");
        report.sign(&format!("{:?}", solution.min()));
    }
    let plain =
        || cases.iter().for_each(|case| _ = black_box(plain::usual_search(&case.board, &case.hand, None)));
    let fast = || puzzles.iter().for_each(|puzzle| _ = black_box(puzzle.solve()));
    report.compare("3,000 boards of the judge's size", cases.len(), Some(50.0), plain, fast);
}
