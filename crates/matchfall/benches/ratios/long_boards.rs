//! Benchmarks the Zuma solver on boards that are longer than an online judge uses. The answers are checked, but are
//! left out of the signature, because a time limit may stop a search.
//!
//! In the output, "ladder" means the stored boards of `zuma-ladder.jsonl`, and "fresh" means newly generated
//! boards.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use matchfall::Budget;
use matchfall::chain::Solution;

use crate::boards::{Board, HandKind, random_boards};
use crate::plot::{self, Series};
use crate::report::Report;
use crate::{baseline, cases};

const SECOND: Duration = Duration::from_secs(1);
const MAX_MEMORY: usize = 2 << 30;
const THREADS: usize = 2;
const COLOUR_COUNTS: &[usize] = &[3, 4, 5];

/// The time limit for the baseline search, which uses about 100 MB more memory every second.
const MAX_BASELINE_TIME: Duration = SECOND;

fn solve(board: &Board, limit: Duration, threads: usize) -> (Solution, Duration) {
    let puzzle = board.puzzle();
    let start = Instant::now();
    let watcher =
        |_: &_| if start.elapsed() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let solution = puzzle
        .solve_within(Budget::default().with_memory(MAX_MEMORY).with_threads(threads).with_watcher(watcher));
    (solution, start.elapsed())
}

/// The solving times of a set of boards.
struct Times {
    /// The times of the boards that were solved within the limit, in ascending order.
    solved: Vec<Duration>,
    /// The number of boards that were tried.
    tried: usize,
}

impl Times {
    fn new(times: impl Iterator<Item = Option<Duration>>) -> Self {
        let all: Vec<_> = times.collect();
        let mut solved: Vec<_> = all.iter().flatten().copied().collect();
        solved.sort_unstable();
        Self { solved, tried: all.len() }
    }

    fn median(&self) -> Option<Duration> {
        self.solved.get(self.tried / 2).copied()
    }

    fn slowest(&self) -> Option<Duration> {
        self.solved.get(self.tried.checked_sub(1)?).copied()
    }

    fn summary(&self) -> String {
        let format_time = |time: Option<Duration>| time.map_or("-".into(), |time| format!("{time:.2?}"));
        format!(
            "{:>4} of {:<4} median {:>8}  slowest {:>8}",
            self.solved.len(),
            self.tried,
            format_time(self.median()),
            format_time(self.slowest())
        )
    }
}

/// Times the solver on every board, and the baseline search on the first `baseline_boards` boards. Prints the
/// results, and returns the solver's times followed by the baseline's times.
fn time_solvers(name: &str, boards: &[Board], limit: Duration, baseline_boards: usize) -> [Times; 2] {
    let solved: Vec<_> = boards.iter().map(|board| solve(board, limit, THREADS)).collect();
    let cases = boards.iter().map(|Board { balls, hand }| {
        // For an unlimited hand, two hand balls per ball of the board are always enough.
        cases::ZumaCase {
            board: balls.clone(),
            hand: hand.clone().unwrap_or_else(|| balls.repeat(2)),
            min: None,
        }
    });
    let cases: Vec<_> = cases.zip(&solved).collect();
    let fast = Times::new(cases.iter().map(|(case, (solution, time))| {
        if !solution.is_proven() || *time > limit {
            return None;
        }
        case.check(solution);
        Some(*time)
    }));
    let baseline = Times::new(cases.iter().take(baseline_boards).map(|(case, (solution, _))| {
        let start = Instant::now();
        let min =
            baseline::pruned_search(&case.board, &case.hand, Some(start + limit.min(MAX_BASELINE_TIME)))?;
        let time = start.elapsed();
        assert!(!solution.is_proven() || min == solution.min(), "{} {}", case.board, case.hand);
        Some(time)
    }));
    println!("  {name:<44} in {limit:>5?}  matchfall {}   plain {}", fast.summary(), baseline.summary());
    [fast, baseline]
}

/// Checks that the solver finishes a target percentage of each set of boards within a time limit.
pub fn check_targets(report: &mut Report) {
    let stored_cases = cases::parse_zuma_cases(include_str!("../../tests/cases/zuma-ladder.jsonl"));
    let mut check_row = |name: String, boards: &[Board], limit, target_percent: usize| {
        let [fast, _] = time_solvers(&name, boards, limit, if limit < SECOND { 40 } else { 5 });
        report.check_target(100 * fast.solved.len() >= target_percent * boards.len());
    };
    let cases_by_length = stored_cases.chunk_by(|a, b| a.board.len() == b.board.len());
    for (same_length, (limit, target_percent)) in
        cases_by_length.zip([(SECOND / 10, 100), (SECOND, 95), (10 * SECOND, 80)])
    {
        for case in same_length {
            case.check(&case.puzzle().solve());
        }
        let length = same_length[0].board.len();
        let hand_size = same_length[0].hand.len();
        let stored_boards = Vec::from_iter(
            same_length.iter().map(|case| Board { balls: case.board.clone(), hand: Some(case.hand.clone()) }),
        );
        check_row(
            format!("{length} balls, hand of {hand_size}, ladder"),
            &stored_boards,
            limit,
            target_percent,
        );
        let fresh = random_boards(1000, length, COLOUR_COUNTS, HandKind::Random(hand_size));
        check_row(format!("{length} balls, hand of {hand_size}, fresh"), &fresh, limit, target_percent);
    }
    check_row(
        "200 balls, two colours, unlimited".into(),
        &random_boards(100, 200, &[2], HandKind::Unlimited),
        SECOND,
        100,
    );
    check_row(
        "500 balls, five colours, unlimited".into(),
        &random_boards(100, 500, &[5], HandKind::Unlimited),
        10 * SECOND,
        100,
    );
    check_row(
        "128 balls, tight hand".into(),
        &random_boards(1000, 128, COLOUR_COUNTS, HandKind::Tight),
        10 * SECOND,
        0,
    );
    check_row(
        "1,000 balls, tight hand".into(),
        &random_boards(20, 1000, COLOUR_COUNTS, HandKind::Tight),
        10 * SECOND,
        0,
    );
    check_row(
        "200 balls, 26 colours, hand of 220".into(),
        &random_boards(20, 200, &[26], HandKind::Random(220)),
        SECOND,
        0,
    );
}

pub fn plot_time_by_length(_: &mut Report) {
    let mut all_series = ["matchfall, median", "matchfall, slowest", "plain search, median"]
        .map(|name| Series { name, points: Vec::new() });
    let mut baseline_boards = 21;
    for length in [8, 10, 12, 14, 16, 18, 20, 24, 32, 48, 64, 128, 256, 512, 1024, 2000] {
        let boards = random_boards(101, length, COLOUR_COUNTS, HandKind::Random((2 * length).div_ceil(5)));
        let [fast, baseline] =
            time_solvers(&format!("{length} balls"), &boards, 10 * SECOND, baseline_boards);
        for (series, time) in all_series.iter_mut().zip([fast.median(), fast.slowest(), baseline.median()]) {
            if let Some(time) = time {
                series.points.push((length, time));
            }
        }
        if baseline.median().is_none() {
            baseline_boards = 0;
        }
    }
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/zuma-time.svg");
    plot::save(path, &all_series).unwrap();
    println!("  the plot is in {path}");
}

pub fn compare_thread_counts(report: &mut Report) {
    for (name, boards) in [
        ("2,000 balls, five colours, unlimited", random_boards(2, 2000, &[5], HandKind::Unlimited)),
        ("1,000 balls, tight hand", random_boards(3, 1000, COLOUR_COUNTS, HandKind::Tight)),
        ("400 balls, twelve colours, tight hand", random_boards(5, 400, &[12], HandKind::Tight)),
    ] {
        let run = |threads| {
            for board in &boards {
                black_box(solve(board, Duration::MAX, threads));
            }
        };
        report.compare_named(["one thread", "two"], name, boards.len(), None, || run(1), || run(THREADS));
    }
}
