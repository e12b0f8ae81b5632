//! Settings that are repeated, missing or mixed with other words.

use matchfall_levels::Level;

use super::{LEGEND, assert_contains, folder_with_files, import, parse_level, read_level};
use crate::runner::Run;

/// Imports the board `o,J,o` as `1.csv`, with `above` over it and with a level table if `table` is not empty.
fn import_level(above: &str, table: &str, flags: &[&str]) -> (Option<Level>, Run) {
    let board = format!("{above}\n\no,J,o");
    let folder = folder_with_files(&[("1.csv", &board), ("key.csv", LEGEND), ("table.csv", table)]);
    let table_flags: &[&str] = if table.is_empty() { &[] } else { &["--table", "table.csv"] };
    let run = import(&folder, &[&["1.csv", "key.csv"], table_flags, flags].concat());
    ((run.code == 0).then(|| read_level(&folder, "1.toml")), run)
}

#[track_caller]
fn assert_level(above: &str, table: &str, flags: &[&str], expected: &str) -> Run {
    let (level, run) = import_level(above, table, flags);
    let expected = parse_level(&format!("name = '1'; board = '???'; jelly = '.1.'; {expected}"));
    assert_eq!(level, Some(expected), "{above}{table}: {}", run.err);
    run
}

#[test]
fn a_setting_with_two_values_is_refused() {
    for (above, table, message) in [
        ("Moves: 20\nMoves: 25", "", "cell A2: found `25`, but 1.csv, cell A1 says `20`"),
        ("Moves: 20 | Turns: 25", "", "found `25`, but"),
        ("Level 1 (20 moves)\nMoves,25", "", "cell B2: found `25`, but"),
        ("20 moves or 25 moves", "", "found `25`, but"),
        ("Moves: unlimited\nMoves: 25", "", "says `unlimited`"),
        ("Name: Pond\nTitle: Lake", "", "found `Lake`, but"),
        ("Colours: 4\nColours: 5", "", "found `5`, but"),
        ("Refill: no\nRefill: yes", "", "found `yes`, but"),
        ("Specials: no\nSpecials: yes", "", "found `yes`, but"),
        ("Swaps: matching\nSwaps: sideways", "", "found `sideways`, but"),
        ("Range: A4:C4\nRange: A4:B4", "", "found `A4:B4`, but"),
        ("Size: 2x3\nRows: 1", "", "found `1`, but"),
        ("Score: 500\nScore: 900", "", "cell A2: found `900` for a goal, but it is given as 500 already"),
        ("Jelly: no\nGoals: jelly", "", "it is given as `no` already"),
        ("Target: 5\nTarget: 9\nGoals: red", "", "found `9`, but"),
        (
            "",
            "Level,Moves (easy),Moves (hard)\n1,25,20",
            "cell C2: found `20`, but table.csv, cell B2 says `25`",
        ),
        ("", "Level,Red,Red\n1,25,20", "it is given as 25 already"),
    ] {
        assert_contains(&import_level(above, table, &[]).1.error(), message);
    }
}

#[test]
fn a_row_that_names_two_sheets_is_refused() {
    let files = [("1.csv", "?,?,*"), ("2.csv", "?,?,*"), ("table.csv", "#,Level,Moves\n1,2,20")];
    let error = import(&folder_with_files(&files), &files.map(|file| file.0)).error();
    assert_contains(&error, "cell B2: found `2`, but table.csv, cell A2 says `1`");
}

#[test]
fn a_setting_may_be_repeated_or_overridden() {
    assert_level("Level 1 (20 moves)\nMoves: 20.0", "", &[], "moves = 20; goals.jelly = true");
    let run = assert_level("Moves: 20", "Level,Moves\n1,25", &[], "moves = 25; goals.jelly = true");
    assert_contains(&run.out, "the table's `25` overrides the sheet's `20`");
    assert_level("Moves: unlimited", "", &["--moves", "9"], "goals.jelly = true");
    assert_level("Jelly: no", "", &["--goals", "9 red"], "goals.collect.A = 9");
}

#[test]
fn a_level_with_no_refill_and_no_goal_gets_its_jelly_as_the_goal() {
    assert_level("Refill: no", "", &[], "refill = 'none'; goals.jelly = true");
    assert_level("Refill: no\nJelly: no", "", &[], "refill = 'none'; goals.clear = true");
}

#[test]
fn no_part_of_a_cell_with_a_setting_is_dropped() {
    assert_level("Collect 20 red in 15 moves", "", &[], "moves = 15; goals.collect.A = 20");
    assert_level("20 red | Moves: 15", "", &[], "moves = 15; goals.collect.A = 20");
    assert_level("\"1,000 moves\"", "", &[], "moves = 1000; goals.jelly = true");
    assert_level("Moves 15,Colours - 4", "", &[], "moves = 15; colours = 4; goals.jelly = true");
    assert_level("Goals,20 red,jelly", "", &[], "goals = { collect.A = 20, jelly = true }");
    let run = assert_level("15 moves and no boosters", "", &[], "moves = 15; goals.jelly = true");
    assert_contains(&run.out, "ignored `and no boosters` in cell A1");
    assert_contains(
        &import_level("20-25 moves", "", &[]).1.error(),
        "found `20-25`, expected a whole number",
    );
}

#[test]
fn each_value_of_a_table_is_read_under_its_own_heading() {
    let goals = "goals.collect = { A = 10, B = 20 }";
    assert_level("", "Level,Goal 1,Goal 2,Amount 1,Amount 2\n1,red,blue,10,20", &[], goals);
    assert_level("", "Level,Red,Blue\n9,1,2\nLevel,Blue,Red\n1,20,10", &[], goals);
    assert_level("", "Level,Red,Blue\n1E+00,１０,20", &[], goals);
    let run = assert_level("", "Level,Goals\n1,jelly,20 red", &[], "goals.jelly = true");
    assert_contains(&run.err, "skipped the columns C2 `20 red`");
}
