//! Tests of `matchfall level test` and `matchfall level lint`.

use std::fs;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::runner::{Run, command, parse_json, run};

const LEVEL: &str = "moves = 8\nboard = '?????/?????/?????/?????'\ngoals.collect.A = 12";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Runs `matchfall level` in a folder. The arguments are separated by spaces.
fn run_level(folder: &TempDir, arguments: &str) -> Run {
    command(&Vec::from_iter(["level"].into_iter().chain(arguments.split(' '))))
        .current_dir(folder)
        .output()
        .unwrap()
        .into()
}

#[test]
fn levels_are_tested_in_natural_order_even_after_an_invalid_level() {
    let folder = folder_with(&[
        ("p/L10.toml", LEVEL),
        ("p/l2.toml", LEVEL),
        ("p/l3.toml", "movse = 1"),
        ("p/notes.txt", ""),
        ("p/.l1.toml", ""),
    ]);
    for arguments in ["p", "p/L10.toml p/l3.toml p/l2.toml"] {
        let run = run_level(&folder, &format!("test {arguments} --games 20 --json"));
        let reports = parse_json(&run.out);
        let files = Vec::from_iter(
            reports
                .as_array()
                .unwrap()
                .iter()
                .map(|report| report["file"].as_str().unwrap().replace('\\', "/")),
        );
        assert_eq!(files, ["p/l2.toml", "p/l3.toml", "p/L10.toml"]);
        assert_eq!((run.code, &reports[0]["games"], &reports[2]["games"]), (2, &json!(20), &json!(20)));
        assert!(
            run.err.contains("l3.toml: line 1") && reports[1]["error"].as_str().unwrap().contains("`movse`")
        );
    }
    assert!(run_level(&folder, "test missing").error().contains("no file or example named `missing`"));
}

#[test]
fn wins_respect_the_move_limit_but_all_played_moves_are_counted() {
    let folder = folder_with(&[
        ("a.toml", LEVEL),
        ("never.toml", "board = '?????/?????/?????/?????'\ngoals.score = 99999999"),
    ]);
    let report = |flags: &str| {
        parse_json(&run_level(&folder, &format!("test --json --games 50 {flags}")).out)[0].clone()
    };
    let default_report = report("a.toml");
    let short_report = report("a.toml --max-moves 8");
    assert_eq!((&default_report["max_moves"], &default_report["wins"]), (&json!(16), &short_report["wins"]));
    assert!(default_report["moves_played"].as_u64() > short_report["moves_played"].as_u64());
    assert_eq!(
        (
            default_report["win_rate_by_limit"].as_array().unwrap().len(),
            &default_report["win_rate_by_limit"][8]
        ),
        (17, &default_report["win_rate"])
    );
    assert_eq!(report("a.toml --threads 1"), report("a.toml --threads 3"));
    assert_ne!(report("a.toml --seed 1")["moves_played"], default_report["moves_played"]);
    assert_eq!(report("never.toml --bot random")["moves_played"], 50 * 200);
    assert!(
        report("a.toml --max-moves 4")["caveats"][0]
            .as_str()
            .unwrap()
            .contains("before the level's limit of 8")
    );
}

#[test]
fn the_reported_lost_game_can_be_replayed() {
    let folder = folder_with(&[("a.toml", LEVEL)]);
    let text = run_level(&folder, "test a.toml --games 50").answer();
    let replay = text.lines().find_map(|line| line.strip_prefix("  Lost game matchfall level ")).unwrap();
    let by_bot = run_level(&folder, &format!("{replay} --json")).answer();
    assert_eq!(parse_json(&by_bot)["status"], "lost");

    let lost = &parse_json(&run_level(&folder, "test a.toml --games 50 --json").answer())[0]["lost_game"];
    let moves =
        Vec::from_iter(lost["moves"].as_array().unwrap().iter().map(|swap| swap.as_str().unwrap())).join(";");
    assert_eq!(
        run_level(&folder, &format!("play a.toml --seed {} --moves {moves} --json", lost["seed"])).answer(),
        by_bot
    );
}

#[test]
fn target_finds_a_move_limit_and_against_compares_versions() {
    let easier = LEVEL.replace("moves = 8", "moves = 12");
    let folder = folder_with(&[
        ("old/1.toml", LEVEL),
        ("old/2.toml", LEVEL),
        ("new/1.toml", &easier),
        ("new/2.toml", LEVEL),
        ("new/3.toml", LEVEL),
    ]);
    let reports =
        parse_json(&run_level(&folder, "test new --against old --games 200 --target 40% --json").out);
    assert_eq!(
        [0, 1, 2].map(|index| reports[index]["against"]["beyond_noise"].as_bool()),
        [Some(true), Some(false), None]
    );
    let moves = reports[0]["target"]["moves"].as_u64().unwrap() as usize;
    let rate = |moves: usize| reports[0]["win_rate_by_limit"][moves].as_f64().unwrap();
    assert!(rate(moves - 1) < 0.4 && rate(moves) >= 0.4);

    let text =
        run_level(&folder, "test old/1.toml --against new/1.toml --games 200 --target 1 --max-moves 12")
            .answer();
    assert!(text.contains("Harder, beyond noise") && text.contains("No limit up to 12 gives 100%"), "{text}");
    for rate in ["40", "0", "-1", "NaN"] {
        assert!(run(&["level", "test", "harvest", "--target", rate]).error().contains("such as 0.4 or 40%"));
    }
    assert!(
        run_level(&folder, "test new --against old --html old/1.toml").error().contains("it is the input")
    );
}

#[test]
fn level_names_are_escaped_in_csv_html_and_text() {
    let named = |name: &str| format!("name = {}\n{LEVEL}", json!(name));
    let folder = folder_with(&[
        ("1.toml", &named("=1+1")),
        ("2.toml", &named("<b>x</b>")),
        ("3.toml", &named(" @a;\"b\"\u{1b}[2J")),
        ("+4.toml", ""),
    ]);
    let run = run_level(&folder, "test 1.toml 2.toml 3.toml +4.toml --games 5 --csv --html r.html");
    let rows =
        Vec::from_iter(csv::Reader::from_reader(run.out.as_bytes()).into_records().map(Result::unwrap));
    let mut names = Vec::from_iter(rows.iter().map(|row| [&row[0], &row[1], &row[4]].join("|")));
    names.sort();
    assert_eq!(
        names,
        ["'+4.toml||", "1.toml|'=1+1|5", "2.toml|<b>x</b>|5", "3.toml|' @a;\"b\"\u{fffd}[2J|5"]
    );
    let page = fs::read_to_string(folder.path().join("r.html")).unwrap();
    assert!(page.contains("&lt;b&gt;x&lt;/b&gt;") && !page.contains("<b>x"));
    assert!(!run_level(&folder, "test 3.toml 1.toml --games 5").answer().contains('\u{1b}'));
}

#[test]
fn lint_and_test_report_the_same_problems() {
    let folder = folder_with(&[
        ("good.toml", LEVEL),
        ("bad.toml", &LEVEL.replace(".A", ".G")),
        ("broken.toml", "board = 3"),
    ]);
    let problem = "error: the goal needs 12 cyan (G) tiles, but G never appears";
    assert_eq!(run_level(&folder, "lint good.toml").answer(), "Found no problems in 1 level.\n");
    let run = run_level(&folder, "lint good.toml bad.toml");
    assert!(run.code == 1 && run.out.contains(&format!("bad.toml: {problem}")), "{run:?}");
    let run = run_level(&folder, "lint . --json");
    assert_eq!((run.code, &parse_json(&run.out)[0]["findings"][0]["code"]), (2, &json!("colour-absent")));

    assert!(run_level(&folder, "test bad.toml --games 5").answer().contains(problem));
    assert!(run_level(&folder, "test bad.toml --games 5 --csv").err.contains(problem));
}
