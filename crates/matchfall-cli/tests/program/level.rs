//! Tests of `matchfall level play`, `solve` and `generate`.

use serde_json::{Value, json};

use crate::runner::{parse_json, run, run_with_stdin};

#[test]
fn a_replay_prints_the_game_with_the_signs_of_a_level_file() {
    let level = "refill = 'none'\nmoves = 3\nboard = 'ABC/ACB/BAA/ACD'\n\
                 jelly = '2../.../.../...'\n[goals]\njelly = true";
    let game = parse_json(
        &run_with_stdin(&["level", "play", "--moves", "3,0-2,0", "--json", "--events"], level).answer(),
    );
    for (key, value) in [
        ("board", json!(["...", ".BC", "ACB", "BCD"])),
        ("power", json!(["...", "...", "+..", "..."])),
        ("jelly", json!(["1..", "...", "...", "..."])),
        ("locks", json!(["...", "...", "...", "..."])),
        ("score", json!(1300)),
        ("moves_left", json!(2)),
        ("goals", json!({ "jelly": 1 })),
        ("status", json!("playing")),
        ("legal", json!(["1,1-1,2"])),
    ] {
        assert_eq!(game[key], value, "{key}");
    }
    assert_eq!(game["events"][0][0], json!({ "event": "swap", "cells": [[2, 0], [3, 0]] }));
}

#[test]
fn errors_say_what_is_wrong() {
    for (arguments, message) in [
        (&["play", "two-ponds", "--moves", "0,0-0,1"][..], "move 1: 0,0-0,1 is not legal: 0,0 is a hole"),
        (&["play", "two-ponds", "--moves", "1,1-2,2"], "not neighbours"),
        (&["play", "two-ponds", "--moves", "1,1-1,999"], "off the board"),
        (&["play", "two-ponds", "--moves", "up"], "`up` is not a move"),
        (&["play", "two-pond"], "no file or example"),
        (&["solve", "missing.toml"], "no file named"),
        (&["solve", "colours = 1\nboard = '???'\ngoals = { score = 1 }"], "cannot be dealt"),
        (&["generate", "--moves", "5", "--rows", "1", "--columns", "3"], "no such puzzle"),
    ] {
        let error = run(&[&["level"], arguments].concat()).error();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn control_characters_in_a_level_name_are_replaced() {
    let level = "name = \"\\u001b[31mred\"\nrefill = 'none'\nboard = 'AAB/BBA'";
    assert!(run_with_stdin(&["level", "play"], level).answer().starts_with("\u{fffd}[31mred\n"));
}

#[test]
fn solve_reports_a_minimum_or_no_solution_or_bounds() {
    let bare = run(&["level", "solve", "--json", "[[1,1,2],[2,2,1]]"]);
    assert_eq!(parse_json(&bare.out), json!({ "min": 1, "proven": true, "moves": ["0,2-1,2"] }));
    assert!(bare.err.contains("bare grid"));
    assert_eq!(parse_json(&run(&["level", "solve", "-q", "--json", "AB/BA"]).answer())["min"], -1);

    let stopped = run(&["level", "solve", "--json", "--memory-limit", "1M", "--seed", "3", "cold-snap"]);
    let answer = parse_json(&stopped.out);
    assert_eq!(
        (stopped.code, &answer["min"], &answer["limit"], &answer["seed"]),
        (3, &Value::Null, &json!("memory"), &json!(3))
    );
    assert!(stopped.err.contains("only seed 3"));
    let moves: Vec<_> =
        answer["moves"].as_array().unwrap().iter().map(|swap| swap.as_str().unwrap()).collect();
    let replay = run(&["level", "play", "cold-snap", "--seed", "3", "--moves", &moves.join(" ")]).answer();
    assert!(replay.ends_with(&format!("Won in {} moves.\n", answer["upper"])), "{replay}");
}

#[test]
fn generated_puzzles_are_valid_levels_and_never_overwrite_a_file() {
    for format in ["--unique", "--json"] {
        let puzzle = run(&["level", "generate", "--moves", "4", "--seed", "1", format]).answer();
        assert_eq!(
            parse_json(&run_with_stdin(&["level", "solve", "--json"], &puzzle).answer())["min"],
            4,
            "{puzzle}"
        );
    }
    let folder = tempfile::tempdir().unwrap();
    let generate_two =
        ["level", "generate", "--seed", "5", "--count", "2", "--folder", folder.path().to_str().unwrap()];
    assert_eq!((run(&generate_two).code, folder.path().join("puzzle-6.toml").exists()), (0, true));
    assert!(run(&generate_two).error().contains("it already exists"));
}

#[test]
fn every_command_notes_a_number_that_may_be_thousands() {
    let level = "moves = 1\nboard = \"????/????/????\"\n[goals]\nscore = 5.000\n";
    for arguments in
        [&["level", "solve"][..], &["level", "lint", "-"], &["level", "test", "-", "--games", "1"]]
    {
        let run = crate::runner::run_with_stdin(arguments, level);
        assert!(
            run.code == 0 && run.err.contains("`score` is 5, since `.` in `5.000` is a decimal"),
            "{run:?}"
        );
    }
}
