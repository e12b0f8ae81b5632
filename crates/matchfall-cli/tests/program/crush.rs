//! Tests of `matchfall crush`.

use crate::runner::{command, feed, run, run_with_stdin};

#[test]
fn piped_output_is_only_the_grid_in_the_notation_of_the_input() {
    assert_eq!(run(&["crush", "board = {{2, 1, 3}, {1, 1, 1}}"]).answer(), "{{0, 0, 0}, {2, 1, 3}}\n");
    assert_eq!(run(&["crush", "🍎🍌🍇/🍌🍌🍌"]).answer(), ".../🍎🍌🍇\n");
    assert_eq!(run_with_stdin(&["crush", "-"], "red;;tan\ntan;tan;tan\n").answer(), ";;\nred;;tan\n");
}

#[test]
fn tiles_that_are_numbers_stay_numbers_in_json() {
    let json = |grid| run(&["crush", "--json", grid]).answer();
    assert_eq!(json(r#"[["7",0,8],[1,1,1]]"#), "{\"grid\":[[0,0,0],[7,0,8]],\"rounds\":1,\"crushed\":3}\n");
    assert_eq!(
        json("A7B/CCC"),
        "{\"grid\":[[\".\",\".\",\".\"],[\"A\",7,\"B\"]],\"rounds\":1,\"crushed\":3}\n"
    );
}

#[test]
fn min_run_sets_the_shortest_run_that_is_removed() {
    assert_eq!(run(&["crush", "--min-run", "2", "1 2 3/4 4 5"]).answer(), "0 0 3/1 2 5\n");
    assert_eq!(run(&["crush", "--min-run", "4", "1 1 1"]).answer(), "1 1 1\n");
}

/// Each flag that a note or an error names must exist and change the result.
#[test]
fn the_flag_named_in_a_message_selects_the_other_reading() {
    for (input, other_reading) in [
        ("112", "[[112]]"),
        ("2 2\n5 6\n7 8", "[[2,2],[5,6],[7,8]]"),
        ("# A\nB A", r##"[["#","A"],["B","A"]]"##),
        ("top 1\nlow 2", r#"[["top",1],["low",2]]"#),
        ("1,2,\n3,4,", "[[1,2,0],[3,4,0]]"),
        ("1 2 x\n4 5 6", r#"[[1,2,"x"],[4,5,6]]"#),
        ("A*", r#"[["A","*"]]"#),
    ] {
        let message = run_with_stdin(&["crush"], input).err;
        let advice: Vec<&str> = message.split_once("(--").expect(&message).1.split(' ').collect();
        let flag = format!("--{}", advice[0]);
        // A flag that takes no value is followed directly by the verb "reads".
        let value = (advice[1] != "reads").then_some(advice[1]);
        let arguments: Vec<&str> = ["crush", "--json", "--quiet", &flag].into_iter().chain(value).collect();
        assert!(run_with_stdin(&arguments, input).answer().contains(other_reading), "{arguments:?}");
    }
}

#[test]
fn an_error_shows_its_line() {
    let expected = "error: line 2, column 5: found `$`, expected a number, a word, or `.` for an empty cell \
                    (--cells words accepts any word as one tile or ball)\n  🍎 🍎 $\n        ^\n";
    assert_eq!(run_with_stdin(&["crush"], "🍎 🍎 🍎\n🍎 🍎 $").error(), expected);
    assert!(run(&["crush", "-1,2", "--json"]).error().contains("column 1: found the negative number `-1`"));
    assert!(run_with_stdin(&["crush"], "[[1]]\n[[2]]").error().contains("--batch"));
}

#[test]
fn control_characters_in_the_input_are_not_printed() {
    for input in ["Title \u{1b}[31m red\n5 6\n7 8", "a \u{1b}]0;x\u{7}", "# \u{9b}2J\n1 2", "a \u{202e}b"] {
        let mut command = command(&["crush"]);
        let run = feed(command.env("CLICOLOR_FORCE", "1").spawn().unwrap(), input.as_bytes(), 1);
        let (_, after_label) = run.err.split_once(' ').unwrap();
        assert!(!after_label.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{after_label:?}");
    }
}
