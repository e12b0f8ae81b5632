//! Which files an import reads, and what it says about a whole run.

use std::fs;

use super::{assert_contains, board_or_error, folder_with_files, folder_with_workbook, import, read_level};

#[test]
fn lock_files_and_metadata_files_are_skipped() {
    let folder = folder_with_workbook(&[("A", "Score,500\n\n?,?,?")]);
    let names = ["~$book.xlsx", ".~lock.book.xlsx#", "._book.xlsx"];
    for name in names {
        fs::write(folder.path().join(name), b"\x03Kim\0\0").unwrap();
    }
    let run = import(&folder, &[&names[..], &["book.xlsx"]].concat());
    assert_eq!((run.code, read_level(&folder, "a.toml").name()), (0, "A"));
    for name in names {
        assert_contains(&run.err, name);
    }
}

#[test]
fn text_in_another_format_is_not_read_as_csv() {
    for (name, text, format) in [
        ("a.json", "{\"board\": [\n1,2,3\n]}", "JSON"),
        ("a.txt", "[\n1,2,3,\n3,2,1\n]", "JSON"),
        ("a.TOML", "moves = 5", "TOML"),
        ("a.xls", "<html><table>", "HTML"),
        ("a.csv", "<?xml version='1.0'?>", "XML"),
    ] {
        let error = import(&folder_with_files(&[(name, text)]), &[name, "--goals", "9 red"]).error();
        assert_contains(&error, &format!("{name}: found {format}, expected CSV or a workbook"));
    }
}

#[test]
fn a_csv_file_in_another_encoding_gets_the_same_error_as_in_other_commands() {
    let folder = folder_with_files(&[]);
    let path = folder.path().join("a.csv");
    fs::write(&path, b"Caf\xe9\n?,?,?").unwrap();
    let path = path.to_str().unwrap();
    let error = import(&folder, &[path]).error();
    assert_contains(&error, "UTF-8");
    assert_eq!(error, crate::runner::run(&["crush", path]).error());
}

#[test]
fn an_empty_line_within_a_board_is_not_taken_for_a_row() {
    assert_contains(
        &board_or_error("R,o,B\r\r\no,o,o\r\r\n", &[]),
        "row 2 is an empty line within the board",
    );
    assert_contains(&board_or_error("Moves,20,25\n\no,o,o", &[]), "cell C1: found the code `25`");
    assert_eq!(board_or_error("R,o,B\n,,\no,o,o", &[]), "A?B/___/???");
    assert_eq!(board_or_error("R,o,B\n\no,o,o", &["--range", "A1:C3"]), "A?B/___/???");
}

#[test]
fn only_the_files_that_were_written_are_counted_as_saved() {
    let folder = folder_with_files(&[("a.csv", "?,?,?"), ("b.csv", "?,?,?")]);
    let summary = |files: &[&str]| import(&folder, &[files, &["--goals", "9 red"]].concat()).err;
    assert_eq!(summary(&["a.csv"]), "note: saved 1 level in levels\n");
    assert_eq!(summary(&["a.csv"]), "note: read 1 level, and wrote nothing, since levels is up to date\n");
    assert_eq!(summary(&["a.csv", "b.csv"]), "note: saved 1 level in levels, and left 1 unchanged\n");
}

#[test]
fn a_long_list_ends_with_the_number_of_the_rest() {
    let names = Vec::from_iter((0..48).map(|number| format!("L{number}")));
    let texts = ["?,?,?"; 25].into_iter().chain(["Ask Kim about it"; 23]);
    let folder = folder_with_workbook(&Vec::from_iter(names.iter().map(String::as_str).zip(texts)));
    let run = import(&folder, &["book.xlsx", "--goals", "9 red", "--quiet", "--dry-run"]);
    assert_contains(&run.out, "and 5 more with notes or problems");
    assert_contains(&run.err, "note: and 3 more\n");

    let folder = folder_with_files(&[("a.csv", "?,q,?,t,?,r,?,s\n?,w,?,z,?,y,?,?")]);
    let error = import(&folder, &["a.csv"]).error();
    assert_contains(&error, "(and 2 more on this sheet)\nerror: found 7 errors");
}
