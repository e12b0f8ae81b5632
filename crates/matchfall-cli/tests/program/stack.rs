//! Tests that the deepest inputs fit in a stack of 1 MiB, which is the size of the main thread's stack on Windows.

use std::process::{Command, Stdio};

use crate::runner::{Run, feed};

/// Runs the program with 1 MiB of stack for every thread.
#[track_caller]
fn run_on_small_stack(arguments: &[&str], input: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -s 1024 && "$0" "$@""#, env!("CARGO_BIN_EXE_matchfall")]).args(arguments);
    shell
        .env("RUST_MIN_STACK", "1048576")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let run = feed(shell.spawn().unwrap(), input.as_bytes(), 1);
    assert!(!run.err.contains("overflowed its stack"), "{arguments:?}: {}", run.err);
    run
}

#[test]
fn the_deepest_zuma_boards_are_solved_and_traced() {
    // Each move of `runs` clears one pair of this board, so its calls nest a thousand deep.
    let pairs = format!("{} {}", "RRGGBBYYWW".repeat(200), "RGBYW".repeat(200));
    // The table of `intervals` accepts at most 90 balls.
    let longest_table = format!("{} {}", "RG".repeat(45), "RG".repeat(90));
    let nested = format!("B{}{} A", "AB".repeat(332), "AABB".repeat(333));
    for (algorithm, input) in [("runs", &pairs), ("intervals", &longest_table), ("intervals", &nested)] {
        let run = run_on_small_stack(&["explain", "zuma", "-", "-a", algorithm, "--steps", "1"], input);
        assert_eq!(run.code, 0, "{}", run.err);
    }
    assert!(run_on_small_stack(&["zuma", "--json"], &nested).answer().starts_with(r#"{"min":1,"#));
}

#[test]
fn deeply_nested_text_is_refused() {
    let nest = |open: &str, close: &str, depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
    // Each depth is just within, or far past, the limit of some parser.
    for depth in [78, 509, 5_000] {
        let lists = nest("[", "]", depth);
        let objects = nest(r#"{"a":"#, "}", depth);
        let dotted_key = ["a"; 78].join(".");
        let levels = [
            format!("board = {lists}"),
            format!(r#"{{"board": {lists}}}"#),
            objects.clone(),
            format!("a = {}", nest("{a = ", "}", depth)),
            format!("a = {}", nest(&format!("{{{dotted_key} = "), "}", depth)),
        ];
        for text in &levels {
            let error = run_on_small_stack(&["level", "test", "-"], text).error();
            assert!(error.contains("nested past the limit of 32 levels"), "{error}");
        }
        for command in ["crush", "zuma"] {
            for text in [&lists, &objects] {
                let run = run_on_small_stack(&[command], text);
                assert!(matches!(run.code, 0 | 2), "{}", run.err);
            }
        }
    }
}

#[test]
fn brackets_in_strings_and_comments_are_not_nesting() {
    let brackets = "[{".repeat(40);
    for text in [
        format!("# {brackets}\nname = '{brackets}'\nboard = 'AAB/BBA'\nrefill = 'none'"),
        format!(r#"{{/* {brackets} */ "name": "{brackets}", "board": "AAB/BBA", "refill": "none"}}"#),
    ] {
        assert!(run_on_small_stack(&["level", "solve", "-"], &text).answer().contains("1 move wins"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_level_is_found_in_the_deepest_folder() {
    let folder = tempfile::tempdir().unwrap();
    let deepest = folder.path().join("a/".repeat(1_900));
    // The standard library makes and removes folders recursively, so programs do that here.
    assert!(Command::new("mkdir").arg("-p").arg(&deepest).status().unwrap().success());
    std::fs::write(deepest.join("deep.toml"), "board = 'AAB/BBA'\nrefill = 'none'").unwrap();
    let run =
        run_on_small_stack(&["level", "test", folder.path().to_str().unwrap(), "--games", "1", "--csv"], "");
    assert!(Command::new("rm").arg("-r").arg(folder.path().join("a")).status().unwrap().success());
    assert!(run.code == 0 && run.out.contains("a/deep.toml"), "{}", run.err);
}
