//! Tests the reading and writing of grids.

use matchfall::grid::{GridText, MAX_SIDE};
use matchfall::text::{Cells, ReadOptions, Reading};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const NUMBERS: &str = "[[1,2,0],[3,1,2]]";
const LETTERS: &str = r#"[["A","B","."],["C","A","B"]]"#;
const WORDS: &str = r#"[["red","blue","."],["tan","red","blue"]]"#;

/// Reads `text` with the given options. Returns the grid as JSON, and the reading that each note suggests.
fn read(text: &str, readings: &[Reading]) -> (String, Vec<Option<Reading>>) {
    let options = readings.iter().copied().fold(ReadOptions::default(), ReadOptions::with);
    let read = GridText::read_with(text, options).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (read.notation.write_json(&read.grid), read.notes.iter().map(|note| note.other_reading()).collect())
}

fn error_message(text: &str) -> String {
    GridText::read(text).expect_err(text).to_string()
}

#[test]
fn common_forms_are_written_back_unchanged() {
    let numbers = [
        NUMBERS,
        "[[1, 2, 0], [3, 1, 2]]",
        "[[1, 2, 0],\n [3, 1, 2]]",
        "[\n  [1,2,0],\n  [3,1,2]\n]",
        "{{1,2,0},{3,1,2}}",
        "((1, 2, 0), (3, 1, 2))",
        "[(1,2,0),(3,1,2)]",
        "[[1 2 0]\n [3 1 2]]",
        "[1,2,0]\n[3,1,2]",
        "[[1,2,null],[3,1,2]]",
        r#"[["1","2","0"],["3","1","2"]]"#,
        "1 2 0\n3 1 2",
        "1 2 .\n3 1 2",
        "1,2,0\n3,1,2",
        "1, 2, 0\n3, 1, 2",
        "1,2,\n3,1,2",
        "1;2;0\n3;1;2",
        "1\t2\t\n3\t1\t2",
        "1 2 0/3 1 2",
        "1,2,0/3,1,2",
    ];
    let letters = [
        "AB.\nCAB",
        "AB./CAB",
        "A B .\nC A B",
        "A,B,\nC,A,B",
        LETTERS,
        "{{'A','B','.'},{'C','A','B'}}",
        "[[A,B,.],[C,A,B]]",
    ];
    let words = ["red blue .\ntan red blue", "red,blue,\ntan,red,blue", WORDS];
    for (texts, expected) in [(&numbers[..], NUMBERS), (&letters, LETTERS), (&words, WORDS)] {
        for text in texts {
            assert_eq!(read(text, &[]), (expected.to_owned(), vec![]), "{text:?}");
            let GridText { grid, notation, .. } = GridText::read(text).unwrap();
            assert_eq!(&notation.write(&grid), text);
        }
    }
}

#[test]
fn other_unambiguous_forms_are_read_without_a_note() {
    for text in [
        "board = [[1,2,0],[3,1,2]]",
        "Input: board = [[1,2,0],[3,1,2]]",
        "Input:\nboard =\n[[1,2,0],[3,1,2]]",
        "[[1,2,0,],[3,1,2,],]",
        "[\n  [\n    1,\n    2,\n    0\n  ],\n  [\n    3,\n    1,\n    2\n  ]\n]\n",
        "int[][] board = new int[][]{{1,2,0},{3,1,2}};",
        "int[][] board = {\n  new int[]{1,2,0}, // top\n  new int[] {3,1,2} /* bottom */\n};",
        "int board[2][3] = { {1, 2, 0}, {3, 1, 2} };",
        "vector<vector<int>> board{{1,2,0},{3,1,2}};",
        "let board = vec![vec![1,2,0], vec![3,1,2]];",
        "board: list[list[int]] = [[1,2,None],[3,1,2]]",
        "np.array([[1., 2., 0.], [3., 1., 2.]], dtype=float32)",
        "candyCrush([[1,2,0],[3,1,2]])",
        "```json\n[[1,2,0],[3,1,2]]\n```",
        r#"{"grid":[[1,2,0],[3,1,2]],"rounds":0,"crushed":0}"#,
        "{\n  \"other\": [[7]],\n  \"board\": [[1,2,0],[3,1,2]]\n}",
        "\u{feff}\r\n\r\n1 2 0\r\n3 1 2\r\n\r\n",
        "1 2 0\r3 1 2\r",
        "  1   2  0 \t\n\t3 \u{a0}1 2",
        "1\t2 0\n3 1\t2",
        "\"1\",\"2\",\"\"\n\"3\",\"1\",\"2\"",
        "1.0,02,0\n3,1E+00,2e0",
        "1 2 0\n\n3 1 2",
        "1 2 0/3 1 2/",
        "[[1，2，0]，[3，1，2]]",
        "1,\t2,\t0\n3,\t1,\t2",
        "  ```text\n  1 2 0\n  3 1 2\n  ```",
        "~~~\n[1,2,0]\n[3,1,2]\n~~~",
        "```[[1,2,0],[3,1,2]]```",
        "`1 2 0`\n`3 1 2`",
        "**Input:** `board = [[1,2,0],[3,1,2]]`",
        "Input: 1 2 0/3 1 2",
        "| 1 | 2 | 0 |\n| 3 | 1 | 2 |",
        "| 1 | 2 |   |\n|---|:-:|--:|\n| 3 | 1 | 2 |",
        "| | | |\n|-|-|-|\n|1|2|0|\n|3|1|2|",
        "1 | 2 | 0\n--|---|--\n3 | 1 | 2",
        "+-+-+-+\n|1|2|0|\n+-+-+-+\n|3|1|2|\n+-+-+-+",
        "1.000000000000000000e+00 2.000e+00 0.000e+00\n3.000e+00 1.000e+00 2.000e+00",
        "\u{200b}[[1,2,0],[3,1\u{2060},2]]\u{200b}",
        "1 2 0\n\u{feff}3 1 2\u{200b}\n\u{200b}",
        "1 2 0 / 3 1 2",
    ] {
        assert_eq!(read(text, &[]), (NUMBERS.to_owned(), vec![]), "{text:?}");
    }
}

#[test]
fn skipped_or_ambiguous_text_gets_a_note() {
    use Reading::*;
    let title: &[Reading] = &[SkipLines(0)];
    let labels: &[Reading] = &[SkipLines(0), SkipColumns(0)];
    for (text, expected, readings) in [
        ("2 3\n1 2 0\n3 1 2", NUMBERS, title),
        ("2,3,\n1,2,0\n3,1,2", NUMBERS, title),
        ("2 3\n120\n312", NUMBERS, title),
        ("2 3\nAB.\nCAB", LETTERS, title),
        ("2 3\nred,blue,\ntan,red,blue", WORDS, title),
        ("2 2\n5 6\n7 8", "[[5,6],[7,8]]", title),
        ("2 1\n112\n113", "[[112],[113]]", title),
        ("Level 1\n1 2 0\n3 1 2", NUMBERS, title),
        ("My first level\n\n1 2 0\n3 1 2", NUMBERS, title),
        ("Easy level 2\n1 2 0\n3 1 2", NUMBERS, title),
        ("2x3\n1 2 0\n3 1 2", NUMBERS, title),
        ("2\n56\n78", "[[5,6],[7,8]]", title),
        ("2\n5 6\n7 8", "[[5,6],[7,8]]", title),
        ("2x3\n120\n312", NUMBERS, &[SkipLines(0), Cells(self::Cells::Numbers)]),
        ("2x3\nAB.\nCAB", LETTERS, title),
        ("2024-01-05,,\n1,2,0\n3,1,2", NUMBERS, title),
        ("1 2 0 # top\n3 1 2 # low", NUMBERS, &[NoComments]),
        ("A,B,C\nR,G,B", r#"[["A","B","C"],["R","G","B"]]"#, &[SkipLines(1)]),
        ("Level 1\n,\n,7", "[[0,0],[0,7]]", title),
        ("My first level\nred blue .\ntan red blue", WORDS, title),
        ("Board,\nRed,Tan", r#"[["Board","."],["Red","Tan"]]"#, &[SkipLines(1)]),
        ("Level 1\n5 6\n7 8", "[[5,6],[7,8]]", title),
        ("[Level 1]\n1 2 0\n3 1 2", NUMBERS, title),
        ("Level 1 (hard), by me\n1 2 0\n3 1 2", NUMBERS, title),
        ("Level 1,,\n1,2,0\n3,1,2", NUMBERS, title),
        ("sep=;\n1;2;0\n3;1;2", NUMBERS, title),
        ("A,B,C\n1,2,0\n3,1,2", NUMBERS, title),
        ("Example 1:\nInput: board = [[1,2,0],[3,1,2]]", NUMBERS, title),
        ("Level 1\nAB.\nCAB", LETTERS, title),
        ("map\nAB.\nCAB", LETTERS, title),
        ("1. AB.\n2. CAB", LETTERS, &[SkipColumns(0)]),
        ("\"AB.\",\n\"CAB\"", LETTERS, &[]),
        ("AB.,\nCAB,", LETTERS, &[]),
        ("Map\nAB.\nCAB", LETTERS, title),
        ("Level 1,,\nA,B,\nC,A,B", LETTERS, title),
        ("1,2,3\nA,B,\nC,A,B", LETTERS, title),
        ("My level\nred blue .\ntan red blue", WORDS, title),
        ("My level,,\nred,blue,.\ntan,red,blue", WORDS, title),
        ("c1,c2,c3\nred,blue,\ntan,red,blue", WORDS, title),
        ("Level 1\n2 3\n1 2 0\n3 1 2", NUMBERS, &[SkipLines(0), SkipLines(1)]),
        ("Levels,,\nby me,,\n,,\n1,2,0\n3,1,2", NUMBERS, &[SkipLines(0), SkipLines(1), KeepBlanks]),
        (",A,B,C\n1,1,2,0\n2,3,1,2", NUMBERS, labels),
        (",0,1,2\n0,1,2,0\n1,3,1,2", NUMBERS, labels),
        ("   0  1  2\n0  1  2  0\n1  3  1  2", NUMBERS, labels),
        ("\tA\tB\tC\n1\t1\t2\t0\n2\t3\t1\t2", NUMBERS, labels),
        ("row,c1,c2,c3\nr1,1,2,0\nr2,3,1,2", NUMBERS, labels),
        (",A,B,C\n1,A,B,\n2,C,A,B", LETTERS, labels),
        (",1,2,3\nA,red,blue,\nB,tan,red,blue", WORDS, labels),
        ("| a | b | c |\n|---|---|---|\n| 1 | 2 | 0 |\n| 3 | 1 | 2 |", NUMBERS, title),
        ("| | A | B | C |\n|-|-|-|-|\n| 1 | 1 | 2 | 0 |\n| 2 | 3 | 1 | 2 |", NUMBERS, labels),
        ("Expected: 3 rounds\n1 2 0\n3 1 2", NUMBERS, title),
        ("top 1 2 0\nlow 3 1 2", NUMBERS, &[SkipColumns(0)]),
        ("# a comment\n1 2 0\n# another, with [[brackets]]\n3 1 2", NUMBERS, &[NoComments]),
        ("# a comment\n[[1,2,0],\n# another\n[3,1,2]]", NUMBERS, &[NoComments]),
        ("1,2,0,\n3,1,2,\n,,,", NUMBERS, &[KeepBlanks]),
        ("120\n312", NUMBERS, &[Cells(self::Cells::Numbers)]),
        ("12./312", NUMBERS, &[]),
        ("5\n112\n5", "[[5],[112],[5]]", &[Cells(self::Cells::Chars)]),
        (r#"["AB.","CAB"]"#, LETTERS, &[Cells(self::Cells::Words)]),
    ] {
        assert_eq!(
            read(text, &[]),
            (expected.to_owned(), readings.iter().copied().map(Some).collect()),
            "{text:?}"
        );
    }
    for problem_page in [
        "Input: board = [[1,2,0],[3,1,2]]\nOutput: [[7]]\nExplanation: none",
        "输入：board = [[1,2,0],[3,1,2]]\n输出：[[7]]",
        "Input:\n1 2 0\n3 1 2\nOutput:\n0 0 0\n0 0 0",
        "1 2 0\n3 1 2\n**Output:** [[7]]",
        "```\n1 2 0\n3 1 2\n```\nWhat is left?",
    ] {
        assert_eq!(read(problem_page, &[]), (NUMBERS.to_owned(), vec![None]), "{problem_page:?}");
    }
    assert_eq!(read("red Red", &[]), (r#"[["red","Red"]]"#.to_owned(), vec![None]));
}

#[test]
fn rows_are_not_mistaken_for_titles_labels_or_comments() {
    for (text, expected) in [
        ("#..\n.#A", r##"[["#",".","."],[".","#","A"]]"##),
        ("3 2\n1 1\n2 2", "[[3,2],[1,1],[2,2]]"),
        ("1 2/3 4", "[[1,2],[3,4]]"),
        ("ABC/123", r#"[["A","B","C"],[1,2,3]]"#),
        ("1 2 3\n2 5 5\n3 5 5", "[[1,2,3],[2,5,5],[3,5,5]]"),
        ("0 1 2\n1 5 5\n2 5 5", "[[0,1,2],[1,5,5],[2,5,5]]"),
        ("RG\nRB\n00", r#"[["R","G"],["R","B"],[0,0]]"#),
        ("RRR\n000", r#"[["R","R","R"],[0,0,0]]"#),
        ("RRR\nGBY\n121", r#"[["R","R","R"],["G","B","Y"],[1,2,1]]"#),
        ("red,red\n0,0\n0,0", r#"[["red","red"],[0,0],[0,0]]"#),
        ("pink,\nred,tan", r#"[["pink","."],["red","tan"]]"#),
        ("red,red,red\nblue,a,b", r#"[["red","red","red"],["blue","a","b"]]"#),
        ("Lime 0\n0 0", r#"[["Lime",0],[0,0]]"#),
        ("1,,3\n4,2,4", "[[1,0,3],[4,2,4]]"),
        ("\t1\t3\n4\t2\t4", "[[0,1,3],[4,2,4]]"),
        ("2\n5\n7", "[[2],[5],[7]]"),
        ("A B\nB A", r#"[["A","B"],["B","A"]]"#),
        ("red tan\nblue blue", r#"[["red","tan"],["blue","blue"]]"#),
        ("A B\n. .", r#"[["A","B"],[".","."]]"#),
        (",,\n1,,2", "[[0,0,0],[1,0,2]]"),
        ("\t\t\n1\t\t2", "[[0,0,0],[1,0,2]]"),
        ("1,,\n,,", "[[1]]"),
        (",1,\n,,", "[[0,1,0],[0,0,0]]"),
        ("\"112\"\n\"113\"", "[[112],[113]]"),
        ("A1\n0a", r#"[["A",1],[0,"a"]]"#),
        ("🍎👩‍🍳❤️\n❤.1️⃣", r#"[["🍎","👩‍🍳","❤️"],["❤️",".","1️⃣"]]"#),
        (r#"[["\ud83c\udf4e","a\"b"],["<b>x</b>",""]]"#, r#"[["🍎","a\"b"],["<b>x</b>",""]]"#),
        ("\"light, blue\",red\nred,red", r#"[["light, blue","red"],["red","red"]]"#),
        ("light blue\tlight blue\nred\tgreen", r#"[["light blue","light blue"],["red","green"]]"#),
        ("light blue,pink\nred,green", r#"[["light blue","pink"],["red","green"]]"#),
        ("light blue,\nred,green", r#"[["light blue","."],["red","green"]]"#),
        ("é e\u{301}", r#"[["é","é"]]"#),
        ("1.20e+01\n7.00e+00", "[[12],[7]]"),
        (r#"[["`","a ` b","|"]]"#, r#"[["`","a ` b","|"]]"#),
        ("[[4294967295]]", "[[4294967295]]"),
    ] {
        assert_eq!(read(text, &[]).0, expected, "{text:?}");
    }
}

#[test]
fn a_line_that_could_be_labels_or_tiles_is_refused_with_both_readings() {
    for text in [
        "Left,Middle\nred,green",
        "first column\tsecond column\nred\tgreen",
        "| 1 | 2 |\n|---|---|\n| 5 | 5 |",
        "| A | B |\n|---|---|\n| R | R |",
    ] {
        let error = GridText::read(text).expect_err(text);
        let rows =
            |&reading| GridText::read_with(text, ReadOptions::default().with(reading)).unwrap().grid.rows();
        assert_eq!(Vec::from_iter(error.other_readings().iter().map(rows)), [1, 2], "{text:?}");
    }
}

#[test]
fn each_option_overrides_a_guess() {
    let size_on_two_lines = GridText::read("1\n3\n1 2 3\n4 5 6").unwrap_err();
    assert_eq!(size_on_two_lines.other_reading(), Some(Reading::SkipLines(2)));
    assert_eq!(read("112\n113", &[Reading::Cells(Cells::Numbers)]).0, "[[112],[113]]");
    assert_eq!(read("red\nblue", &[Reading::Cells(Cells::Words)]).0, r#"[["red"],["blue"]]"#);
    assert_eq!(read("*?\n@.", &[Reading::Cells(Cells::Chars)]).0, r#"[["*","?"],["@","."]]"#);
    assert_eq!(read("1 2 x\n4 5 6", &[Reading::Cells(Cells::Words)]).0, r#"[[1,2,"x"],[4,5,6]]"#);
    assert_eq!(read("2 2\n5 6\n7 8", &[Reading::SkipLines(0)]).0, "[[2,2],[5,6],[7,8]]");
    assert_eq!(read("9 9 9\n5 6", &[Reading::SkipLines(1)]).0, "[[5,6]]");
    assert_eq!(read("A 1\nB 2", &[Reading::SkipColumns(0)]).0, r#"[["A",1],["B",2]]"#);
    assert_eq!(read("[[9,1],[9,2]]", &[Reading::SkipColumns(1)]).0, "[[1],[2]]");
    assert_eq!(read("# A\nB A", &[Reading::NoComments]).0, r##"[["#","A"],["B","A"]]"##);
    assert_eq!(read("1,\n,", &[Reading::KeepBlanks]).0, "[[1,0],[0,0]]");
}

#[test]
fn errors_give_the_position_and_what_was_found_and_expected() {
    for (text, expected) in [
        ("", "line 1, column 1: found no rows, expected a grid"),
        ("[]", "line 1, column 2: found a row with no cells, expected at least one"),
        ("[[1,2],[3]]", "line 1, column 10: found a row of 1 cell, expected 2 like the row before it"),
        ("1 2 3\n4 5 6\n7 8", "line 3, column 4: found a row of 2 cells, expected 3 like the rows before it"),
        ("1 2 3\n4", "line 2, column 2: found a row of 1 cell, expected 3 like the row before it"),
        (
            "A B\nA B C\nA B C\nA B C",
            "line 2, column 6: found a row of 3 cells, expected 2 like the row before it",
        ),
        ("1122\n112\n2211", "line 2, column 4: found a row of 3 cells, expected 4 like the row before it"),
        (
            "3 3\n1 2 3\n4 5 6",
            "line 1, column 1: found the size 3 by 3 or a row of 2 cells, but 2 rows of 3 cells follow",
        ),
        ("1110\n1222\n3", "line 3, column 2: found a row of 1 cell, expected 4 like the rows before it"),
        ("1.000;1\n2;3", "line 1, column 1: found `1.000`, expected a whole number"),
        (
            "1,1;2,3",
            "line 1, column 1: found `1,1`, expected a whole number; on one line, `/` separates the rows",
        ),
        (
            "[[1,-2]]",
            "line 1, column 5: found the negative number `-2`, expected a tile from 0 to 4294967295",
        ),
        (
            "-1 2 3\n4 5 6",
            "line 1, column 1: found the negative number `-1`, expected a tile from 0 to 4294967295",
        ),
        (
            "1 4294967296",
            "line 1, column 3: found the number `4294967296`, which is too large, \
             expected a tile from 0 to 4294967295",
        ),
        ("1.5 2 3\n4 5 6", "line 1, column 1: found `1.5`, expected a whole number"),
        ("1.23E+09 2", "line 1, column 1: found `1.23E+09`, expected a whole number"),
        ("1.25e+01 2", "line 1, column 1: found `1.25e+01`, expected a whole number"),
        (
            "```\n1 2\n3 4\n```\n```\n5 6\n```",
            "line 4, column 1: found a blank line among the rows, expected one grid with no break",
        ),
        ("RRR GBG", "line 1, column 1: found `RRR`, which could be a tile or a row; `/` separates rows"),
        ("1,000\t2\n3,000\t4", "line 1, column 1: found `1,000`, expected a whole number"),
        ("1 –4", "line 1, column 3: found the negative number `–4`, expected a tile from 0 to 4294967295"),
        ("5x 2 3\n4 5 6", "line 1, column 1: found `5x`, expected a whole number"),
        ("oops,2,3\n4,5,6", "line 1, column 1: found `oops`, expected a number like most of the cells"),
        ("NaN,2\n4,5", "line 1, column 1: found `NaN`, expected a tile or an empty cell"),
        (r#"[[1,"n/a"]]"#, "line 1, column 5: found `n/a`, expected a tile or an empty cell"),
        ("1 2 x\n4 5 6", "line 1, column 5: found `x`, expected a number like most of the cells"),
        (
            "[[1,2],[3,$]]",
            "line 1, column 11: found `$`, expected a number, a word, or `.` for an empty cell",
        ),
        ("🍎🍎🍎\nA$B", "line 2, column 2: found `$`, expected a letter, a digit, an emoji or `.`"),
        ("[[1,2 3]]", "line 1, column 7: found `3`, expected `,` or `]`"),
        ("[[1,,2]]", "line 1, column 5: found `,`, expected a cell or `]`"),
        ("[[1,2},[3,4]]", "line 1, column 6: found `}`, expected `,` or `]`"),
        ("[[1,2],[3,4]", "line 1, column 13: found the end of the input, expected a row or `]`"),
        ("[[1,2]]]", "line 1, column 8: found `]`, expected the end of the input"),
        ("[[[1]]]", "line 1, column 3: found `[`, expected a cell or `]`"),
        ("[[\"a]]", "line 1, column 3: found a string with no end, expected a closing `\"`"),
        ("[[1]]\n[[2]]", "line 2, column 1: found a second grid, expected only one"),
        ("1 2\n[[3]]", "line 1, column 1: found `1 2` before the grid, expected a name or a title"),
        (
            "1 2 3\n4 5 6\n\n7 8 9",
            "line 3, column 1: found a blank line among the rows, expected one grid with no break",
        ),
        ("a,b\n\u{1b}c,d", "line 2, column 1: found `\\u{1b}c`, expected visible text"),
        (r#"[["\u001b"]]"#, "line 1, column 3: found `\\u{1b}`, expected visible text"),
        (
            "red,tan\nred,=SUM(A1)",
            "line 2, column 5: found the formula `=SUM(A1)`, expected a number or a word",
        ),
    ] {
        assert_eq!(error_message(text), expected, "{text:?}");
    }
}

#[test]
fn errors_name_the_limit_that_was_passed() {
    let repeat_past_limit = |cell: &str| cell.repeat(MAX_SIDE + 20);
    for (text, limit) in [
        (repeat_past_limit("1\n"), "65536 rows"),
        (format!("[{}", repeat_past_limit("[1],")), "65536 rows"),
        (repeat_past_limit("1 "), "65536 columns"),
        (repeat_past_limit("A"), "65536 columns"),
        (repeat_past_limit("🍎"), "65536 columns"),
        (format!("[[{}", repeat_past_limit("null,")), "65536 columns"),
        ((0..40_000).map(|row| format!("a{row} b{row}\n")).collect(), "65536 kinds"),
    ] {
        let error = GridText::read(&text).unwrap_err();
        assert!(error.is_final() && error.message().contains(limit), "{error}");
    }
}

fn random_table() -> impl Strategy<Value = String> {
    let kinds = prop::sample::select(vec![
        &["0", "1", "2"][..],
        &["", "1", "2"],
        &["", "112", "7"],
        &[".", "A", "B"],
        &["", "A", "1", "red"],
        &[".", "🍎", "a"],
    ]);
    let separators = prop::sample::select(&["", " ", "\t", ",", ";"][..]);
    (kinds, separators, prop::sample::select(&["\n", "/"][..]), 1..6usize, 1..5usize).prop_flat_map(
        |(kinds, separator, row_end, rows, columns)| {
            let row = prop::collection::vec(prop::sample::select(kinds), columns)
                .prop_map(move |row| row.join(separator));
            prop::collection::vec(row, rows).prop_map(move |rows| rows.join(row_end))
        },
    )
}

/// The name of the tile in each cell, or `None` for an empty cell.
fn tile_names(text: &GridText) -> Vec<Vec<Option<String>>> {
    let name = |&tile: &u32| (tile != 0).then(|| text.notation.name(tile).into_owned());
    text.grid.to_rows().iter().map(|row| row.iter().map(name).collect()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_settled_table_reads_back(text in random_table()) {
        if let Ok(GridText { mut grid, notation, .. }) = GridText::read(&text) {
            grid.settle();
            let written = notation.write(&grid);
            let read_back = GridText::read(&written)
                .map_err(|error| TestCaseError::fail(format!("{written:?}: {error}")))?;
            let mut first = GridText::read(&text).unwrap();
            first.grid = grid;
            prop_assert_eq!(tile_names(&read_back), tile_names(&first), "{:?}", written);
        }
    }

    #[test]
    fn no_text_causes_a_panic(
        text in r#"([\[\]{}(),;/#.="'\\ \t\n\r012aAé“”`|~:e+-]|```|board|vec!|null|🍎|\\u00){0,24}"#,
    ) {
        match GridText::read(&text) {
            Ok(read) => {
                let json = read.notation.write_json(&read.grid);
                prop_assert!(serde_json::from_str::<serde_json::Value>(&json).is_ok());
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
