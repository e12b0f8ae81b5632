//! Tests of `level tune`, `level fit`, `level test --expect`, and `level solve` on a folder.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::runner::{Run, command, parse_json};

const BOARD: &str = "??????/??????/??????/??????/??????";

fn folder_with(files: &[(&str, String)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn level(folder: &TempDir, arguments: &str) -> Run {
    let arguments = Vec::from_iter(["level"].into_iter().chain(arguments.split(' ')));
    command(&arguments).current_dir(folder).output().unwrap().into()
}

#[test]
fn write_changes_only_the_tuned_values() {
    let files = [
        (
            "levels/1.toml",
            format!(
                "\u{feff}# Keep me.\r\nversion = 1\r\nmoves   = 3 # too few\r\nboard = '{BOARD}'\r\ngoals.collect.a = 30\r\n"
            ),
        ),
        (
            "levels/2.json",
            format!(
                "// Keep me.\n{{\n  \"moves\": 3,\n  \"board\": \"{BOARD}\",\n  \"goals\": {{\"collect\": {{\"A\": 30}}}}\n}}\n"
            ),
        ),
        (
            "levels/3.toml",
            format!(
                "version = 2\nrules = 'own.toml'\nmoves = 3\nstars = [\n 1, # bronze\n 2, # gold\n]\nboard = '{BOARD}'\n[goals]\ncollect = {{ A = 30 }}\n"
            ),
        ),
        ("levels/own.toml", "extends = 'classic'\nscore = { tile = 7 }\n".into()),
        ("curve.csv", "level,target\n1,30%\n2,50%\n3,70%".into()),
    ];
    let folder = folder_with(&files);
    let texts = || files.each_ref().map(|(name, _)| fs::read_to_string(folder.path().join(name)).unwrap());
    let preview = level(&folder, "tune levels --curve curve.csv --games 300 --only-moves --json");
    assert_eq!(texts(), files.clone().map(|(_, text)| text));
    let written =
        level(&folder, "tune levels --curve curve.csv --games 300 --only-moves --json --write --threads 1");
    assert_eq!((written.code, &written.out), (0, &preview.out), "{}", written.err);

    let tuned = parse_json(&written.out);
    let tested = parse_json(&level(&folder, "test levels --games 300 --json").out);
    for (index, old) in [(0, "= 3"), (1, ": 3,"), (2, "= 3\n")] {
        let (after, stars) = (&tuned[index]["after"], &tuned[index]["stars"]);
        let expected = files[index].1.replacen(old, &old.replace('3', &after["moves"].to_string()), 1);
        assert_eq!(
            texts()[index],
            expected.replace(" 1, # bronze\n 2,", &format!(" {}, # bronze\n {},", stars[0], stars[1]))
        );
        assert_eq!(tested[index]["win_rate"], after["win_rate"]);
    }
    let table = level(&folder, "tune levels/1.toml --target 0.3 --games 300 --only-moves --csv").answer();
    assert!(
        table.contains("\"goals.collect.A\"")
            && table.contains(&format!("\"true\",{},5,", tuned[0]["after"]["moves"])),
        "{table}"
    );
}

#[test]
fn write_sets_goals_and_colours_in_both_formats() {
    let toml =
        format!("colors = 6\nweights = {{ a = 2 }}\nboard = '{BOARD}'\ngoals = {{ collect.A = 20 }}\n");
    let json =
        json!({ "colors": 6, "weights": { "a": 2 }, "board": BOARD, "goals": { "collect": { "A": 20 } } });
    let folder = folder_with(&[("levels/1.toml", toml), ("levels/2.json", json.to_string())]);
    let tuned = parse_json(
        &level(&folder, "tune levels --target 0.5 --limits 14..15 --games 200 --json --write").out,
    );
    let tested = parse_json(&level(&folder, "test levels --games 200 --json").out);
    for index in 0..2 {
        assert!(tuned[index]["changes"].as_array().unwrap().len() > 1, "{tuned}");
        assert_eq!(tested[index]["win_rate"], tuned[index]["after"]["win_rate"]);
    }
}

#[test]
fn tune_refuses_what_it_cannot_do_before_it_changes_a_file() {
    let good = format!("moves = 3\nboard = '{BOARD}'\ngoals.score = 9000");
    let folder = folder_with(&[("levels/1.toml", good.clone()), ("bad.toml", "board = 5".into())]);
    for (arguments, cause) in [
        ("tune levels", "--target"),
        ("tune levels two-ponds --target 0.5 --write", "two-ponds: --write needs a level file"),
        ("tune levels ./levels/1.toml --target 0.5 --write", "is the same file as"),
        ("tune levels bad.toml --target 0.5 --write", "bad.toml"),
        ("tune levels --target 0.5 --bot search --skill 0.2", "only the bot casual has a skill"),
        ("tune levels --target 0.5 --players bad.toml", "the file that `matchfall level fit` saves"),
        ("tune levels --target 0.5 --write --html levels/1.toml", "it is the input"),
    ] {
        let error = level(&folder, arguments).error();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("levels/1.toml")).unwrap(), good);
}

#[test]
fn a_fitted_model_predicts_gates_and_tunes() {
    let folder = folder_with(&[]);
    let mut rates = "level,attempts,wins\n".to_owned();
    for number in 1..=12 {
        let text = format!("moves = {}\nboard = '{BOARD}'\ngoals.collect.A = 13", 5 + number);
        fs::write(folder.path().join(format!("levels/level-{number}.toml")), text).unwrap();
        rates += &format!("{number},1000,{}\n", 3 * number * number);
    }
    fs::write(folder.path().join("rates.csv"), rates).unwrap();
    let fit =
        parse_json(&level(&folder, "fit rates.csv levels --games 80 --json --save levels/players.toml").out);
    assert!(
        fit["error"]["model"].as_f64().unwrap() < 0.04 && fit["error"]["greedy"].as_f64().unwrap() > 0.2,
        "{fit}"
    );
    assert!(
        level(&folder, "fit rates.csv levels --save levels/level-1.toml").error().contains("it is the input")
    );

    // The model's file is in the folder, and is not taken for a level.
    let tested =
        parse_json(&level(&folder, "test levels --games 50 --players levels/players.toml --json").out);
    assert!(
        (tested[9]["players"]["win_rate"].as_f64().unwrap() - 0.3).abs() < 0.05 && tested[12].is_null(),
        "{tested}"
    );
    let gate = "test levels/level-10.toml --expect 0.2..0.4 --brief";
    assert_eq!(
        [gate, &format!("{gate} --players levels/players.toml")].map(|gate| level(&folder, gate).code),
        [1, 0]
    );
    let tuned = parse_json(
        &level(&folder, "tune levels/level-1.toml --target 0.3 --players levels/players.toml --json").out,
    );
    assert!((14..=16).contains(&tuned[0]["after"]["moves"].as_u64().unwrap()), "{tuned}");
}

#[test]
fn the_gate_fails_only_a_whole_interval_outside_the_band_or_a_lint_error() {
    let with = |keys: &str| format!("{keys}\nmoves = 1\nboard = '{BOARD}'\n");
    let folder = folder_with(&[
        ("levels/in.toml", with("goals.score = 1\nexpect = [0.9, 1]")),
        ("levels/none.toml", with("goals.score = 1")),
        ("out.toml", with("goals.score = 1\nexpect = '30%..60%'")),
        ("lint.toml", with("goals.collect.H = 1")),
    ]);
    // The greedy bot wins 20.3% of hourglass, with the interval 17.9% to 22.9%.
    for (arguments, code, message) in [
        ("hourglass --expect 0.22..0.6", 0, ""),
        ("hourglass --expect 0.23..0.6", 1, "too hard"),
        ("hourglass --expect ..18%", 0, ""),
        ("hourglass --expect 5..17%", 1, "too easy"),
        ("levels --expect", 0, "none.toml: it has no `expect`"),
        ("levels out.toml --expect", 1, "1 of 3 levels failed"),
        ("out.toml --expect 0..1", 0, ""),
        ("out.toml lint.toml", 0, ""),
        ("lint.toml --expect 0..1", 1, "lint found an error"),
        ("out.toml missing.toml --expect", 2, "missing.toml"),
        ("levels/none.toml --expect", 2, "no level has a band"),
        ("--expect levels", 2, "goes after the levels"),
        ("levels --expect 0.6..0.3", 2, "from low to high"),
    ] {
        let run = level(&folder, &format!("test --brief {arguments}"));
        assert!(run.code == code && run.err.contains(message), "{arguments}: {run:?}");
    }
}

#[test]
fn solve_takes_a_folder() {
    let folder = folder_with(&[
        ("levels/2.toml", "rules = 'vexed'\nboard = 'A.B...B.A/##.#####./##.#####.'".into()),
        ("levels/10.toml", "rules = 'vexed'\nboard = 'A....A'".into()),
    ]);
    let solved = parse_json(&level(&folder, "solve levels --json").answer());
    assert_eq!(
        [&solved[0]["min"], &solved[1]["min"], &solved[1]["file"]],
        [&json!(-1), &json!(4), &json!("levels/10.toml")]
    );
    assert!(level(&folder, "solve levels").answer().contains("10         4  proven"));
    assert_eq!(level(&folder, "solve levels the-works --time-limit 0.05").code, 3);
    assert_eq!(level(&folder, "solve levels missing.toml --json").code, 2);
}
