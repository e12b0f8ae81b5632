//! Legends that are written in unusual ways.

use matchfall_levels::Layer;

use super::{assert_contains, folder_with_files, import, read_level};

/// Imports a board with this legend. Returns the level's `board` layer if there is a level, and the standard error.
fn import_with_legend(legend: &str, board: &str) -> (Option<String>, String) {
    let folder = folder_with_files(&[("a.csv", board), ("key.csv", legend)]);
    let run = import(&folder, &["a.csv", "--legend", "key.csv", "--goals", "500 points", "--quiet"]);
    ((run.code == 0).then(|| read_level(&folder, "a.toml").board().layer(Layer::Board).join("/")), run.err)
}

#[test]
fn words_and_cells_that_have_no_effect_are_reported() {
    let (board, notes) = import_with_legend("F,frosting (unbreakable)\no,random (spawner)\nI,ice,2", "F,o,I");
    assert_eq!(board.unwrap(), "1?1");
    assert_contains(&notes, "cell B1: ignored `unbreakable` in `frosting (unbreakable)`");
    assert_contains(&notes, "cell B2: ignored `spawner`");
    assert_contains(&notes, "ignored C3 `2`");
}

#[test]
fn the_meanings_may_come_before_the_codes() {
    for legend in
        ["random,o\nred,R\nblue,B", "Code,Meaning\nrandom,o\nred,R\nblue,B", "random = o\nred = R\nblue = B"]
    {
        let (board, notes) = import_with_legend(legend, "o,R,B");
        assert_eq!(board.as_deref(), Some("?AB"), "{notes}");
        assert_contains(&notes, "the other way round");
    }
    // Both columns are valid meanings here, so the order decides.
    assert_eq!(import_with_legend("red,B\nblue,A", "red,blue,red").0.unwrap(), "BAB");
    assert_contains(&import_with_legend("red,B\nblue,A", "B,A,B").1, "has only as a meaning");
}

#[test]
fn a_legend_with_only_headings_is_refused() {
    assert_contains(&import_with_legend("Code,Meaning", "?,?,?").1, "key.csv: found no legend");
}
