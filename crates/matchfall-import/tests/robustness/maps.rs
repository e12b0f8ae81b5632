//! Changes a game's file and its map at random. The import must then give valid levels or printable errors.

use matchfall_files::Input;
use matchfall_import::{Import, Map, Request, SHIPPED_MAPS, suggest_map};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const ODD_TOKENS: [&str; 14] =
    ["", "0", "17", "99999999999999999999", "-1", "*", "\"", "\u{1b}", "İ", "\n", "[]", "null", "{", "@key"];

const KEYED_MAP: &str = "version = 1\nlevel_starts = 'LEVEL'\ncolumns = 'SIZE.0'\nrows = 'SIZE.1'\norigin = 1\n\
    [[layers]]\npath = 'rows'\nbits = true\ncodes = { 2 = 'random', 4 = 'jelly', 8 = 'portal-in 1', 16 = 'portal-out 1' }\n\
    [[layers]]\npath = 'ICE.*'\nx = ''\ny = ''\nis = 'frosting 2'\n[[goals]]\nis = 'all jelly'";

const YAML_MAP: &str = "version = 1\nformat = 'yaml'\nlevels = 'all.*'\nname = '{@key}'\nmeta.x = 'g'\n\
    [[layers]]\npath = 'g'\n[codes]\n'a b' = 'random'\n[[goals]]\npath = 'need.*'\ncode = '@key'\namount = ''";

const SAMPLES: [(&str, &str); 6] = [
    (
        SHIPPED_MAPS[0].1,
        "<level><level1><row>3</row><column>3</column><move>9</move><fruit_count>5</fruit_count><target_type>pie \
         lemon</target_type><target_count>1 7</target_count><tile>n n e 0 0 n 0 7 n</tile></level1></level>",
    ),
    (
        SHIPPED_MAPS[1].1,
        r#"{"TargetMove":9,"BoardBlockPositions":[[-1,0],[0,0],[0,1]],"BreakableItemPositions":[[0,1,0,2,30]],
            "SpawnerBlockPositions":[[0,1,0]],"SpawnerRules":[{"ID":0,"ItemSpawnerData":[[1000,2],[500,26]]}],
            "BoardFillRule":[[1000,1],[1000,2]],"LevelTargetData":[[1,27],[4,4]]}"#,
    ),
    (SHIPPED_MAPS[2].1, "# By me\n0;Two;4/a~a1/4;aB\n"),
    (
        SHIPPED_MAPS[3].1,
        r#"{"Puzzle Sets":[{"Set Name":"S","Puzzles":[{"Puzzle Type":"moves","Moves":1,"Stack":"910110"}]}]}"#,
    ),
    (KEYED_MAP, "LEVEL 1\nSIZE 3/2\nICE 2\n2 6 18\n10 2 2\n"),
    (YAML_MAP, "all:\n  one: &x\n    g: [[a, b], [b, a]]\n    need: {red: 3}\n  two: *x\n"),
];

/// Returns the number of levels.
fn check(map: &str, data: &str) -> usize {
    let check_message = |message: &str| {
        assert!(!message.contains(|next: char| next.is_control() && next != '\n'), "{message:?}")
    };
    let files = vec![Input::Upload { path: "levels.txt".into(), bytes: data.as_bytes().into() }];
    if let Ok(first_map) = suggest_map(&files, None) {
        check_message(&first_map);
        assert!(first_map.parse::<toml::Table>().is_ok(), "{first_map}");
    }
    let Ok(map) = Map::read(map).inspect_err(|error| check_message(&error.to_string())) else { return 0 };
    let import = Import::run(&Request { files, map: Some(map), ..Request::default() });
    let Ok(import) = import.inspect_err(|error| check_message(&error.to_string())) else { return 0 };
    import
        .errors
        .iter()
        .map(ToString::to_string)
        .chain(import.notes)
        .for_each(|message| check_message(&message));
    for imported in &import.levels {
        assert_eq!(imported.level.to_string().parse().as_ref(), Ok(&imported.level));
    }
    import.levels.len()
}

#[test]
fn a_changed_file_or_map_gives_valid_levels_or_errors() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut change = |text: &str| {
        let characters = Vec::from_iter(text.chars());
        let tokens = characters.chunk_by(|one, next| one.is_alphanumeric() && next.is_alphanumeric());
        let mut tokens = Vec::from_iter(tokens.map(String::from_iter));
        let [target, source, odd] =
            [tokens.len(), tokens.len(), 2 * ODD_TOKENS.len()].map(|limit| rng.next_u32() as usize % limit);
        tokens[target] = ODD_TOKENS.get(odd).map_or(tokens[source].clone(), |&token| token.into());
        tokens.concat()
    };
    for (map, data) in SAMPLES {
        assert!(check(map, data) > 0, "{data}");
        let imports = (0..300).filter(|_| check(&change(map), data) + check(map, &change(data)) > 0).count();
        assert!(imports > 20, "only {imports} changed copies of {data} could be imported");
    }
}
