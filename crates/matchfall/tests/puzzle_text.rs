//! Tests the reading of Zuma boards and hands.

use matchfall::chain::{MAX_BALLS, Puzzle, PuzzleText};
use matchfall::text::{ReadOptions, Reading};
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
        "board,WRRBBW\nhand,RB",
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
fn the_unlimited_option_accepts_only_a_board() {
    let options = ReadOptions::default().with(Reading::Unlimited);
    for (text, notes) in [
        ("WRRBBW", 0),
        ("w r r b b w", 0),
        ("board = \"WRRBBW\"", 0),
        ("WR RB BW", 0),
        ("Level 1\nWRRBBW", 1),
    ] {
        assert_eq!(read(text, options), (r#"board = "WRRBBW""#.to_owned(), notes), "{text:?}");
    }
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
             quote each, or put each on its own line",
        ),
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
