//! Zuma boards.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use matchfall::Budget;
use matchfall::chain::Puzzle;

use crate::plain;
use crate::report::Report;

#[path = "../../tests/cases/mod.rs"]
mod cases;

pub fn against_the_search(report: &mut Report) {
    let cases = cases::zuma(include_str!("../../tests/cases/zuma-judge-size.jsonl"));
    let puzzles: Vec<Puzzle> = cases.iter().map(cases::Zuma::puzzle).collect();
    for (case, puzzle) in cases.iter().zip(&puzzles) {
        let solution = puzzle.solve();
        case.check(&solution);
        assert_eq!(plain::usual_search(&case.board, &case.hand), solution.min(), "{puzzle}");
        report.sign(&format!("{:?}", solution.min()));
    }
    let plain = || cases.iter().for_each(|case| _ = black_box(plain::usual_search(&case.board, &case.hand)));
    let fast = || puzzles.iter().for_each(|puzzle| _ = black_box(puzzle.solve()));
    report.compare("3,000 boards of the judge's size", cases.len(), Some(50.0), plain, fast);
}

/// Boards that the plain search cannot finish. Their answers are not signed, since a limit may cut them.
pub fn long_boards(_: &mut Report) {
    const LIMIT: Duration = Duration::from_secs(10);
    let cases = cases::zuma(include_str!("../../tests/cases/zuma-ladder.jsonl"));
    for rung in cases.chunk_by(|a, b| a.board.len() == b.board.len()) {
        let mut times = Vec::new();
        for case in rung {
            let start = Instant::now();
            let watcher = |_: &_| {
                if start.elapsed() < LIMIT { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let solution = case.puzzle().solve_within(Budget::default().with_watcher(watcher));
            let time = start.elapsed();
            if solution.is_proven() {
                case.check(&solution);
                times.push(time);
            }
        }
        times.sort_unstable();
        let (balls, hand, proven) = (rung[0].board.len(), rung[0].hand.len(), times.len());
        let (median, slowest) = (times[proven / 2], times[proven - 1]);
        println!(
            "  {balls:>3} balls, hand of {hand}: {proven} of {} proven in {LIMIT:?}, median {median:.2?}, slowest {slowest:.2?}",
            rung.len()
        );
    }
}
