//! Tests of reading level files, bare grids and saved games, in the many forms that users write them.

use matchfall_levels::{Game, Goal, Layer, Level, LevelText, Move, Refill, Swaps, examples};

const TOML: &str = include_str!("samples/level-v1.toml");

#[test]
fn version_1_reads_the_same_from_toml_and_json() {
    let level: Level = TOML.parse().unwrap();
    assert_eq!(include_str!("samples/level-v1.json").parse(), Ok(level.clone()));
    assert_eq!((level.name(), level.moves(), level.makes_specials()), ("Every key", Some(9), false));
    assert_eq!((level.refill(), level.swaps()), (Refill::None, Swaps::Sideways));
    assert_eq!(Vec::from_iter(level.weights().map(|(_, weight)| weight)), [2, 1, 0]);
    assert_eq!(Vec::from_iter(level.goals().map(|(_, amount)| amount)), [3, 4, 500, 1, 9]);
    let layers = [Layer::Board, Layer::Power, Layer::Jelly, Layer::Locks]
        .map(|layer| level.board().layer(layer).join("/"));
    assert_eq!(layers, ["_?*.H/AB5%@/C1?DE", ".-.../|+..@/.....", "...../...../12...", "...../x..../....."]);
}

#[test]
fn missing_keys_get_their_defaults() {
    let level: Level = "board = '????'\n[goals]\nscore = 1".parse().unwrap();
    assert_eq!((level.weights().count(), level.moves(), level.makes_specials()), (5, None, true));
    assert_eq!((level.refill(), level.swaps()), (Refill::Random, Swaps::Matching));
    assert!("board = 'AB'\nrefill = 'none'".parse::<Level>().unwrap().goals().eq([(Goal::Clear, 2)]));
}

#[test]
fn different_spellings_give_the_same_level() {
    let level: Level = "colours = 4\nrefill = 'none'\nboard = 'AB1/?._'".parse().unwrap();
    for text in [
        "\u{feff}# mine\r\ncolors = 4\r\nrefill = \"NONE\"\r\nboard = \"\"\"\r\n  a b 1\r\n\r\n  ? . _\r\n\"\"\"\r\n",
        "```toml\nversion = '1'\ncolours = \"4\"\nrefill = ' none '\nboard = 'AB1/?._'\n```\n",
        "My first level\n\ncolours = 4.0\nrefill = 'none'\nboard = ['AB1', '?._']\n[goals]\n",
        "# exported\n{\"colours\": 4, \"moves\": null, \"refill\": \"none\", \"board\": [[\"A\",\"B\",1],[\"?\",\"\",\"_\"]]}",
        r#"{"board":"AB1\n?._","refill":"none","colors":4,"jelly":[[0,0,0],[0,0,0]],"goals":{"jelly":false,"clear":true},}"#,
    ] {
        assert_eq!(
            LevelText::read(text).map(|read| (read.level, read.is_bare_grid)),
            Ok((level.clone(), false)),
            "{text}"
        );
    }
}

#[test]
fn a_mistake_is_named_by_line_and_column() {
    for (text, place, message) in [
        ("board = 'A'\nspecial = true", (2, 1), "the nearest known one is `specials`"),
        ("board = 'A'\nscore = 5", (2, 1), "goes under `goals`"),
        ("[goals]\nscore = 5\nboard = 'A'", (3, 1), "goes above `[goals]`"),
        ("board = 'A'\n[goals]\ncolect = 1", (3, 1), "`collect`"),
        ("version = 3\nnew = 1", (1, 11), "expected version 1 or 2"),
        ("colours = 9\nboard = 'A'", (1, 11), "from 1 to 8"),
        ("colours = 4\ncolors = 4", (2, 1), "`colors` after `colours`"),
        ("refill = none", (1, 10), "in quotation marks"),
        ("name: Pond\nmoves: 20\nboard: AAB", (1, 7), "expected `=`"),
        ("board = 'AB # top/CD'", (1, 13), "found `#`"),
        ("A_B/BBA", (1, 2), "needs a level file"),
        ("moves = -1\nboard = 'A'", (1, 9), "found `-1`"),
        ("refill = true", (1, 10), "\"random\" or \"none\""),
        ("weights = { F = 1 }", (1, 13), "from A to E"),
        ("colours = 1\nweights = { A = 0 }", (2, 11), "every weight is 0"),
        ("board = '???'", (1, 1), "refill and no goal"),
        ("refill = 'none'", (1, 1), "no `board`"),
        ("board = \"\"\"\nABC\nAZC\n\"\"\"", (3, 2), "found `Z` in `board`"),
        ("board = \"\"\"\nABC\nAB\n\"\"\"", (3, 2), "a row of 2 cells"),
        ("board = \"A\\u0042\\nC!\"", (1, 20), "found `!`"),
        ("board = 'AB/CD'\njelly = '..'", (2, 10), "found 1 row in `jelly`, expected 2"),
        ("board = 'A_'\njelly = '.1'", (2, 11), "jelly where `board` has `_`"),
        ("board = 'A1'\nlocks = '.x'", (2, 11), "needs a tile"),
        ("board = 'A*'\npower = '.+'", (2, 11), "needs a tile"),
        ("board = 'ABABABABABABABABA'", (1, 26), "limit of 16 columns"),
        ("board = '__'", (1, 9), "nothing but holes"),
        ("board = 'A\u{1b}'\nmoves = 1", (1, 11), "the TOML cannot be read"),
        ("{\"moves\": 1,\n \"board\": [\"AB\", \"A\\u001b\"]}", (2, 20), "`\\u{1b}`"),
        ("{\"moves\": 1,\n \"board\": [\"AB\"", (2, 11), "the JSON cannot be read"),
        ("1 2 3 4 5 6 7 8 9", (1, 17), "9 kinds of tile"),
    ] {
        let error = LevelText::read(text).unwrap_err();
        assert!(
            error.message().contains(message) && (error.line(), error.column()) == place,
            "{text}\n{error}"
        );
    }
}

#[test]
fn a_goal_that_is_met_from_the_start_gets_a_note() {
    for (text, words) in [
        ("board = '????'\ngoals = { jelly = true }", "no jelly"),
        ("board = [[1, 2]]\nrefill = 'none'", "digits are frosting"),
    ] {
        assert!(LevelText::read(text).unwrap().notes[0].to_string().contains(words), "{text}");
    }
}

#[test]
fn a_bare_grid_is_a_puzzle_of_tiles_alone() {
    for (text, board) in [
        ("AAB/BBA", "AAB/BBA"),
        ("board = [[1,0,5],[2,2,8]]", "A.E/BBH"),
        (r#"{"board": [[1,2],[2,1]]}"#, "AB/BA"),
        ("10,20\n20,30", "AB/BC"),
        ("🍎🍇\n🍇🍎", "AB/BA"),
    ] {
        let LevelText { level, is_bare_grid, notes, .. } = LevelText::read(text).unwrap();
        assert_eq!(level.board().layer(Layer::Board).join("/"), board, "{text}");
        assert!(is_bare_grid && notes.last().unwrap().to_string().contains("bare grid"));
        assert!(
            level.refill() == Refill::None
                && !level.makes_specials()
                && level.goals().all(|(goal, _)| goal == Goal::Clear)
        );
    }
}

#[test]
fn the_examples_together_use_every_feature() {
    let all: String =
        examples().iter().map(|example| example.text.parse::<Level>().unwrap().to_string()).collect();
    let words = [
        "weights",
        "\"none\"",
        "specials = false",
        "sideways",
        "jelly = true",
        "collect",
        "score",
        "ingredients",
        "clear",
    ];
    assert!(examples().len() >= 12 && words.iter().all(|word| all.contains(word)));
    let signs = |layer| -> String {
        examples()
            .iter()
            .flat_map(|example| example.text.parse::<Level>().unwrap().board().layer(layer))
            .collect()
    };
    for (layer, expected_signs) in
        [(Layer::Board, "A?._12345%*@"), (Layer::Power, "-|+@"), (Layer::Jelly, "12"), (Layer::Locks, "x")]
    {
        assert!(expected_signs.chars().all(|sign| signs(layer).contains(sign)), "{layer:?}");
    }
}

/// Each line of the sample has a level, a seed, a list of moves, the game as saved after `halfway` of those moves,
/// and the game at the end. A failure here means that the games that users have stored would change.
#[test]
fn stored_games_replay_unchanged() {
    for line in include_str!("samples/games-v1.jsonl").lines() {
        let stored: serde_json::Value = serde_json::from_str(line).unwrap();
        let level: Level = stored["level"].to_string().parse().unwrap();
        let moves = Move::parse_list(stored["moves"].as_str().unwrap()).unwrap();
        let from_start = (level.start(stored["seed"].as_u64().unwrap()).unwrap(), 0);
        let restored = (
            Game::restore(&stored["saved"].to_string()).unwrap(),
            stored["halfway"].as_u64().unwrap() as usize,
        );
        for (mut game, moves_made) in [from_start, restored] {
            for &step in &moves[moves_made..] {
                game.play(step).unwrap();
            }
            let end = serde_json::to_value(&game).unwrap();
            assert!(
                stored["end"].as_object().unwrap().iter().all(|(key, value)| end[key] == *value),
                "{line}\n{end}"
            );
        }
    }
}

#[test]
fn a_damaged_save_is_an_error() {
    let saved = examples()[0].text.parse::<Level>().unwrap().start(0).unwrap().save();
    for (text, message) in [
        (saved.replacen("\"version\":1", "\"version\":3", 1), "expected version 1 or 2"),
        (saved.replace("\"rolls\"", "\"dice\""), "damaged"),
        (saved.replacen("\"board\":[\"", "\"board\":[\"???????\",\"", 1), "not dealt"),
        (saved[..100].to_owned(), "cannot be read"),
        (TOML.to_owned(), "not a saved game"),
    ] {
        assert!(Game::restore(&text).unwrap_err().message().contains(message), "{text}");
    }
}

#[test]
fn a_layer_pasted_from_a_spreadsheet_keeps_its_blank_cells() {
    let read = |board: &str, jelly: &str| {
        let text = LevelText::read(&format!("refill = 'none'\nboard = '''\n{board}\n'''\n{jelly}")).unwrap();
        let layer = if jelly.is_empty() { Layer::Board } else { Layer::Jelly };
        (text.level.board().layer(layer).join("/"), text.notes.len())
    };
    for (board, expected, notes) in [
        ("A\tB\t\tC\nA\t\tB\tC\nA\tB\tC\t", "AB.C/A.BC/ABC.", 1),
        ("A\tB\t\tC\nA\tB\tC", "AB.C/ABC.", 1),
        ("\tA\tB\nA\tB\t", ".AB/AB.", 1),
        ("A\tB\n\t\nA\tB", "AB/../AB", 1),
        ("\tA\tB\t\n\tB\tA\t\n\t", "AB/BA", 0),
        ("A\t\tB\t\tC\nA\t\tB\t\tC", "ABC/ABC", 0),
        ("\tAB\n\t\tBA", "AB/BA", 0),
        ("\tA\tB\nB\tA", "AB/BA", 0),
    ] {
        assert_eq!(read(board, ""), (expected.to_owned(), notes), "{board:?}");
    }
    assert_eq!(read("ABC\nBCA", "jelly = '''\n\t\t\n\t1\t\n'''").0, ".../.1.");
}

#[test]
fn no_break_spaces_and_invisible_characters_are_ignored() {
    let plain = "moves = 5\nboard = \"A B/B A\"\n[goals]\nscore = 50";
    for text in
        [plain.replace(' ', "\u{a0}"), plain.replace('\n', "\u{200b}\n"), plain.replace('/', "\u{200b}/")]
    {
        assert_eq!(LevelText::read(&text).unwrap().level, plain.parse().unwrap(), "{text:?}");
    }
    let named: Level = format!("name = \"a\u{a0}b\"\n{plain}").parse().unwrap();
    assert_eq!(named.name(), "a\u{a0}b");
}

#[test]
fn row_numbers_and_grouped_digits_are_pointed_out() {
    let numbered = LevelText::read("board = '1 AB/2 BA/3 AB'\nrefill = 'none'").unwrap();
    assert!(numbered.notes[0].to_string().contains("not as row numbers"));
    assert!("moves = 5,000".parse::<Level>().unwrap_err().message().contains("no separators"));
}

#[test]
fn only_a_similar_key_is_suggested() {
    let advice = |key: &str| format!("{key} = 1").parse::<Level>().unwrap_err().to_string();
    for (key, nearest) in
        [("movse", "moves"), ("max_moves", "moves"), ("Colour", "colours"), ("lock", "locks")]
    {
        assert!(advice(key).ends_with(&format!("the nearest known one is `{nearest}`")), "{}", advice(key));
    }
    for key in ["author", "id", "time"] {
        assert!(advice(key).contains("the known ones are `version`, `name`,"), "{}", advice(key));
    }
}

#[test]
fn a_wall_in_a_bare_grid_is_not_taken_for_a_colour() {
    let error = LevelText::read("# walls\nAAB\nB#A").unwrap_err();
    assert!(
        error.to_string().starts_with("line 3, column 2: found `#`, but a bare grid has only tiles"),
        "{error}"
    );
    let options = matchfall::text::ReadOptions::default().with(error.other_reading().unwrap());
    assert!(LevelText::read_with("AAB\nB#A", options).is_ok());
}

#[test]
fn a_band_is_read_in_each_form_and_written_back() {
    let level = |band: &str| format!("board = '???/???'\ngoals.score = 9\nexpect = {band}").parse::<Level>();
    let expected = level("[0.3, 1]").unwrap();
    assert_eq!((expected.version(), expected.expect()), (2, "0.3..1".parse().ok()));
    for band in ["'0.3..'", "'30% .. 100%'", "'30..100%'", "['30%', 1.0]"] {
        assert_eq!(level(band).as_ref(), Ok(&expected));
    }
    assert_eq!(expected.to_string().parse(), Ok(expected.clone()));
    assert_eq!(serde_json::to_string(&expected).unwrap().parse(), Ok(expected));
    for band in ["0.3", "[30, 60]", "[0.6, 0.3]", "'nan..1'", "[0.3]"] {
        assert!(level(band).unwrap_err().to_string().contains("line 3"));
    }
}
