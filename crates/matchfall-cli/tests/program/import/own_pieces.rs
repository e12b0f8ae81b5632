//! Spreadsheets with the things of a rules file, with fill colours as codes, and in other formats than xlsx.

use rust_xlsxwriter::Format;
use serde_json::json;

use super::{folder_with_edited_workbook, folder_with_files, import, read_level};

#[test]
fn a_legend_and_a_goal_can_name_the_things_of_the_rules() {
    let folder = folder_with_files(&[
        ("game.toml", "pieces.crate.signs = 'cX'\nfloors.tall-grass.signs = 'g'"),
        ("legend.csv", "Code,Meaning\no,random\nC,crate (2 hits)\nG,tall grass\nR,red\nJ,double jelly"),
        ("one.csv", "o,R+G,o\nC,J,C"),
    ]);
    let run = import(
        &folder,
        &["one.csv", "legend.csv", "--rules", "game.toml", "--goals", "2 crates, all tall grass"],
    );
    let text = std::fs::read_to_string(folder.path().join("levels/one.toml")).expect(&run.err);
    for part in [
        "rules = \"../game.toml\"",
        "?A?\nX?X",
        "tall-grass = \"\"\"\n.g.",
        "...\n.2.",
        "crate = 2",
        "tall-grass = \"all\"",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
}

#[test]
fn a_fill_colour_is_a_code() {
    let with_fills = |last: u32| {
        let sheets = [("Legend", "Code,Meaning\nR,red\n,random\n,jelly\n#00ff00,frosting"), ("One", "")];
        folder_with_edited_workbook(&sheets, |workbook| {
            let fill = |colour: u32| Format::new().set_background_color(colour);
            let legend = workbook.worksheet_from_index(0).unwrap();
            legend.write_blank(2, 0, &fill(0xcccccc)).unwrap().write_blank(3, 0, &fill(0x0000ff)).unwrap();
            let board = workbook.worksheet_from_index(1).unwrap();
            board.write_with_format(0, 0, "R", &fill(0x0000ff)).unwrap();
            for (row, column, colour) in [(0, 1, 0xcccccc), (1, 0, last), (1, 1, 0x0000ff)] {
                board.write_blank(row, column, &fill(colour)).unwrap();
            }
        })
    };
    let folder = with_fills(0x00ff00);
    import(&folder, &["book.xlsx"]);
    let keys = json!(read_level(&folder, "one.toml"));
    assert_eq!([&keys["board"], &keys["jelly"]], [&json!(["A?", "1?"]), &json!(["1.", ".1"])]);
    let error = import(&with_fills(0x00fe00), &["book.xlsx"]).err;
    assert!(error.contains("cell A2: found the code `#00fe00`"), "{error}");
}

#[test]
fn xls_and_ods_workbooks_are_read() {
    for name in ["book.xls", "book.ods"] {
        let folder = folder_with_files(&[]);
        import(
            &folder,
            &[&format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR")), "--goals", "9 red"],
        );
        let keys = json!(read_level(&folder, "pond.toml"));
        assert_eq!([&keys["board"], &keys["moves"]], [&json!(["?A?", "?2?"]), &json!(9)], "{name}");
    }
}
