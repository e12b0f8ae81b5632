//! `matchfall level import`.

use std::fs;
use std::path::Path;

use matchfall_levels::{Layer, Level};
use rust_xlsxwriter::{Format, FormatBorder, Workbook};
use tempfile::{TempDir, tempdir};

use crate::{Run, command};

const LEGEND: &str =
    "Code,Meaning\n(blank),hole\nR,red\nB,Blue candy\no,random\nJ,jelly\nice,frosting (2 layers)\n0,empty";

fn import(folder: &TempDir, arguments: &[&str]) -> Run {
    command(&[&["level", "import"], arguments].concat()).current_dir(folder).output().unwrap().into()
}

fn level(folder: &TempDir, name: &str) -> Level {
    fs::read_to_string(folder.path().join("levels").join(name)).unwrap().parse().unwrap()
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

/// Sheets as CSV, in which `[]` is a blank cell with a border, and `?!` a pink `?`.
fn workbook(sheets: &[(&str, &str)]) -> TempDir {
    let (folder, mut workbook) = (tempdir().unwrap(), Workbook::new());
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(text.lines()) {
            for (column, cell) in (0..).zip(line.split(',')) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number),
                    _ if cell == "[]" => {
                        sheet.write_blank(row, column, &Format::new().set_border(FormatBorder::Thin))
                    }
                    _ if cell == "?!" => sheet.write_with_format(
                        row,
                        column,
                        "?",
                        &Format::new().set_background_color("#ffc0cb"),
                    ),
                    _ => sheet.write(row, column, cell),
                }
                .unwrap();
            }
        }
    }
    workbook.save(folder.path().join("book.xlsx")).unwrap();
    folder
}

/// The `board` layer that a CSV file gives, or the first error.
fn board(text: &str, flags: &[&str]) -> String {
    let folder = folder_of(&[("a.csv", text), ("key.csv", LEGEND)]);
    let run = import(&folder, &[&["a.csv", "--legend", "key.csv", "--goals", "500 points"], flags].concat());
    match run.code {
        0 => level(&folder, "a.toml").board().layer(Layer::Board).join("/"),
        _ => run.err.lines().next().unwrap().to_owned(),
    }
}

#[test]
fn a_workbook_becomes_level_files() {
    let folder = workbook(&[
        ("Read me", "Draw each level on its own sheet."),
        (
            "Overview",
            "World 1\n\n#,Title,Move limit,Colors,Objective,Target,Red,Owner\n2,=1+1,15,4,Score,4000,,Kim\n10,Pond,20,red orange blue,Clear all jelly,,12,",
        ),
        ("Key", LEGEND),
        ("Level 02", "The second\n\n,o,o,o,o\n,o,R,B,o\n,,o,o,"),
        ("Level 10", "J,R+J,o,o,,Too easy? Ask QA\n0,o,ice J,o"),
        ("Bonus", "Moves,7\nGoal:,5 blue\n\no,o,o,o\no,o,o,o"),
        ("Sheet4", ""),
    ]);
    let run = import(&folder, &["book.xlsx"]);
    assert_eq!(run.code, 0, "{}", run.err);
    for (name, expected) in [
        (
            "level-02.toml",
            "name = '=1+1'; moves = 15; colours = 4; board = '????/?AB?/_??_'; goals.score = 4000",
        ),
        (
            "level-10.toml",
            "name = 'Pond'; moves = 20; colours = 6; weights = { C = 0, D = 0, E = 0 }; board = '?A??/.?2?'; \
             jelly = '11../..1.'; goals = { jelly = true, collect.A = 12 }",
        ),
        ("bonus.toml", "name = 'Bonus'; moves = 7; board = '????/????'; goals.collect.B = 5"),
    ] {
        assert_eq!(level(&folder, name), expected.replace(';', "\n").parse().unwrap());
    }
    for shown in
        ["sheet `Level 02`, B3:E5", " 1  ?   A   B   ?", "set aside F1 `Too easy? Ask QA`", "a blank is hole"]
    {
        assert!(run.out.contains(shown), "{shown}: {}", run.out);
    }
    assert!(
        run.err.contains("`Read me` was set aside") && run.err.contains("columns `Owner`"),
        "{}",
        run.err
    );
}

#[test]
fn every_fault_names_its_sheet_and_cell_and_nothing_is_written() {
    let folder = workbook(&[
        ("Legend", LEGEND),
        ("Levels", "Level,Moves,Goals\n1,20,jelly\n2,20,jelly\n3,lots,jelly\n4,20,20 pink\n5,20,jelly"),
        ("L1", "o,o,o\no,J,o"),
        ("L2", "\n,o,o,o\n,o,Q,o"),
        ("L3", "o,J,o"),
        ("L4", "o,J,o"),
        ("L5", "to do"),
    ]);
    let error = import(&folder, &["book.xlsx"]).error();
    for part in [
        "sheet `L2`, cell C3: found the code `Q`, which is not in the legend",
        "sheet `Levels`, cell B4: found `lots`, expected a whole number",
        "sheet `Levels`, cell C5: cannot read the goal `20 pink`",
        "sheet `L5`: found no board",
        "found 4 faults, so nothing was written",
    ] {
        assert!(error.contains(part), "{part}: {error}");
    }
    assert!(!folder.path().join("levels").exists());
}

#[test]
fn no_file_is_replaced_unasked() {
    let folder = folder_of(&[("a.csv", "?,?,?,?\n?,?,?,?")]);
    let with = |flags: &[&str]| import(&folder, &[&["a.csv", "--goals", "9 red"], flags].concat());
    assert_eq!(with(&["--dry-run"]).code, 0);
    assert!(!folder.path().join("levels").exists());
    assert_eq!([with(&["--moves", "5"]).code, with(&["--moves", "5"]).code], [0, 0]);
    assert!(with(&["--moves", "6"]).error().contains("--force replaces it"));
    assert_eq!(level(&folder, "a.toml").moves(), Some(5));
    assert_eq!(with(&["--moves", "6", "--force"]).code, 0);
    assert_eq!(level(&folder, "a.toml").moves(), Some(6));

    let folder = workbook(&[("A b", "?,?,?"), ("a-B", "?,?,?")]);
    assert!(import(&folder, &["book.xlsx", "--goals", "9 red", "--force"]).error().contains("would both be"));
}

#[test]
fn csv_files_take_a_legend_and_a_table() {
    let files = [
        ("1.csv", "R,o,o\n,J,o"),
        ("legend.csv", "R = red\no = ?\nJ: double jelly"),
        ("table.csv", "File;Name;Moves\n1.csv;One;9"),
    ];
    let folder = folder_of(&files);
    assert!(import(&folder, &files.map(|file| file.0)).error().contains("1.csv, cell A2: found a blank"));
    assert_eq!(import(&folder, &["1.csv", "legend.csv", "table.csv", "--blank", "hole"]).code, 0);
    let expected =
        "name = 'One' \n moves = 9 \n board = 'A??/_??' \n jelly = '.../.2.' \n goals.jelly = true";
    assert_eq!(level(&folder, "1.toml"), expected.parse().unwrap());
}

#[test]
fn the_board_is_found_among_titles_and_rulers() {
    for text in [
        "R,o,B\no,o,\n0,o,o",
        "\u{feff}r;O;b\r\no; o ;\r\n0.0;o;o\r\n;;\r\n",
        "sep=|\nR|o|B\no|o|\n0|o|o",
        "Level one\nR\to\tB\no\to\t\n0\to\to\n\nDrawn in May",
        "Difficulty:,0\nR,o,B\no,o,\n0,o,o",
        "Difficulty,0\n\nR,o,B\no,o,\n0,o,o",
        ",0,1,2\n0,R,o,B\n1,o,o,\n2,0,o,o",
        ",A,B,C\n3,R,o,B\n2,o,o,\n1,0,o,o",
        "col1,col2,col3\nR,o,B\no,o,\n0,o,o",
        "R,o,B,,Moves,20\no,o,,,Colours,4\n0,o,o",
        "Name,Moves\nPond,20\n\nR,o,B\no,o,\n0,o,o",
    ] {
        assert_eq!(board(text, &[]), "A?B/??_/.??", "{text}");
    }
    assert_eq!(board("R,o,B\no,o,,,o", &["--range", "b1:C2"]), "?B/?_");
}

#[test]
fn what_may_be_a_code_is_never_set_aside() {
    for (text, cell) in [
        (",X,\no,o,o", "B1"),
        (",choc,\no,o,o", "B1"),
        ("choc,choc,choc\no,o,o\no,o,o", "A1"),
        ("o,o,o,choc\no,o,o", "D1"),
        ("o,o,o\no,o,o\nthin ice,thin ice,thin ice", "A3"),
        ("o,o,o,,X\no,o,o", "E1"),
        ("\n\no,o,o\n\"o\",\"a\nb\",o", "B4"),
        ("red,blue,red\nblue,red,blue\nred,red,blue", "A1"),
    ] {
        assert!(
            board(text, &[]).contains(&format!("cell {cell}: found the code")),
            "{text}: {}",
            board(text, &[])
        );
    }
    assert!(board(&"o,".repeat(17), &[]).contains("past the limit of 16"));
}

#[test]
fn where_a_blank_is_a_tile_the_edge_is_found_or_said_to_be_a_guess() {
    let random = ["--blank", "random"];
    assert_eq!(board(",,,\n,R,,\n,,,", &random), "????/?A??/????");
    assert!(board("Size,3x4\n\nR,,,\n,,B,", &[]).contains("not the size that is given"));
    let folder = workbook(&[
        ("Legend", "J,jelly\n,random tile"),
        ("Framed", "A title\n\n,[],[],[],[]\n,[],J,[],[]"),
        ("Bare", "\n,J,,J\n,,J"),
        ("Ranged", "Range: B2:E3\n,,J"),
    ]);
    let run = import(&folder, &["book.xlsx"]);
    let jelly = |name| level(&folder, name).board().layer(Layer::Jelly).join("/");
    assert_eq!(["framed.toml", "bare.toml", "ranged.toml"].map(jelly), ["..../.1..", "1.1/.1.", ".1../...."]);
    assert!(run.out.replace("\n      ", " ").contains("taken to end at its outermost codes"), "{}", run.out);
}

#[test]
fn what_is_no_spreadsheet_is_refused() {
    let whole = fs::read(Path::new(env!("CARGO_BIN_EXE_matchfall"))).unwrap();
    let book = fs::read(workbook(&[("A", "?,?")]).path().join("book.xlsx")).unwrap();
    for (bytes, message) in [
        (&whole[..99], "expected text"),
        (&book[..999], "cannot read the workbook"),
        (b"\xd0\xcf\x11\xe0", "plain xlsx"),
        (b"", "found no board"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("a.xlsx"), bytes).unwrap();
        assert!(import(&folder, &["a.xlsx"]).error().contains(message), "{message}");
    }
}

#[test]
fn goals_and_moves_are_read_as_people_write_them() {
    let folder = workbook(&[
        ("Legend", "ID,Tile,Layers,Artist\no,random,,Kim\nJ,jelly,2\nT,teleporter"),
        (
            "Levels",
            "Stage,Turns,Goal 1,Amount 1,Colour,Goal 2,Amount 2\n1,9,collect,15,red,blue,5\n,,score,700\n2,8,jelly,5000",
        ),
        ("1", "o,o,o,o\no,o,o,o"),
        ("2", "o,J,o,o\no,o,o,o"),
        ("3", "Level 3 (14 moves)\nGoals,20 red,10 blue\n\no,o,o,o\no,o,o,o"),
        ("4", "Moves: 20; Colours: 4\nCollect 20 red\n\no,o,o,o\no,o,o,o"),
    ]);
    let run = import(&folder, &["book.xlsx", "-q"]);
    assert_eq!(run.code, 0, "{}", run.err);
    for (name, expected) in [
        ("1", "moves = 9; goals = { collect = { A = 15, B = 5 }, score = 700 }"),
        ("2", "moves = 8; jelly = '.2../....'; goals.jelly = true"),
        ("3", "moves = 14; goals.collect = { A = 20, B = 10 }"),
        ("4", "moves = 20; colours = 4; goals.collect.A = 20"),
    ] {
        let expected = format!("name = '{name}'; board = '????/????'; {expected}").replace(';', "\n");
        assert_eq!(level(&folder, &format!("{name}.toml")), expected.parse().unwrap());
    }
    assert!(run.out.contains("not 5000") && run.err.contains("D1 `Artist`"), "{run:?}");
}

#[test]
fn what_would_leave_a_level_wrong_is_an_error() {
    for (sheets, message) in [
        ([("Levels", "Etappe,Zuege\nErste,20"), ("L1", "?,?,*")], "sheet `Levels`: found no table"),
        ([("Levels", "Level,Moves\n9,20"), ("1-1", "?,?,*")], "the table has no row for it"),
        (
            [("Key", "o,random\nT,teleporter"), ("L1", "o,o,T")],
            "cell C1: found the code `T`, but cannot read `teleporter`",
        ),
    ] {
        assert!(import(&workbook(&sheets), &["book.xlsx"]).error().contains(message), "{message}");
    }
}

#[test]
fn a_doubtful_board_is_noted_even_when_quiet() {
    for (text, note) in [
        ("?,?,?\n\n?,?,?", "A2:C2 is blank"),
        ("1,2,3,4\n?,?,?,?", "A1:D1 counts up"),
        ("?,1,?", "digits are layers of frosting"),
        (".,?,?,?", "refill fills its empty cells"),
        ("?,?!,?", "A1 and B1 differ only in their fill"),
    ] {
        let flags = ["book.xlsx", "--blank", "hole", "--goals", "9 red", "--moves", "9", "-q"];
        assert!(import(&workbook(&[("A", text)]), &flags).out.contains(note), "{note}");
    }
}
