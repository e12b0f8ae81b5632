//! `matchfall practice`, with its answers piped in.

use serde_json::Value;

use super::{run, run_with};

/// The right options of the quiz that some arguments give.
pub fn keys(arguments: &str) -> Vec<u64> {
    let questions: Vec<Value> =
        serde_json::from_str(&run(&arguments.split(' ').chain(["--json"]).collect::<Vec<_>>()).answer())
            .unwrap();
    questions.iter().map(|question| question["answer"].as_u64().unwrap()).collect()
}

#[test]
fn a_quiz_is_scored_by_topic() {
    let arguments = "practice --seed 3 --count 5 --kind bug";
    let answers: String =
        keys(arguments).iter().map(|&key| format!("what?\n{}\n", char::from(b'A' + key as u8))).collect();
    let transcript = run_with(&arguments.split(' ').collect::<Vec<_>>(), answers).answer();
    for part in ["Score: 5 of 5", "Zuma Game                 1 of 1", "Find the bug              5 of 5"] {
        assert!(transcript.contains(part), "{part}");
    }
}

#[test]
fn input_that_ends_or_is_no_answer_ends_the_quiz() {
    assert!(run(&["practice"]).answer().contains("Score: 0 of 0"));
    let endless = super::feed(super::start(&["practice"]), b"\xff y\n", usize::MAX);
    assert!(endless.code == 2 && endless.err.contains("no answer"));
}
