//! Benchmarks the Zuma solver on boards of the size that an online judge uses.

use std::hint::black_box;

use matchfall::chain::Puzzle;

use crate::report::Report;
use crate::{baseline, cases};

pub fn compare_with_baseline(report: &mut Report) {
    let cases = cases::parse_zuma_cases(include_str!("../../tests/cases/zuma-judge-size.jsonl"));
    let puzzles: Vec<Puzzle> = cases.iter().map(cases::ZumaCase::puzzle).collect();
    for (case, puzzle) in cases.iter().zip(&puzzles) {
        let solution = puzzle.solve();
        case.check(&solution);
        assert_eq!(baseline::pruned_search(&case.board, &case.hand, None), Some(solution.min()), "{puzzle}");
        report.add_to_signature(&format!("{:?}", solution.min()));
    }
    let baseline = || {
        for case in &cases {
            black_box(baseline::pruned_search(&case.board, &case.hand, None));
        }
    };
    let fast = || {
        for puzzle in &puzzles {
            black_box(puzzle.solve());
        }
    };
    report.compare("3,000 boards of the judge's size", cases.len(), Some(50.0), baseline, fast);
}
