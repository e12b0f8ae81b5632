//! Tests of `matchfall level import`, on workbooks and CSV files as designers make them.

mod files;
mod legends;
mod maps;
mod own_pieces;
mod settings;
mod workbooks;

use std::fs;
use std::path::Path;

use matchfall_levels::{Layer, Level};
use rust_xlsxwriter::{Format, FormatBorder, Workbook};
use tempfile::{TempDir, tempdir};

use crate::runner::{Run, command};

const LEGEND: &str =
    "Code,Meaning\n(blank),hole\nR,red\nB,Blue candy\no,random\nJ,jelly\nice,frosting (2 layers)\n0,empty";

fn import(folder: &TempDir, arguments: &[&str]) -> Run {
    command(&[&["level", "import"], arguments].concat()).current_dir(folder).output().unwrap().into()
}

/// Reads a level file that an import has written.
fn read_level(folder: &TempDir, name: &str) -> Level {
    fs::read_to_string(folder.path().join("levels").join(name)).unwrap().parse().unwrap()
}

fn folder_with_files(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Makes a folder with the workbook `book.xlsx`. Each sheet is given as its name and its cells in CSV. The text `[]`
/// stands for a blank cell with a border, and `?!` stands for a `?` with a pink fill.
fn folder_with_workbook(sheets: &[(&str, &str)]) -> TempDir {
    folder_with_edited_workbook(sheets, |_| {})
}

/// The same as `folder_with_workbook`, but `edit` can change the workbook before it is saved.
fn folder_with_edited_workbook(sheets: &[(&str, &str)], edit: impl FnOnce(&mut Workbook)) -> TempDir {
    let folder = tempdir().unwrap();
    let mut workbook = Workbook::new();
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
    edit(&mut workbook);
    workbook.save(folder.path().join("book.xlsx")).unwrap();
    folder
}

/// Reads a level file whose lines are separated by semicolons.
fn parse_level(text: &str) -> Level {
    text.replace(';', "\n").parse().unwrap()
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in {text:?}");
}

/// Imports CSV text with `LEGEND`. Returns the level's `board` layer, or the first line of the errors.
fn board_or_error(text: &str, flags: &[&str]) -> String {
    let folder = folder_with_files(&[("a.csv", text), ("key.csv", LEGEND)]);
    let run = import(&folder, &[&["a.csv", "--legend", "key.csv", "--goals", "500 points"], flags].concat());
    match run.code {
        0 => read_level(&folder, "a.toml").board().layer(Layer::Board).join("/"),
        _ => run.err.lines().next().unwrap().to_owned(),
    }
}

#[test]
fn a_workbook_becomes_level_files() {
    let folder = folder_with_workbook(&[
        ("Read me", "Draw each level on its own sheet."),
        (
            "Overview",
            "World 1\n\n#,Title,Move limit,Colors,Objective,Target,Red,Owner\n\
             2,=1+1,15,4,Score,4000,,Kim\n\
             10,Pond,20,red orange blue,Clear all jelly,,12,",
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
        assert_eq!(read_level(&folder, name), expected.replace(';', "\n").parse().unwrap());
    }
    for expected in
        ["sheet `Level 02`, B3:E5", " 1  ?   A   B   ?", "ignored F1 `Too easy? Ask QA`", "a blank is hole"]
    {
        assert!(run.out.contains(expected), "{expected}: {}", run.out);
    }
    assert!(run.err.contains("`Read me` was ignored") && run.err.contains("columns `Owner`"), "{}", run.err);
}

#[test]
fn every_error_names_its_sheet_and_cell_and_nothing_is_written() {
    let folder = folder_with_workbook(&[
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
        "found 4 errors, so nothing was written",
    ] {
        assert!(error.contains(part), "{part}: {error}");
    }
    assert!(!folder.path().join("levels").exists());
}

#[test]
fn a_different_file_is_replaced_only_with_force() {
    let folder = folder_with_files(&[("a.csv", "?,?,?,?\n?,?,?,?")]);
    let import_with = |flags: &[&str]| import(&folder, &[&["a.csv", "--goals", "9 red"], flags].concat());
    assert_eq!(import_with(&["--dry-run"]).code, 0);
    assert!(!folder.path().join("levels").exists());
    assert_eq!([import_with(&["--moves", "5"]).code, import_with(&["--moves", "5"]).code], [0, 0]);
    assert!(import_with(&["--moves", "6"]).error().contains("--force replaces it"));
    assert_eq!(read_level(&folder, "a.toml").moves(), Some(5));
    assert_eq!(import_with(&["--moves", "6", "--force"]).code, 0);
    assert_eq!(read_level(&folder, "a.toml").moves(), Some(6));

    let folder = folder_with_workbook(&[("A b", "?,?,?"), ("a-B", "?,?,?")]);
    assert!(import(&folder, &["book.xlsx", "--goals", "9 red", "--force"]).error().contains("would both be"));
}

#[test]
fn the_legend_and_the_table_can_be_csv_files() {
    let files = [
        ("1.csv", "R,o,o\n,J,o"),
        ("legend.csv", "R = red\no = ?\nJ: double jelly"),
        ("table.csv", "File;Name;Moves\n1.csv;One;9"),
    ];
    let folder = folder_with_files(&files);
    assert!(import(&folder, &files.map(|file| file.0)).error().contains("1.csv, cell A2: found a blank"));
    assert_eq!(import(&folder, &["1.csv", "legend.csv", "table.csv", "--blank", "hole"]).code, 0);
    let expected =
        "name = 'One' \n moves = 9 \n board = 'A??/_??' \n jelly = '.../.2.' \n goals.jelly = true";
    assert_eq!(read_level(&folder, "1.toml"), expected.parse().unwrap());
}

#[test]
fn the_board_is_found_among_titles_and_edge_labels() {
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
        "```csv\nR,o,B\no,o,\n0,o,o\n```",
        "Name,Moves\nPond,20\n\nR,o,B\no,o,\n0,o,o",
    ] {
        assert_eq!(board_or_error(text, &[]), "A?B/??_/.??", "{text}");
    }
    assert_eq!(board_or_error("R,o,B\no,o,,,o", &["--range", "b1:C2"]), "?B/?_");
}

#[test]
fn a_cell_that_may_be_a_code_is_never_ignored() {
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
            board_or_error(text, &[]).contains(&format!("cell {cell}: found the code")),
            "{text}: {}",
            board_or_error(text, &[])
        );
    }
    assert!(board_or_error(&"o,".repeat(17), &[]).contains("past the limit of 16"));
}

#[test]
fn when_blanks_are_tiles_the_edges_are_found_or_the_guess_is_reported() {
    let random = ["--blank", "random"];
    assert_eq!(board_or_error(",,,\n,R,,\n,,,", &random), "????/?A??/????");
    assert_eq!(board_or_error("Moves: 9,,\n,,\nR,,\n,,B", &random), "A??/??B");
    assert_contains(
        &board_or_error("Moves: 9,,,\n,,,\n,R,,\n,,,", &random),
        "cannot tell where the board ends",
    );
    assert_contains(&board_or_error(",,,\n,R,,\n\n,,,", &random), "row 3 is an empty line");
    assert!(board_or_error("Size,3x4\n\nR,,,\n,,B,", &[]).contains("not the size that is given"));
    let folder = folder_with_workbook(&[
        ("Legend", "J,jelly\n,random tile"),
        ("Framed", "A title\n\n,[],[],[],[]\n,[],J,[],[]"),
        ("Bare", "\n,J,,J\n,,J"),
        ("Ranged", "Range: B2:E3\n,,J"),
    ]);
    let run = import(&folder, &["book.xlsx"]);
    let jelly = |name| read_level(&folder, name).board().layer(Layer::Jelly).join("/");
    assert_eq!(["framed.toml", "bare.toml", "ranged.toml"].map(jelly), ["..../.1..", "1.1/.1.", ".1../...."]);
    assert!(
        run.out.replace("\n      ", " ").contains("assumed to end at its outermost codes"),
        "{}",
        run.out
    );
}

#[test]
fn a_file_that_is_not_a_spreadsheet_is_refused() {
    let executable = fs::read(Path::new(env!("CARGO_BIN_EXE_matchfall"))).unwrap();
    let book = fs::read(folder_with_workbook(&[("A", "?,?")]).path().join("book.xlsx")).unwrap();
    for (bytes, message) in [
        (&executable[..99], "expected text"),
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
    let folder = folder_with_workbook(&[
        ("Legend", "ID,Tile,Layers,Artist\no,random,,Kim\nJ,jelly,2\nT,teleporter"),
        (
            "Levels",
            "Stage,Turns,Goal 1,Amount 1,Colour,Goal 2,Amount 2\n\
             1,9,collect,15,red,blue,5\n\
             ,,score,700\n\
             2,8,jelly,5000",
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
        assert_eq!(read_level(&folder, &format!("{name}.toml")), expected.parse().unwrap());
    }
    assert!(run.out.contains("not 5000") && run.err.contains("D1 `Artist`"), "{run:?}");
}

#[test]
fn input_that_would_give_a_wrong_level_is_an_error() {
    for (sheets, message) in [
        ([("Levels", "Etappe,Zuege\nErste,20"), ("L1", "?,?,*")], "sheet `Levels`: found no table"),
        ([("Levels", "Level,Moves\n9,20"), ("1-1", "?,?,*")], "the table has no row for it"),
        (
            [("Key", "o,random\nT,teleporter"), ("L1", "o,o,T")],
            "cell C1: found the code `T`, but cannot read `teleporter`",
        ),
    ] {
        assert!(
            import(&folder_with_workbook(&sheets), &["book.xlsx"]).error().contains(message),
            "{message}"
        );
    }
}

#[test]
fn warnings_about_a_board_are_shown_even_with_quiet() {
    for (text, note) in [
        ("?,?,?\n\n?,?,?", "A2:C2 is blank"),
        ("1,2,3,4\n?,?,?,?", "A1:D1 counts up"),
        ("?,1,?", "digits are layers of frosting"),
        (".,?,?,?", "refill fills its empty cells"),
        ("?,?!,?", "A1 and B1 differ only in their fill"),
    ] {
        let flags = ["book.xlsx", "--blank", "hole", "--goals", "9 red", "--moves", "9", "-q"];
        assert!(import(&folder_with_workbook(&[("A", text)]), &flags).out.contains(note), "{note}");
    }
}

#[test]
fn a_bad_setting_is_reported_at_its_cell() {
    for (setting, message) in [
        ("Colours,9", "cell B1: found `9`, expected a whole number from 1 to 8"),
        ("Moves,4294967296", "cell B1: found `4294967296`, expected a whole number from 0 to 4294967295"),
        ("Goals,1001 cherries", "cell B1: found `1001`, expected a whole number from 0 to 1000"),
        ("Swaps,any", r#"cell B1: found `any`, expected "matching" or "sideways""#),
        ("Score,0", "a.csv: the level has refill and no goal, since each of its goals is 0"),
    ] {
        let error = board_or_error(&format!("{setting}\n\no,o,o"), &[]);
        assert!(error.contains(message), "{setting}: {error}");
    }
}
