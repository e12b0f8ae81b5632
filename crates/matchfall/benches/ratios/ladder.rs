//! Zuma boards past the judge's size. Their answers are checked but not signed, since a limit may cut them.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use matchfall::Budget;
use matchfall::chain::Solution;

use crate::boards::{Board, Hand, draw};
use crate::plot::{self, Line};
use crate::report::Report;
use crate::{cases, plain};

const SECOND: Duration = Duration::from_secs(1);
const MEMORY: usize = 2 << 30;
const THREADS: usize = 2;
const LADDER_COLOURS: &[usize] = &[3, 4, 5];

/// The plain search gets no longer than this, since it takes about 100 MB a second.
const PLAIN_LIMIT: Duration = SECOND;

fn solve(board: &Board, limit: Duration, threads: usize) -> (Solution, Duration) {
    let (puzzle, start) = (board.puzzle(), Instant::now());
    let watcher =
        |_: &_| if start.elapsed() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let solution = puzzle
        .solve_within(Budget::default().with_memory(MEMORY).with_threads(threads).with_watcher(watcher));
    (solution, start.elapsed())
}

/// The times of the boards that were answered within a limit, rising, and how many were tried.
struct Times(Vec<Duration>, usize);

impl Times {
    fn new(times: impl Iterator<Item = Option<Duration>>) -> Self {
        let all: Vec<_> = times.collect();
        let mut done: Vec<_> = all.iter().flatten().copied().collect();
        done.sort_unstable();
        Self(done, all.len())
    }

    fn median(&self) -> Option<Duration> {
        self.0.get(self.1 / 2).copied()
    }

    fn slowest(&self) -> Option<Duration> {
        self.0.get(self.1.checked_sub(1)?).copied()
    }

    fn line(&self) -> String {
        let shown = |time: Option<Duration>| time.map_or("-".into(), |time| format!("{time:.2?}"));
        format!(
            "{:>4} of {:<4} median {:>8}  slowest {:>8}",
            self.0.len(),
            self.1,
            shown(self.median()),
            shown(self.slowest())
        )
    }
}

/// Solves every board, and gives the plain search the first few.
fn race(name: &str, boards: &[Board], limit: Duration, for_plain: usize) -> [Times; 2] {
    let solved: Vec<_> = boards.iter().map(|board| solve(board, limit, THREADS)).collect();
    let cases = boards.iter().map(|Board { balls, hand }| {
        // Two of a colour for each of its balls can never run out.
        cases::Zuma { board: balls.clone(), hand: hand.clone().unwrap_or_else(|| balls.repeat(2)), min: None }
    });
    let cases: Vec<_> = cases.zip(&solved).collect();
    let fast = Times::new(cases.iter().map(|(case, (solution, time))| {
        (solution.is_proven() && *time <= limit).then(|| case.check(solution)).map(|()| *time)
    }));
    let plain = Times::new(cases.iter().take(for_plain).map(|(case, (solution, _))| {
        let start = Instant::now();
        let min = plain::usual_search(&case.board, &case.hand, Some(start + limit.min(PLAIN_LIMIT)))?;
        let time = start.elapsed();
        assert!(!solution.is_proven() || min == solution.min(), "{} {}", case.board, case.hand);
        Some(time)
    }));
    println!("  {name:<44} in {limit:>5?}  matchfall {}   plain {}", fast.line(), plain.line());
    [fast, plain]
}

pub fn targets(report: &mut Report) {
    let ladder = cases::zuma(include_str!("../../tests/cases/zuma-ladder.jsonl"));
    let mut row = |name: String, boards: &[Board], limit, percent: usize| {
        let [fast, _] = race(&name, boards, limit, if limit < SECOND { 40 } else { 5 });
        report.expect(100 * fast.0.len() >= percent * boards.len());
    };
    let rungs = ladder.chunk_by(|a, b| a.board.len() == b.board.len());
    for (rung, (limit, percent)) in rungs.zip([(SECOND / 10, 100), (SECOND, 95), (10 * SECOND, 80)]) {
        rung.iter().for_each(|case| case.check(&case.puzzle().solve()));
        let (length, held) = (rung[0].board.len(), rung[0].hand.len());
        let given = Vec::from_iter(
            rung.iter().map(|case| Board { balls: case.board.clone(), hand: Some(case.hand.clone()) }),
        );
        row(format!("{length} balls, hand of {held}, ladder"), &given, limit, percent);
        let fresh = draw(1000, length, LADDER_COLOURS, Hand::Random(held));
        row(format!("{length} balls, hand of {held}, fresh"), &fresh, limit, percent);
    }
    row("200 balls, two colours, unlimited".into(), &draw(100, 200, &[2], Hand::Unlimited), SECOND, 100);
    row(
        "500 balls, five colours, unlimited".into(),
        &draw(100, 500, &[5], Hand::Unlimited),
        10 * SECOND,
        100,
    );
    row("128 balls, tight hand".into(), &draw(1000, 128, LADDER_COLOURS, Hand::Tight), 10 * SECOND, 0);
    row("1,000 balls, tight hand".into(), &draw(20, 1000, LADDER_COLOURS, Hand::Tight), 10 * SECOND, 0);
    row("200 balls, 26 colours, hand of 220".into(), &draw(20, 200, &[26], Hand::Random(220)), SECOND, 0);
}

pub fn against_length(_: &mut Report) {
    let mut lines = ["matchfall, median", "matchfall, slowest", "plain search, median"]
        .map(|name| Line { name, points: Vec::new() });
    let mut for_plain = 21;
    for length in [8, 10, 12, 14, 16, 18, 20, 24, 32, 48, 64, 128, 256, 512, 1024, 2000] {
        let boards = draw(101, length, LADDER_COLOURS, Hand::Random((2 * length).div_ceil(5)));
        let [fast, plain] = race(&format!("{length} balls"), &boards, 10 * SECOND, for_plain);
        for (line, time) in lines.iter_mut().zip([fast.median(), fast.slowest(), plain.median()]) {
            line.points.extend(time.map(|time| (length, time)));
        }
        for_plain = if plain.median().is_some() { for_plain } else { 0 };
    }
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/zuma-time.svg");
    plot::save(path, &lines).unwrap();
    println!("  the plot is in {path}");
}

pub fn on_threads(report: &mut Report) {
    for (name, boards) in [
        ("2,000 balls, five colours, unlimited", draw(2, 2000, &[5], Hand::Unlimited)),
        ("1,000 balls, tight hand", draw(3, 1000, LADDER_COLOURS, Hand::Tight)),
        ("400 balls, twelve colours, tight hand", draw(5, 400, &[12], Hand::Tight)),
    ] {
        let run =
            |threads| boards.iter().for_each(|board| _ = black_box(solve(board, Duration::MAX, threads)));
        report.compare_named(["one thread", "two"], name, boards.len(), None, || run(1), || run(THREADS));
    }
}
