//! Tests the readers for grids of integers, grids of obstacles, and sizes without cells.

use matchfall::grid::{NumbersText, SizeText};
use matchfall::text::{ReadError, ReadOptions, Reading};
use proptest::test_runner::{Config, RngSeed};

type Reader = fn(&str, ReadOptions) -> Result<NumbersText, ReadError>;

#[track_caller]
fn read_rows(read: Reader, text: &str) -> Vec<Vec<i64>> {
    let read = read(text, ReadOptions::default()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    read.cells.chunks(read.columns).map(<[i64]>::to_vec).collect()
}

#[track_caller]
fn error_message(read: Reader, text: &str) -> String {
    read(text, ReadOptions::default()).unwrap_err().to_string()
}

#[test]
fn integers_keep_their_signs_in_every_form() {
    for text in [
        "[[-19,57,0],[-40,-5,3]]",
        "Input: matrix = [[-19, 57, 0], [-40, -5, 3]]\nOutput: -59",
        "[[-19  57   0]\n [-40  -5   3]]",
        "-19 57 0/-40 -5 3",
        "−19;+57;-0\n-40.0;\"-5\";3",
        "2 3\n-19 57 0\n-40 -5 3",
        "Costs,,\n-19,57,0\n-40,-5,3",
        ",A,B,C\n1,-19,57,0\n2,-40,-5,3",
        "-19,57,0,,\n-40,-5,3,,\n,,,,",
        "-19 57 0 # top\n-40 -5 3",
    ] {
        assert_eq!(read_rows(NumbersText::read_integers, text), [[-19, 57, 0], [-40, -5, 3]], "{text}");
    }
    assert_eq!(read_rows(NumbersText::read_integers, "a,b\n-1,-2\n-3,-4"), [[-1, -2], [-3, -4]]);
    assert_eq!(read_rows(NumbersText::read_integers, "-12\n345\n-4294967295"), [[-12], [345], [-4294967295]]);
    assert_eq!(read_rows(NumbersText::read_integers, "213/654"), [[2, 1, 3], [6, 5, 4]]);

    let options = ReadOptions::default().with(Reading::SkipColumns(1));
    assert_eq!(NumbersText::read_integers("[[-1,2,-3],[4,-5,6]]", options).unwrap().cells, [2, -3, -5, 6]);
}

#[test]
fn a_cell_that_is_not_an_integer_is_rejected_with_its_position() {
    for (text, message) in [
        ("[[1,2],[3,x]]", "line 1, column 11: found `x`, expected a whole number"),
        ("1 2\n3 4.5", "line 2, column 3: found `4.5`, expected a whole number"),
        ("about 9,57,3\n-4,5,1\n7,8,2", "line 1, column 1: found `about 9`"),
        ("1,,2\n3,4,5", "line 1, column 3: found an empty cell"),
        ("1,.,\n3,4,", "line 1, column 3: found an empty cell"),
        ("[[1,null]]", "line 1, column 5: found an empty cell"),
        ("1 -4294967296", "from -4294967295 to 4294967295"),
        ("", "found no rows"),
    ] {
        let found = error_message(NumbersText::read_integers, text);
        assert!(found.contains(message), "{text}: {found}");
    }
}

#[test]
fn a_blocked_cell_does_not_start_a_comment() {
    for text in [
        "[[0,0,0],[1,0,0],[0,1,1]]",
        "obstacleGrid = [[0,0,0],[1,0,0],[0,1,1]]",
        "...\n#..\n.##",
        ". . .\n# . .\n. # #",
        "# A maze\n#\n0 0 0\n# 0 0\n0 # #",
        "Maze\n000\n100\n011",
        ",,\n#,,\n,#,#",
        "[\"...\", \"#..\", \".##\"]",
    ] {
        assert_eq!(read_rows(NumbersText::read_obstacles, text), [[0, 0, 0], [1, 0, 0], [0, 1, 1]], "{text}");
    }
    assert_eq!(read_rows(NumbersText::read_obstacles, "# ./. ."), [[1, 0], [0, 0]]);
    assert_eq!(read_rows(NumbersText::read_obstacles, ".\n#\n."), [[0], [1], [0]]);
    assert!(
        error_message(NumbersText::read_obstacles, "[[0,0],[0,2]]")
            .contains("column 11: found `2`, expected 0")
    );
    assert!(error_message(NumbersText::read_obstacles, "00/02").contains("column 5: found `2`"));
}

#[test]
fn sizes_are_read_in_every_form_and_bad_sizes_are_rejected() {
    let read = |text| SizeText::read(text, ReadOptions::default());
    for text in [
        "3 7",
        "3\n7\n",
        "3,7",
        "3 × 7",
        "3 by 7",
        "[3, 7]",
        "uniquePaths(3, 7)",
        "n = 7, m = 3",
        "7 columns, 3 rows",
        "n,m\n7,3",
        "Example 1:\nInput: m = 3, n = 7\nOutput: 28",
        "# size\nm =\n3\nn =\n7",
    ] {
        let size = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!((size.rows, size.columns), (3, 7), "{text}");
    }
    for (text, message) in [
        ("3", "found the end of the input, expected the columns"),
        ("0 7", "column 1: found `0`, expected the rows, a whole number from 1 to 65536"),
        ("3 -7", "column 3: found `-7`, expected the columns"),
        ("3 65537", "found `65537`"),
        ("3 7 2", "column 5: found `2`, expected only the rows and the columns"),
        ("three seven", "found `three`"),
        ("m = 3, m = 7", "found a second size"),
    ] {
        let found = read(text).unwrap_err().to_string();
        assert!(found.contains(message), "{text}: {found}");
    }
}

proptest::proptest! {
    #![proptest_config(Config {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_text_is_an_error_or_a_full_rectangle(
        text in r#"([\[\],;/#.=" \t\n0112xm+−-]|-1,|null){0,16}"#,
        skip_column: bool,
    ) {
        let mut options = ReadOptions::default();
        if skip_column {
            options = options.with(Reading::SkipColumns(1));
        }
        for read in [NumbersText::read_integers, NumbersText::read_obstacles] {
            assert!(read(&text, options).map_or(true, |grid| grid.cells.len() == grid.rows * grid.columns));
        }
        assert!(SizeText::read(&text, options).map_or(true, |size| size.rows * size.columns > 0));
    }
}
