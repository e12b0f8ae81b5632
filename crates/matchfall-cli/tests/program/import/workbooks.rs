//! What only a workbook has: merged cells, formulas and styles.

use matchfall_levels::Layer;
use rust_xlsxwriter::{ExcelDateTime, Format, FormatAlign, FormatBorder, Formula, Workbook, Worksheet};
use tempfile::TempDir;

use super::{LEGEND, assert_contains, folder_with_edited_workbook, import, parse_level, read_level};

/// The first row and column of an area, and its last row and column.
type Corners = (u32, u16, u32, u16);

fn sheet<'a>(workbook: &'a mut Workbook, name: &str) -> &'a mut Worksheet {
    workbook.worksheet_from_name(name).unwrap()
}

/// Makes a workbook, and then merges each area of the named sheet with the text in it.
fn folder_with_merges(sheets: &[(&str, &str)], merges: &[(&str, Corners, &str)]) -> TempDir {
    folder_with_edited_workbook(sheets, |workbook| {
        for &(name, (top, left, bottom, right), text) in merges {
            sheet(workbook, name).merge_range(top, left, bottom, right, text, &Format::new()).unwrap();
        }
    })
}

#[track_caller]
fn assert_levels(folder: &TempDir, levels: &[(&str, &str)]) {
    let run = import(folder, &["book.xlsx"]);
    assert_eq!(run.code, 0, "{}", run.err);
    for (name, expected) in levels {
        let expected = parse_level(&format!("name = '{name}'; {expected}"));
        assert_eq!(read_level(folder, &format!("{name}.toml")), expected);
    }
}

#[test]
fn a_merged_cell_of_the_table_applies_to_each_of_its_rows() {
    let table = "Level,Moves,Colours,Goals,Amount\n1\n2\n,9,,red,5\n,,,blue,7";
    let folder = folder_with_merges(
        &[("Levels", table), ("1", "?,?,?"), ("2", "?,?,?"), ("3", "?,?,?")],
        &[
            ("Levels", (1, 1, 2, 1), "20"),
            ("Levels", (1, 2, 4, 2), "4"),
            ("Levels", (1, 3, 2, 4), "30 red"),
            ("Levels", (3, 0, 4, 0), "3"),
        ],
    );
    let shared = "moves = 20; colours = 4; board = '???'; goals.collect.A = 30";
    let third = "moves = 9; colours = 4; board = '???'; goals.collect = { A = 5, B = 7 }";
    assert_levels(&folder, &[("1", shared), ("2", shared), ("3", third)]);
}

#[test]
fn the_headings_of_the_table_may_be_merged() {
    let folder = folder_with_merges(
        &[("Levels", "\n,,,Red,Blue\n1,jelly,500 points,5,7"), ("1", "?,?,?")],
        &[
            ("Levels", (0, 0, 1, 0), "Level"),
            ("Levels", (0, 1, 1, 2), "Goals"),
            ("Levels", (0, 3, 0, 4), "Collect"),
        ],
    );
    assert_levels(
        &folder,
        &[("1", "board = '???'; goals = { jelly = true, score = 500, collect = { A = 5, B = 7 } }")],
    );
}

#[test]
fn settings_boards_and_legends_may_have_merged_cells() {
    let folder = folder_with_merges(
        &[("Key", "o,random\nR\nr\nB,blue"), ("1", ",,12\n,,5 red\n,,jelly\n\n,,o\n,,r")],
        &[
            ("Key", (1, 1, 2, 1), "red"),
            ("1", (0, 0, 0, 1), "Moves"),
            ("1", (1, 0, 2, 1), "Goals"),
            ("1", (4, 0, 5, 1), "B"),
        ],
    );
    assert_levels(
        &folder,
        &[("1", "moves = 12; board = 'BB?/BBA'; goals = { jelly = true, collect.A = 5 }")],
    );
}

/// Imports a workbook with a legend, a table and one level, in which one cell is replaced with a formula. A library
/// stores 0 as the result of a formula unless it is given another.
fn import_with_formula(name: &str, row: u32, column: u16, result: &str) -> (TempDir, crate::runner::Run) {
    let table = "Level,Moves,Red,Jelly,Win rate\n1,20,30,yes,0.5";
    let sheets = [("Key", LEGEND), ("Levels", table), ("1", "Colours,4\nDifficulty,2\n\n0,J,o")];
    let folder = folder_with_edited_workbook(&sheets, |workbook| {
        let formula = Formula::new("=Z9*2");
        let formula = if result.is_empty() { formula } else { formula.set_result(result) };
        sheet(workbook, name).write_formula(row, column, formula).unwrap();
    });
    let run = import(&folder, &["book.xlsx"]);
    (folder, run)
}

#[test]
fn a_formula_with_no_result_is_refused_wherever_it_could_change_a_level() {
    for (result, found) in
        [("", "the formula `=Z9*2`, which was never calculated"), ("#REF!", "the error `#REF!`")]
    {
        for (name, row, column, cell) in [
            ("Levels", 1, 2, "C2"),
            ("Levels", 1, 0, "A2"),
            ("Key", 2, 1, "B3"),
            ("1", 0, 1, "B1"),
            ("1", 3, 0, "A4"),
            ("1", 7, 7, "H8"),
        ] {
            let error = import_with_formula(name, row, column, result).1.error();
            assert_contains(&error, &format!("sheet `{name}`, cell {cell}: found {found}"));
        }
        // These are the values of a column and of a caption that are not read.
        assert_eq!(import_with_formula("Levels", 1, 4, result).1.code, 0);
        assert_eq!(import_with_formula("1", 1, 1, result).1.code, 0);
    }
    assert_eq!(read_level(&import_with_formula("Levels", 1, 1, "14").0, "1.toml").moves(), Some(14));
}

#[test]
fn a_date_is_not_taken_for_a_name() {
    let folder = folder_with_edited_workbook(&[("Levels", "Level,Name\n1"), ("1", "?,?,*")], |workbook| {
        let date = ExcelDateTime::from_ymd(2024, 1, 2).unwrap();
        sheet(workbook, "Levels")
            .write_with_format(1, 1, &date, &Format::new().set_num_format("m-d"))
            .unwrap();
    });
    assert_contains(&import(&folder, &["book.xlsx"]).error(), "cell B2: found a date");
}

/// The size of the board that has codes in C3 and D4, after the other cells of each area get a format. A1 has a title.
fn board_size(formats: &[(Corners, &Format)]) -> Result<(usize, usize), String> {
    let folder = folder_with_edited_workbook(&[("1", "")], |workbook| {
        let sheet = sheet(workbook, "1");
        for &((top, left, bottom, right), format) in formats {
            for row in top..=bottom {
                for column in left..=right {
                    sheet.write_blank(row, column, format).unwrap();
                }
            }
        }
        sheet.write(0, 0, "The pond").unwrap().write(2, 2, "*").unwrap().write(3, 3, "A").unwrap();
    });
    let run = import(&folder, &["book.xlsx", "--blank", "random"]);
    if run.code != 0 {
        return Err(run.err);
    }
    let rows = read_level(&folder, "1.toml").board().layer(Layer::Board);
    Ok((rows.len(), rows[0].len()))
}

#[test]
fn only_borders_and_fills_show_where_a_board_of_blanks_ends() {
    let centred = Format::new().set_align(FormatAlign::Center);
    let font = Format::new().set_font_name("Arial");
    let border = Format::new().set_border(FormatBorder::Thin);
    let underline = Format::new().set_border_bottom(FormatBorder::Thin);
    let fill = Format::new().set_background_color("#ffc0cb");
    let (board, whole_sheet) = ((1, 1, 5, 5), (0, 0, 49, 25));
    assert_eq!(board_size(&[((1, 1, 8, 7), &centred)]), Ok((2, 2)));
    assert_eq!(board_size(&[(whole_sheet, &font), (board, &border)]), Ok((5, 5)));
    assert_eq!(board_size(&[(whole_sheet, &border), (board, &fill)]), Ok((5, 5)));
    assert_eq!(board_size(&[((1, 0, 7, 7), &fill), (board, &border)]), Ok((5, 5)), "a background");
    assert_eq!(board_size(&[((8, 1, 8, 2), &border), (board, &border)]), Ok((5, 5)), "a box below the board");
    assert_eq!(
        board_size(&[((1, 1, 1, 5), &underline), ((2, 1, 5, 5), &border)]),
        Ok((4, 5)),
        "a shared line"
    );

    let title_band = ((0, 0, 0, 8), &fill);
    assert_eq!(board_size(&[title_band, (board, &border)]), Ok((5, 5)));
    assert_contains(
        &board_size(&[title_band, (board, &fill)]).unwrap_err(),
        "cannot tell where the board ends",
    );
}
