//! Every trace is what its listing does in real Python. `verify_traces.py` does the comparing.

mod support;

use matchfall::text::ReadOptions;
use matchfall_learn::trace::{DEFAULT_MAX_STEPS, Trace};
use matchfall_learn::{PROBLEMS, Problem};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use support::python;

fn case(problem: &Problem, algorithm: &str, text: &str, max_steps: usize) -> String {
    let input = problem.read(text, ReadOptions::default()).unwrap_or_else(|error| panic!("{text}: {error}"));
    let trace = Trace::record(problem, problem.algorithm(Some(algorithm)).unwrap(), &input, max_steps);
    assert!(algorithm == "runs" || !trace.is_wrong(), "{text}: {}", trace.verdict);
    let one_row = serde_json::to_string(&problem.lesson.one_row.map(|listing| listing.0)).unwrap();
    format!("{{\"trace\":{},\"one_row\":{one_row}}}\n", serde_json::to_string(&trace).unwrap())
}

/// Follows the examples, the page's random inputs, some special inputs and 100 made by `generate`.
fn follow(problem: &str, algorithm: &str, special: &[&str], generate: impl Fn(&mut Dice) -> String) {
    let (problem, mut dice) = (Problem::named(problem).unwrap(), Dice(SeedableRng::seed_from_u64(3)));
    let mut inputs: Vec<String> =
        problem.lesson.examples.iter().map(|example| example.input.into()).collect();
    inputs.extend(special.iter().map(|&text| text.into()));
    inputs.extend((0..10).map(|seed| problem.random(seed)));
    inputs.extend((0..100).map(|_| generate(&mut dice)));
    let cases: String = inputs.iter().map(|text| case(problem, algorithm, text, DEFAULT_MAX_STEPS)).collect();
    assert_eq!(
        python(&["tests/verify_traces.py"], &cases).unwrap_or_else(|fault| panic!("{fault}")).trim(),
        inputs.len().to_string()
    );
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    /// One grid in ten is large enough to be recorded as changes.
    fn grid(&mut self, cell: impl Fn(&mut Self) -> i64) -> String {
        let (least, spread) = if self.below(10) == 0 { (13, 2) } else { (1, 7) };
        let (rows, columns) = (least + self.below(spread), least + self.below(spread));
        format!(
            "{:?}",
            (0..rows).map(|_| (0..columns).map(|_| cell(self)).collect::<Vec<_>>()).collect::<Vec<_>>()
        )
    }

    fn puzzle(&mut self) -> String {
        let colours = 2 + self.below(3);
        let (runs, hand) = (self.below(7), self.below(5));
        let ball = |dice: &mut Self| ["R", "W", "B", "G"][dice.below(colours)];
        let board: String = (0..runs).map(|_| ball(self).repeat(1 + self.below(2))).collect();
        format!("{board:?} {:?}", (0..hand).map(|_| ball(self)).collect::<String>())
    }
}

#[test]
fn crush_scan() {
    follow("crush", "scan", &["AAB/BBB/AAA/.AC", "[[\"<b>\",7,7],[\"<b>\",1,2],[\"<b>\",7,7]]"], |dice| {
        dice.grid(|dice| dice.below(4) as i64)
    });
}

const PUZZLES: [&str; 5] =
    ["YYGGGYB BB", "🔴🔴🔵 🔵🔵🔴", "❤️❤️👍🏽 👍🏽❤️👍🏽", "RRYGGYYRRYGGYYRR GGB", "RYBRYBRY RRYB"];

#[test]
fn zuma_runs() {
    follow("zuma", "runs", &[&PUZZLES[..], &["RYBGRYBG RRYYBBGGRY"]].concat(), Dice::puzzle);
}

#[test]
fn zuma_search() {
    // These two are long enough to be told a position at a time, and the first is won.
    let long = ["RRYYGGBBR RYGBR", "RRYYGGRRYYGG BBBW"];
    let zuma = Problem::named("zuma").unwrap();
    assert!(long.iter().all(|text| case(zuma, "search", text, DEFAULT_MAX_STEPS).contains("Trying its")));
    follow("zuma", "search", &[&PUZZLES[..], &long].concat(), Dice::puzzle);
}

#[test]
fn zuma_intervals() {
    // The listing runs many lines a step, so these are small.
    let special = ["YYGGGYB BB", "🔴🔴🔵 🔵🔵🔴", "RRBBRRYYRR BY", "RRWWRR WWWRR", "RYYRBBRGGR YBG"];
    follow("zuma", "intervals", &special, |dice| {
        let board: String =
            (0..dice.below(5)).map(|_| ["R", "W", "B"][dice.below(3)].repeat(1 + dice.below(2))).collect();
        format!(
            "{board:?} {:?}",
            (0..dice.below(6)).map(|_| ["R", "W", "B"][dice.below(3)]).collect::<String>()
        )
    });
}

#[test]
fn falling_path() {
    follow("falling-path", "table", &["-5"], |dice| dice.grid(|dice| dice.below(201) as i64 - 100));
}

#[test]
fn unique_paths() {
    follow("unique-paths", "table", &["31 31"], |dice| {
        format!("{} {}", 1 + dice.below(9), 1 + dice.below(9))
    });
}

#[test]
fn obstacle_paths() {
    follow("obstacle-paths", "table", &["1", "0"], |dice| dice.grid(|dice| (dice.below(6) == 0).into()));
}

#[test]
fn a_cut_trace_is_the_start_of_the_run() {
    let cut = case(Problem::named("zuma").unwrap(), "search", "RRWWRRBBRR WB", 9);
    assert!(cut.contains(r#""truncated":true"#));
    assert_eq!(python(&["tests/verify_traces.py"], &cut).unwrap().trim(), "1");
}

#[test]
fn a_falsified_trace_is_caught() {
    let honest = case(Problem::named("zuma").unwrap(), "runs", "WRRBBW RB", DEFAULT_MAX_STEPS);
    for (right, wrong) in [
        (r#""balls":"WBBW""#, r#""balls":"WBBBW""#),
        (r#""need":1"#, r#""need":2"#),
        (r#""lines":[6]"#, r#""lines":[7,6]"#),
        (r#""value":"inf""#, r#""value":3"#),
        (r#""answer":-1"#, r#""answer":2"#),
    ] {
        let fault = python(&["tests/verify_traces.py"], &honest.replacen(right, wrong, 1)).unwrap_err();
        assert!(fault.contains("Python does not do step") || fault.contains("Python returns"), "{fault}");
    }
}

#[test]
fn each_solution_passes_its_starters_examples() {
    for problem in PROBLEMS {
        let starter = problem.starter();
        assert!(python(&["-"], &starter).unwrap_err().contains("NotImplementedError"));
        let solved = starter.replace("EXAMPLES = [", &format!("{}\nEXAMPLES = [", problem.solution()));
        let report = python(&["-"], &solved).unwrap();
        assert_eq!(report.matches("right  ").count(), problem.lesson.examples.len(), "{report}");
    }
}
