//! `matchfall explain` and `matchfall learn`.

use std::path::Path;

use serde_json::{Value, json};

use super::{run, run_with, start};

fn json_of(arguments: &[&str]) -> Value {
    serde_json::from_str(&run(&[&["explain", "--json", "--quiet"], arguments].concat()).answer()).unwrap()
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn input_comes_in_the_judges_order_and_in_any_form() {
    for (arguments, expected) in [
        (&["zuma", "wrrbbw", "rb"][..], json!(["WRRBBW", "RB"])),
        (&["488", "board", "=", "\"RR\",", "hand", "=", "\"R\""], json!(["RR", "R"])),
        (&["zuma", "", "R"], json!(["", "R"])),
        (&["zuma", "R R", ""], json!(["RR", ""])),
        (&["unique-paths", "3", "7"], json!([3, 7])),
        (&["unique-paths", "n=7", "m=3"], json!([3, 7])),
        (&["falling-path", "-19,57/-40,-5"], json!([[[-19, 57], [-40, -5]]])),
        (&["falling-path", "-19", "57", "/", "-40", "-5"], json!([[[-19, 57], [-40, -5]]])),
        (&["obstacle-paths", "#./.."], json!([[[1, 0], [0, 0]]])),
        (&["obstacle-paths", "../.."], json!([[[0, 0], [0, 0]]])),
        (&["crush", "--cells", "numbers", "112"], json!([[[112]]])),
    ] {
        assert_eq!(json_of(arguments)["arguments"], expected, "{arguments:?}");
    }
}

#[test]
fn a_file_with_an_equals_sign_in_its_name_is_still_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level=1.txt");
    std::fs::write(&file, "RR\n").unwrap();
    assert_eq!(json_of(&["zuma", name(&file), "R"])["arguments"], json!(["RR", "R"]));
}

#[test]
fn with_no_argument_it_takes_a_pipe_or_else_an_example() {
    assert!(run_with(&["explain", "unique-paths"], "2 2").answer().contains("The answer is 2,"));

    let mut child = start(&["explain", "unique-paths"]);
    let silent_pipe = child.stdin.take();
    let output = super::Run::from(child.wait_with_output().unwrap());
    assert!(output.err.contains("the example `3 7`") && output.out.contains("The answer is 28,"));
    drop(silent_pipe);
}

#[test]
fn a_cut_trace_has_no_answer() {
    let trace = json_of(&["unique-paths", "3", "7", "--max-steps", "5"]);
    assert_eq!(
        [&trace["truncated"], &trace["answer"], &trace["true_answer"]],
        [&json!(true), &json!(null), &json!(28)]
    );
    assert_eq!(trace["steps"].as_array().unwrap().len(), 5);
}

#[test]
fn bad_usage_and_bad_input() {
    for (arguments, message) in [
        (&["chess"][..], "expected the problem crush, zuma"),
        (&["zuma", "-a", "scan"], "expected search, runs or intervals"),
        (&["zuma", "RR?", "R"], "found `?` in the board"),
        (&["unique-paths", "3"], "expected the columns"),
        (&["unique-paths", "-3", "7"], "found `-3`, expected the rows"),
        (&["obstacle-paths", "[[0,2]]"], "line 1, column 5: found `2`"),
        (&["crush", "-1,2"], "negative number"),
        (&["crush", "missing.txt"], "no file named"),
        (&["crush", "1", "--steps", "4..2"], "comes after the last"),
        (&["crush", "1", "--steps", "99.."], "the trace has 3 steps"),
        (&["crush", "1", "--html", "no/such/folder.html"], "cannot write no/such/folder.html"),
        (&["crush", "1", "--svg", "."], "it is a folder"),
        (&["crush", "1", "--svg", "-", "--json"], "another output"),
    ] {
        let error = run(&[&["explain"], arguments].concat()).error();
        assert!(error.contains(message), "{arguments:?}: {error}");
    }
}

#[test]
fn an_export_never_takes_the_place_of_the_input_or_follows_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("grid.txt");
    std::fs::write(&file, "1 1 1").unwrap();
    assert!(
        run(&["explain", "crush", name(&file), "--html", name(&file)]).error().contains("it is the input")
    );
    run(&["explain", "crush", "[[1],[]]", "--html", name(&file)]).error();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "1 1 1");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_picture_is_one_step_or_several_in_turn() {
    let svg = |steps: &[&str]| {
        let svg =
            run(&[&["explain", "crush", r#"[["<b>&","<b>&","<b>&"]]"#, "-q", "--svg", "-"], steps].concat())
                .answer();
        resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
        svg
    };
    assert!(svg(&[]).contains("The grid has settled"));
    assert!(svg(&["--steps", "2"]).contains("all hold &lt;b&gt;&amp;."));
    assert_eq!(svg(&["--steps", "2..4"]).matches("<animate ").count(), 3);
}

#[test]
fn an_animation_has_a_frame_for_each_step_and_more_for_a_pop() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.gif");
    run(&["explain", "crush", "1 1 1", "-q", "--steps", "2..4", "--gif", name(&file)]).answer();
    let frames = gif::Decoder::new(std::fs::File::open(file).unwrap()).unwrap().into_iter();
    let frames: Vec<_> = frames.map(Result::unwrap).collect();
    assert_eq!(
        frames.iter().map(|frame| frame.delay > 100).collect::<Vec<_>>(),
        [true, true, false, false, false, false, true]
    );
    assert!(frames.iter().all(|frame| frame.buffer.iter().any(|&index| Some(index) != frame.transparent)));
}

#[test]
fn a_lesson_hides_its_solution_until_asked() {
    let lesson = run(&["learn", "zuma"]).answer();
    for part in
        ["LeetCode 488, Hard", "Limits", "Example 2", "answer = 2", "Key insights", "Approach", "Cost"]
    {
        assert!(lesson.contains(part), "{part}");
    }
    assert!(!lesson.contains("def "));
    assert!(run(&["learn", "zuma", "--solution"]).answer().contains("def collapse("));
    assert!(run(&["learn", "62", "--starter"]).answer().contains("def uniquePaths(self, m: int, n: int)"));
    let all: Value = serde_json::from_str(&run(&["learn", "--json"]).answer()).unwrap();
    assert_eq!(all[4]["number"], 63);
}
