//! Imports by a map, and first maps.

use std::fs;

use matchfall_levels::Level;
use serde_json::{Value, json};

use super::{folder_with_files, import, read_level};
use crate::runner::command;

const CODES: &str = "[codes]\n0 = 'hole'\n1 = 'random'\n2 = 'jelly'\nR = 'red'\nnull = 'hole'\n";
const SCORE: &str = "[[goals]]\nis = 'score'\namount = 9\n";

/// Imports one file, and returns the keys of its first level, or the messages if there is none.
fn keys_of(name: &str, data: &str, map: &str) -> Result<Value, String> {
    let folder = folder_with_files(&[(name, data), ("map.toml", &format!("version = 1\n{map}"))]);
    let run = import(&folder, &[name, "--map", "map.toml", "-q"]);
    let Ok(files) = fs::read_dir(folder.path().join("levels")) else { return Err(run.err) };
    assert!(!run.err.contains("does not read"), "{}", run.err);
    let first = files.map(|file| file.unwrap().path()).min().unwrap();
    Ok(json!(fs::read_to_string(first).unwrap().parse::<Level>().unwrap()))
}

#[test]
fn every_shape_gives_the_same_board() {
    let flat = "columns = 3\n[[layers]]\npath = 'g'\n";
    let rows = "[[layers]]\npath = 'g'\n";
    let sparse = "y_up = true\n[[layers]]\npath = 'g'\nx = '0'\ny = '1'\ncode = '2'\n";
    for (name, data, map) in [
        ("a.json", r#"{"g":[[0,1,2],[1,"R",1],],} // note"#, rows),
        ("a.json", r#"{"G":["0,1,2","1, R, 1"]}"#, rows),
        ("a.txt", r#"[{"g":["012","1R1"]}]"#, rows),
        ("a.json", r#"{"g":[0,1,2,1,"R",1]}"#, flat),
        ("a.json", r#"{"g":"0121R1"}"#, flat),
        ("a.json", r#"{"g":"121R1"}"#, &format!("rows = 2\n{flat}pad = '0'\n")),
        ("a.json", r#"{"g":[[0,1],[1,"R"],[2,1]]}"#, &format!("{rows}order = 'columns'\n")),
        (
            "a.json",
            r#"{"g":[null,{"t":1},{"t":2},{"t":1},{"t":"R"},{"t":1}]}"#,
            &format!("{flat}code = 't'\n"),
        ),
        ("a.json", r#"{"g":[{"r":[0,1,2]},{"r":[1,"R",1]}]}"#, "[[layers]]\npath = 'g.*.r'\n"),
        ("a.json", r#"{"g":[[0,0,1],[1,0,2],[-1,-1,1],[0,-1,"R"],[1,-1,1]]}"#, sparse),
        (
            "a.json",
            r#"{"g":[0,2,6,2,10,2]}"#,
            &format!("{flat}bits = true\ncodes = {{ 2 = 'random', 4 = 'jelly', 8 = 'A' }}\n"),
        ),
        ("a.xml", "<l><g>012\n1&#82;1</g></l>", rows),
        ("a.xml", "<l><g>0 1 2</g><g>1 R 1</g></l>", rows),
        (
            "a.xml",
            "<l><g t='0'/><g t='1'/><g t='2'/><g t='1'/><g t='R'/><g t='1'/></l>",
            &format!("{flat}code = 't'\n"),
        ),
        (
            "a.asset",
            "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n  g: 000102010R01\n",
            "levels = 'MonoBehaviour'\ncolumns = 3\n[[layers]]\npath = 'g'\ncode_length = 2\ndigit = 1\n",
        ),
        (
            "a.csv",
            "Levels;\nname;g\nOne;012/1R1\n",
            &format!("name = '{{name}}'\n{rows}row_separator = '/'\n"),
        ),
        ("a.csv", "0,1,2\n1,R,1\n", "headings = false\n[[layers]]\npath = 'rows'\n"),
        (
            "a.txt",
            "SIZE 3/2\n00 10 11\n10 R0 10\n",
            "columns = 'SIZE.0'\nrows = 'SIZE.1'\n[[layers]]\npath = 'rows'\ndigit = 0\n\
             [[layers]]\npath = 'rows'\ndigit = 1\ncodes = { 0 = 'nothing', 1 = 'jelly' }\n",
        ),
        (
            "a.txt",
            "LEVEL 1\ng:\n012\n1R1\n\nLEVEL 2\ng:\n111\n",
            &format!("level_starts = 'LEVEL'\nname = '{{LEVEL}}'\n{rows}"),
        ),
    ] {
        let keys = keys_of(name, data, &format!("{map}{CODES}{SCORE}"))
            .unwrap_or_else(|error| panic!("{data}\n{error}"));
        assert_eq!(
            [&keys["board"], &keys["jelly"]],
            [&json!(["_??", "?A?"]), &json!(["..1", "..."])],
            "{data}"
        );
        assert_eq!(keys["version"], 1);
    }
}

#[test]
fn goals_are_read_from_every_shape() {
    for (data, goals) in [
        (r#""o":["5;red","2;frosting"]"#, "path = 'o'\ncode = '1'\namount = '0'"),
        (r#""o":{"red":5,"blue":0,"frosting":2}"#, "path = 'o.*'\ncode = '@key'\namount = ''"),
        (r#""t":"red frosting","n":"5 2""#, "code = 't.*'\namount = 'n.*'"),
        (
            r#""o":[{"t":1,"n":5},{"t":7,"n":2}]"#,
            "path = 'o'\ncode = 't'\namount = 'n'\ncodes = { 1 = 'A', 7 = 'frosting' }",
        ),
    ] {
        let map = format!("[[layers]]\npath = 'g'\n{CODES}[[goals]]\n{goals}");
        let keys = keys_of("a.json", &format!(r#"{{"g":["111","111"],{data}}}"#), &map).unwrap();
        assert_eq!(keys["goals"], json!({ "collect": { "A": 5 }, "frosting": 2 }), "{data}");
    }
}

#[test]
fn a_mistake_names_its_cause_and_its_place() {
    let rows = format!("[[layers]]\npath = 'g'\n{CODES}{SCORE}");
    let deep = "[".repeat(100) + &"]".repeat(100);
    let aliases = String::from_iter((1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)));
    for (name, data, map, message) in [
        (
            "a.json",
            r#"[{"g":["11"]},{"g":["19","91"]}]"#,
            &*rows,
            "level `1`, `g` at 0,1: found the code `9`, which is not in the map (and in 1 other place)",
        ),
        ("a.json", r#"{"g":["11","1"]}"#, &rows, "found 1 cells in row 1, expected 2"),
        ("a.json", r#"{"g":[1,1,1]}"#, &rows, "needs `columns` or `rows`"),
        ("a.json", r#"{"h":["11"]}"#, &rows, "found no cells at `g`"),
        ("a.json", "{\n\"g\": [1 1]}", &rows, "line 2, column"),
        ("a.json", &deep, &rows, "levels of nesting"),
        ("a.yaml", &format!("a0: &a0 [1]\n{aliases}"), &rows, "past the limit"),
        ("a.xml", "<l><g>11</l>", &rows, "cannot read the XML"),
        ("a.json", r#"{"g":["11"]}"#, &format!("moves = 'm'\n{rows}"), "found no value at `m`"),
        (
            "a.json",
            r#"{"g":["11"],"k":"timed"}"#,
            &format!("require.k = 'moves'\n{rows}"),
            "which the map requires",
        ),
        (
            "a.json",
            r#"{"g":["11"]}"#,
            &format!("movs = 'm'\n{rows}"),
            "map.toml: line 2, column 1: unknown key `movs`",
        ),
        ("a.json", r#"{"g":["11"]}"#, &rows.replace("'random'", "'crate'"), "found `crate`, expected"),
    ] {
        let error = keys_of(name, data, map).unwrap_err();
        assert!(error.contains(message), "{data}\n{error}");
    }
}

#[test]
fn levels_keep_their_order_and_find_their_rules_file() {
    let levels = json!(Vec::from_iter(
        (0..11).map(|moves| json!({ "g": ["11c", "111"], "m": moves + 1, "tune": "x" }))
    ));
    let map = "version = 1\nrules = 'game.toml'\nname = 'Same'\nmoves = 'm'\n[[layers]]\npath = 'g'\n\
               codes = { 1 = 'random', c = 'crate' }\n[[goals]]\nis = 'all crate'";
    let folder = folder_with_files(&[
        ("a.json", &levels.to_string()),
        ("map.toml", map),
        ("game.toml", "pieces.crate.signs = 'c'"),
    ]);
    let run = import(&folder, &["a.json", "--map", "map.toml", "--folder", "."]);
    assert!(run.err.contains("the map does not read `tune`"), "{}", run.err);
    let last = fs::read_to_string(folder.path().join("011-same.toml")).unwrap();
    assert!(last.contains("rules = \"game.toml\"") && last.contains("moves = 11"), "{last}");
    assert!(import(&folder, &["a.json", "--map", "map.toml", "--folder", "."]).err.contains("is up to date"));

    fs::remove_file(folder.path().join("a.json")).unwrap();
    let lint = command(&["level", "lint", "--json", "."]).current_dir(&folder).output().unwrap();
    assert_eq!(serde_json::from_slice::<Vec<Value>>(&lint.stdout).unwrap().len(), 11);
}

#[test]
fn a_suggested_map_imports_once_its_meanings_are_filled_in() {
    for (name, data) in [
        ("a.json", r#"{"tiles":[[0,1,0],[1,1,1]],"targetScore":900,"moves":12,}"#),
        ("a.json", r#"{"levels":[{"grid":["X,1,X","1,W,2"],"moves":12}]}"#),
        (
            "a.json",
            r#"{"grid_width":3,"grid_height":2,"move_count":12,"grid":["bo","v","rand","r","r","r"]}"#,
        ),
        (
            "a.json",
            r#"{"width":3,"height":2,"moves":12,"tiles":[{"type":"Gem"},null,null,null,null,{"type":"Box"}]}"#,
        ),
        ("a.json", r#"{"moves":12,"positions":[[-1,0,4],[1,1,5]]}"#),
        (
            "a.xml",
            "<all><l1><row>2</row><column>3</column><move>12</move><t>nnnnne</t></l1><l2><row>1</row><column>3</column><move>9</move><t>nnn</t></l2></all>",
        ),
        ("a.txt", "MOVES 12\n00 10 23\n10 10 10\n"),
    ] {
        let map = import(&folder_with_files(&[(name, data)]), &[name, "--suggest-map"]).out;
        assert!(map.contains("\" = \"TODO\" # "), "{map}");
        let folder = folder_with_files(&[
            (name, data),
            ("first.toml", &map),
            (
                "map.toml",
                &(map.replace("TODO", "random") + if map.contains("\n[[goals]]") { "" } else { SCORE }),
            ),
        ]);
        assert!(import(&folder, &[name, "--map", "first.toml"]).err.contains("does not say yet"), "{map}");
        let run = import(&folder, &[name, "--map", "map.toml"]);
        assert!(run.out.contains("2 by 3") && run.out.contains("12 moves"), "{map}\n{}", run.err);
    }
}

#[test]
fn the_shipped_maps_read_files_in_their_games_shapes() {
    let juicy = "<level><level1><row>3</row><column>3</column><move>9</move><fruit_count>5</fruit_count>\
        <target_type>pie lemon</target_type><target_count>1 7</target_count><tile>nne00n07n</tile><ices>Nneeeeeee</ices></level1></level>";
    let candy = json!({
        "TargetMove": 9, "ScoreRule": { "Star1Score": 1, "Star2Score": 2, "Star3Score": 3 },
        "BoardBlockPositions": [[-1, 0], [0, 0], [0, 1]], "BreakableItemPositions": [[0, 1, 0, 2, 30]],
        "ColorBlockItemPositions": [[-1, 0, 0, 1, 18]], "SpawnerBlockPositions": [[0, 1, 0]],
        "SpawnerRules": [{ "ID": 0, "ItemSpawnerData": [[1000, 2], [500, 26]] }, { "ID": 1, "ItemSpawnerData": [[500, 3]] }],
        "BoardFillRule": [[1000, 1], [1000, 2]], "LevelTargetData": [[1, 27], [4, 4]],
    });
    let panel = r#"{"Puzzle Sets":[{"Set Name":"S","Puzzles":[{"Puzzle Type":"moves","Moves":1,"Stack":"910110"}]}]}"#;
    for (map, data, file, expected) in [
        (
            "juicy-match",
            juicy,
            "001-level-1.toml",
            json!({ "board": ["??_", "77?", "77?"], "ice": ["21.", "...", "..."], "goals": { "pie": 1, "collect": { "C": 7 } } }),
        ),
        (
            "candy-match-3",
            &candy.to_string(),
            "001-pack.toml",
            json!({ "board": ["_2", "A."], "stars": [1, 2, 3], "weights": { "A": 0 }, "spawner": { "1": { "B row 1": { "weight": 1 }, "tile": 0 }, "o": { "B": { "weight": 2 }, "biscuit 1": { "weight": 1 } } } }),
        ),
        (
            "vexed",
            "# By me\n0;Two;4/a~a1/4;aB",
            "001-two.toml",
            json!({ "board": ["####", "A.A#", "####"], "meta": { "number": 0, "pack": "pack", "solution": "aB" } }),
        ),
        ("panel-attack", panel, "001-s-puzzle-1.toml", json!({ "moves": 1, "swaps": "sideways" })),
    ] {
        let folder = folder_with_files(&[("pack.txt", data)]);
        let run = import(&folder, &["pack.txt", "--map", map]);
        assert!(run.err.contains("saved 1 level"), "{}", run.err);
        let keys = json!(read_level(&folder, file));
        expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&keys[key], value, "{map}"));
    }
}

#[test]
fn a_likely_slip_in_a_map_gets_a_note_or_an_error() {
    let map = "version = 1\nrules = 'blast'\n[[layers]]\npath = 'g'\ncodes = { 1 = 'random', b = 'box', p = 'purple' }\n\
               [[goals]]\nis = 'all box'\n[[goals]]\nis = 'all stone'\n";
    for (addition, message) in [
        ("", "needs every box (1)\n"),
        ("", "it has purple (E), but deals only 4 colours"),
        ("", "also has 1 other numbered file"),
        ("[[goals]]\nis = 'red'\namount = 'reds'", "no level has `reds`"),
        ("[[layers]]\npath = 'bubles'\nis = 'bubble'", "no level has `bubles`"),
        ("[[goals]]\nis = 'clear'\nwhen.mdoe = 1", "no level has `mdoe`"),
        ("[[goals]]\nis = 'red'\namount = 5\n[[goals]]\nis = 'red'\namount = 5", "the goal `red` twice"),
        ("y_up = true", "`y_up` goes above the first"),
    ] {
        let files = [
            ("a.json", r#"{"g":["111","p1b"]}"#),
            ("map.toml", &format!("{map}{addition}")),
            ("001-old.toml", ""),
        ];
        let run = import(
            &folder_with_files(&files),
            &["a.json", "--map", "map.toml", "--folder", ".", "--dry-run"],
        );
        let text = run.out + &run.err;
        assert!(text.contains(message) && !text.contains("stone"), "{addition}\n{text}");
    }
}
