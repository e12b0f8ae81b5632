//! Tests of `matchfall zuma`.

use serde_json::json;

use crate::runner::{command, feed, parse_json, run, run_with_stdin};

/// A board that is hard enough that the solver checks its time limit before it finishes.
pub fn long_board() -> String {
    let mut colour = 0;
    let run = |index: usize| {
        colour = (colour + 1 + index * index / 7 % 4) % 5;
        "RGBYW"[colour..=colour].repeat(1 + index * index / 11 % 2)
    };
    (0..400).map(run).collect()
}

#[test]
fn each_kind_of_answer_has_the_expected_json() {
    let answer = |board, hand| parse_json(&run(&["zuma", "--json", board, hand]).answer());
    assert_eq!(answer("wwrrw", "r"), json!({"min": 1, "proven": true, "moves": [{"ball": "R", "at": 2}]}));
    assert_eq!(answer("WRRBBW", "RB"), json!({"min": -1, "proven": true, "moves": []}));
    assert_eq!(answer("", "R"), json!({"min": 0, "proven": true, "moves": []}));
    assert_eq!(answer("GG", ""), json!({"min": -1, "proven": true, "moves": []}));
    assert_eq!(
        answer("BBBYY", "Y"),
        json!({"min": 1, "proven": true, "moves": [{"ball": "Y", "at": 0}], "start": "YY"})
    );
}

#[test]
fn every_way_to_give_a_puzzle_has_the_same_answer() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let both = file("both", "RRWWRRBBRR\r\nWB\r\n");
    let board = file("board", "\"RRWWRRBBRR\"\n");
    let hand = file("hand", "WB\n");
    let expected = run(&["zuma", "RRWWRRBBRR", "WB"]).answer();
    for arguments in [
        &["zuma", "rr ww rr bb rr", "w b"][..],
        &["zuma", "board = \"RRWWRRBBRR\", hand = \"WB\""],
        &["zuma", "board", "=", "RRWWRRBBRR,", "hand", "=", "WB"],
        &["zuma", "board=RRWWRRBBRR", "hand=WB"],
        &["zuma", &both],
        &["zuma", &board, "WB"],
        &["zuma", &board, &hand],
        &["zuma", "-"],
        &["zuma"],
    ] {
        assert_eq!(run_with_stdin(arguments, "RRWWRRBBRR WB").answer(), expected, "{arguments:?}");
    }
}

#[test]
fn words_and_numbers_are_balls_or_else_the_flags_are_named() {
    let answer = run(&["zuma", "--unlimited", "10 10 2 2 10"]).answer();
    assert!(answer.starts_with("1 move") && answer.contains("pop     10 10 [2 2 2] 10\n"), "{answer}");
    let json = parse_json(&run(&["zuma", "--json", "red red red blue blue", "blue"]).answer());
    assert_eq!((&json["moves"][0]["ball"], &json["start"]), (&json!("BLUE"), &json!("BLUE BLUE")));
    let trace = run(&["explain", "zuma", "red red brown brown blue", "red", "--text"]).out;
    assert!(trace.contains("RRBBA") && trace.contains("A stands for"), "{trace}");

    let message = run(&["zuma", "RRBR", "R4 B2"]).error();
    assert!(message.contains("`R4 B2` in the hand") && message.contains("--cells chars"), "{message}");
    let message = run(&["zuma", "cat dog", "R"]).error();
    assert!(message.contains("(--cells words") && message.contains("; --cells chars"), "{message}");
    assert!(run(&["zuma", "--cells", "words", "cat dog", "cat dog cat dog"]).answer().starts_with("4 moves"));
}

#[test]
fn a_limit_gives_bounds_and_the_best_moves() {
    let board = long_board();
    let min = parse_json(&run(&["zuma", "--json", "--unlimited", &board]).answer())["min"].as_u64().unwrap();
    for (flag, value, limit) in [("--time-limit", "0", "time"), ("--memory-limit", "64K", "memory")] {
        let stopped = run(&["zuma", "--json", "--unlimited", flag, value, &board]);
        let json = parse_json(&stopped.out);
        assert_eq!(
            (stopped.code, &json["min"], &json["proven"], &json["limit"]),
            (3, &json!(null), &json!(false), &json!(limit))
        );
        assert!((json["lower"].as_u64().unwrap()..=json["upper"].as_u64().unwrap()).contains(&min));
        assert_eq!(json["upper"], json["moves"].as_array().unwrap().len());

        let as_text = run(&["zuma", "--unlimited", flag, value, &board]);
        assert!(as_text.code == 3 && as_text.out.starts_with("Not proven") && as_text.out.contains(flag));
    }
}

#[test]
fn no_color_is_respected() {
    let has_colour = |variables: &[(&str, &str)]| {
        let child = command(&["zuma", "RR", "R"]).envs(variables.iter().copied()).spawn().unwrap();
        feed(child, b"", 1).answer().contains('\u{1b}')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}
