//! The Zuma listings, on boards whose answers come from a search over every move.

use matchfall::text::ReadOptions;
use matchfall_learn::Problem;
use matchfall_learn::trace::Trace;

#[test]
fn only_the_recursion_is_ever_wrong() {
    let zuma = Problem::named("zuma").unwrap();
    let (mut solvable, mut wrong) = (0, [0; 3]);
    for line in include_str!("../../matchfall/tests/cases/zuma-judge-size.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        // A listing makes only legal moves, so it cannot be wrong where no moves win.
        if case["min"] == -1 {
            continue;
        }
        solvable += 1;
        let input = zuma.read(line, ReadOptions::default()).unwrap();
        for (algorithm, wrong) in zuma.algorithms.iter().zip(&mut wrong) {
            let trace = Trace::record(zuma, algorithm, &input, usize::MAX);
            let is_wrong = trace.answer.as_ref().unwrap().json() != case["min"].as_i64().unwrap().to_string();
            assert_eq!(trace.steps.last().unwrap().explanation.contains("cannot find"), is_wrong, "{line}");
            *wrong += usize::from(is_wrong);
        }
    }
    assert_eq!((solvable, wrong), (619, [0, 34, 0]));
}
