//! Tests the reading of Zuma boards and hands.

use matchfall::chain::{MAX_BALLS, Puzzle, PuzzleText};
use matchfall::text::{Cells, ReadOptions, Reading};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CANONICAL: &str = r#"board = "WRRBBW", hand = "RB""#;

/// Reads `text`, and returns the puzzle in its canonical form and the number of notes.
fn read(text: &str, options: ReadOptions) -> (String, usize) {
    let read = PuzzleText::read_with(text, options).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (read.puzzle.to_string(), read.notes.len())
}

#[test]
fn common_forms_are_read_without_a_note() {
    for text in [
        CANONICAL,
        r#"Input: board = "WRRBBW", hand = "RB""#,
        r#"hand='RB' board='WRRBBW'"#,
        "board = “WRRBBW”, hand = “RB”",
        "board = WRRBBW, hand = RB",
        "Board: W R R B B W\nHand: R B",
        "board =\n\"WRRBBW\"\nhand =\n\"RB\"",
        "String board = \"WRRBBW\";\nString hand = \"RB\";",
        r#"{"board":"WRRBBW","hand":"RB","min":-1}"#,
        "{\n \"board\": [\n\"W\", \"R\", \"R\",\n\"B\", \"B\", \"W\"],\n \
         \"hand\": [\"R\", \"B\"],\n \"min\": -1\n}",
        "WRRBBW RB",
        "wrrbbw\trb",
        "WRRBBW,RB",
        "WRRBBW/RB",
        "W R R B B W, R B",
        r#""WRRBBW" "RB""#,
        r#""W R R B B W", "R B""#,
        r#"["WRRBBW", "RB"]"#,
        r#"findMinStep("WRRBBW", "RB");"#,
        "hand,RB\nboard,WRRBBW",
        "`WRRBBW` `RB`\u{200b}",
        "~~~text\nWRRBBW RB\n~~~",
        "输入：board = \"WRRBBW\", hand = \"RB\"",
        "Input: WRRBBW RB",
        "**Input:** `board = \"WRRBBW\", hand = \"RB\"`",
        "W RR BB W\nR B",
        "[W, RR, BB, W]\n[R, B]",
        "Wrrbbw\nR b",
        "board,WRRBBW\nhand,RB",
        "\"WRRBBW\"\n\"RB\"",
        "W,R,R,B,B,W\nR,B,,,,",
        "\u{feff}\r\n  W R R B B W \r\n\r\nR B\r\n",
    ] {
        assert_eq!(read(text, ReadOptions::default()), (CANONICAL.to_owned(), 0), "{text:?}");
    }
}

#[test]
fn skipped_or_ambiguous_text_gets_a_note() {
    for text in [
        "# board = \"GG\"\nWRRBBW RB",
        "My puzzle\nWRRBBW\nRB",
        "my puzzle\nwrrbbw\nrb",
        "LEVEL 1\nWRRBBW\nRB",
        "LEVEL 1\nWRRBBW RB",
        "1\nWRRBBW RB",
        "WRR BBW\nRB",
        "Level 1\nWRRBBW RB",
        "board,hand\nWRRBBW,RB",
        "hand,board\nRB,WRRBBW",
        "Hand,Row\nRB,WRRBBW",
        "id,My hand,My board\n1,RB,WRRBBW",
        "ID;Hand;Board;Expected\ncase 1;RB;WRRBBW;-1",
        "| board | hand |\n|---|---|\n| WRRBBW | RB |",
        "board,hand\nWRRBBW RB",
        "7,WRRBBW,RB,-1",
        "6\nWRRBBW\n2\nRB",
        "6 2\nWRRBBW\nRB",
        "WRRBBW\nRB\n-1",
        "WRRBBW RB\n输出：-1",
        "```\nWRRBBW RB\n```\nHow many moves is that?",
        "Example 1:\nboard = \"WRRBBW\", hand = \"RB\"",
        "board = \"WRRBBW\", hand = \"RB\"\nOutput: -1\nExplanation: the board: stays",
    ] {
        assert_eq!(read(text, ReadOptions::default()), (CANONICAL.to_owned(), 1), "{text:?}");
    }
}

#[test]
fn empty_lists_digits_and_emoji_are_read() {
    for (text, expected) in [
        ("\"\" R", r#"board = "", hand = "R""#),
        ("GG \"\"", r#"board = "GG", hand = """#),
        ("board = GG, hand =", r#"board = "GG", hand = """#),
        ("board,hand\nRR,", r#"board = "RR", hand = """#),
        ("Rgby\nW", r#"board = "RGBY", hand = "W""#),
        ("0011 01", r#"board = "0011", hand = "01""#),
        ("🔴🔴❤️👩‍🍳 ❤🔴", r#"board = "🔴🔴❤️👩‍🍳", hand = "🔴❤️""#),
        ("RＲ ｒ", r#"board = "RR", hand = "R""#),
        ("éÉß é", r#"board = "ÉÉß", hand = "É""#),
    ] {
        assert_eq!(read(text, ReadOptions::default()).0, expected, "{text:?}");
    }
}

#[test]
fn separated_words_and_numbers_are_one_ball_each() {
    for (text, expected) in [
        ("red red blue blue\nred blue", "board = [RED, RED, BLUE, BLUE], hand = [RED, BLUE]"),
        ("Red Green Blue\nyellow", "board = [RED, GREEN, BLUE], hand = [YELLOW]"),
        ("red red\nred blue", "board = [RED, RED], hand = [RED, BLUE]"),
        ("kiwi kiwi plum\napple pear", "board = [KIWI, KIWI, PLUM], hand = [APPLE, PEAR]"),
        (
            "light blue,light blue,red\nlight blue",
            "board = [LIGHT BLUE, LIGHT BLUE, RED], hand = [LIGHT BLUE]",
        ),
        ("红色 红色 蓝色\n红色", "board = [红色, 红色, 蓝色], hand = [红色]"),
        ("10 10 2 2 10\n2", "board = [10, 10, 2, 2, 10], hand = [2]"),
        ("10,10,2\n10", "board = [10, 10, 2], hand = [10]"),
        ("11 11 2\n11", "board = [11, 11, 2], hand = [11]"),
        ("[[1,1,2],[12]]", "board = [1, 1, 2], hand = [12]"),
        (r#"{"board": ["RB", "RB"], "hand": ["RB"]}"#, "board = [RB, RB], hand = [RB]"),
        ("1 1 2 2\n12", r#"board = "1122", hand = "12""#),
        ("AA1B2\nA1", r#"board = "AA1B2", hand = "A1""#),
        ("XYZ XZY\nX", r#"board = "XYZXZY", hand = "X""#),
        ("🔴🔵 🔴🔵\n🔴", r#"board = "🔴🔵🔴🔵", hand = "🔴""#),
        ("é e\u{301}\nÉ", r#"board = "ÉÉ", hand = "É""#),
    ] {
        assert_eq!(read(text, ReadOptions::default()).0, expected, "{text:?}");
        assert_eq!(read(expected, ReadOptions::default()), (expected.to_owned(), 0));
    }
    assert_eq!(Puzzle::unlimited("10 10 2 2 10").unwrap().solve().min(), Some(1));
    assert_eq!(Puzzle::new("red red blue blue", "red blue").unwrap().solve().min(), Some(2));
    assert_eq!(Puzzle::new("A1B2", "A1").unwrap().board().len(), 4);
}

#[test]
fn an_ambiguous_puzzle_is_refused_with_both_readings() {
    for (text, as_words, as_chars) in [
        ("cat dog\nR", 2, 6),
        ("egg egg bee\nE", 3, 9),
        ("LB LB DB\nLB", 3, 6),
        ("01 01 02\n01", 3, 6),
        ("11 22 11\n12", 3, 6),
        ("RRBB\nred blue", 1, 4),
        ("RRBR\nR4 B2", 1, 4),
        ("R R B\nred blue", 3, 3),
        ("RRBR R4B2", 1, 4),
        ("2R 2B\nR", 2, 4),
        ("red red\nred 4, blue 2", 2, 6),
        ("board = RRB, hand = 2", 1, 3),
    ] {
        let error = PuzzleText::read(text).expect_err(text);
        for (cells, balls) in [(Cells::Words, as_words), (Cells::Chars, as_chars)] {
            assert!(error.other_readings().contains(&Reading::Cells(cells)), "{text:?}: {error}");
            let read = PuzzleText::read_with(text, ReadOptions::default().with(Reading::Cells(cells)));
            assert_eq!(read.expect(text).puzzle.given_board().len(), balls, "{text:?} as {cells:?}");
        }
    }
}

#[test]
fn the_unlimited_option_accepts_only_a_board() {
    let options = ReadOptions::default().with(Reading::Unlimited);
    for (text, notes) in [
        ("WRRBBW", 0),
        ("w r r b b w", 0),
        ("board = \"WRRBBW\"", 0),
        ("WR RB BW", 0),
        ("W RR BB W", 0),
        ("Level 1\nWRRBBW", 1),
        ("6\nWRRBBW", 1),
        ("1,WRRBBW,3", 1),
        ("id,board\nfirst,WRRBBW", 1),
    ] {
        assert_eq!(read(text, options), (r#"board = "WRRBBW""#.to_owned(), notes), "{text:?}");
    }
    let error = PuzzleText::read_with("10 10", options).unwrap_err();
    assert_eq!(read("10 10", options.with(error.other_reading().unwrap())).0, "board = [10, 10]");
    for text in [CANONICAL, "board,WRRBBW\nhand,RB", "WRRBBW,RB", "WRRBBW RB"] {
        assert!(
            PuzzleText::read_with(text, options).unwrap_err().message().starts_with("found a hand"),
            "{text:?}"
        );
    }
}

#[test]
fn errors_give_the_position_and_what_was_found_and_expected() {
    for (text, expected) in [
        ("", "line 1, column 1: found the end of the input, expected a board"),
        ("WRRBBW", "line 1, column 7: found the end of the input, expected a hand after the board"),
        ("WR$B\nR B", "line 1, column 3: found `$` in the board, expected a letter, a digit or an emoji"),
        (
            "WRRB R\u{1b}",
            "line 1, column 7: found `\\u{1b}` in the hand, expected a letter, a digit or an emoji",
        ),
        (
            r#"{"board": null, "hand": "R"}"#,
            "line 1, column 11: found no value for the board, expected balls or \"\"",
        ),
        ("Level 1\nRRWW", "line 2, column 5: found the end of the input, expected a hand after the board"),
        (
            "W R R B",
            "line 1, column 5: found a third word, expected a board and a hand: \
             quote each, put each on its own line, or name the columns in a header such as `id,board,hand`",
        ),
        ("board,hand", "line 1, column 11: found the end of the input, expected a board"),
        ("hand\nRB", "line 2, column 3: found the end of the input, expected a hand after the board"),
        (
            "id,board,hand\nkg,,",
            "line 2, column 1: found a row with no input in the columns that the header names",
        ),
        ("WRRB\nWB\nGG\nG", "line 3, column 1: found a third line, expected only a board and a hand"),
        ("4\nRRBB", "line 2, column 5: found the end of the input, expected a hand after the board"),
        ("id,hand,board\n1,RB", "line 2, column 1: found a row of 2 cells, expected 3 as in the header"),
        ("hand,board\nR,RR\nG,GG", "line 3, column 1: found a second board, expected only one"),
        ("WRR\nBBW\nRB", "line 3, column 1: found a third line, expected only a board and a hand"),
        ("WRRBBW RB\nGGY GYY", "line 2, column 1: found a second board, expected only one"),
        ("board=RR hand=R\nboard=G hand=G", "line 2, column 1: found a second board, expected only one"),
    ] {
        assert_eq!(text.parse::<Puzzle>().expect_err(text).to_string(), expected, "{text:?}");
    }
}

#[test]
fn errors_name_the_limit_that_was_passed() {
    let longest = "AB".repeat(MAX_BALLS / 2);
    let colours = ('一'..).take(61).collect::<String>();
    assert!(Puzzle::new(&longest, &longest).is_ok());
    for (board, hand, message) in [
        (longest.clone() + "A", "", "the board is past the limit of 2000 balls"),
        ("A".to_owned(), &(longest.clone() + "A"), "the hand is past the limit of 2000 balls"),
        (colours, "", "the puzzle is past the limit of 60 colours"),
    ] {
        let error = Puzzle::new(&board, hand).unwrap_err();
        assert_eq!((error.message(), error.is_final()), (message, true));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_text_is_an_error_or_a_puzzle_that_reads_back(
        text in r#"([\[\](),;/#:="' \t\n\rRrBé“”]|board|hand|🔴){0,14}"#,
    ) {
        match text.parse::<Puzzle>() {
            Ok(puzzle) => {
                let read_back: Puzzle = puzzle.to_string().parse().unwrap();
                prop_assert_eq!(read_back.board(), puzzle.board());
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
