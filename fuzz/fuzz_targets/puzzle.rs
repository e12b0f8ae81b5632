//! Fuzzes the Zuma reader. For a small puzzle, the solver must agree with the plain search.
#![no_main]

use matchfall::chain::{Puzzle, PuzzleText, reference};
use matchfall::text::{ReadOptions, Reading};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = PuzzleText::read_with(text, ReadOptions::default().with(Reading::Unlimited));
    let _ = Puzzle::new(text, text);
    match text.parse::<Puzzle>() {
        Ok(puzzle) if puzzle.board().len() <= 24 && puzzle.hand().is_some_and(|hand| hand.len() <= 3) => {
            assert_eq!(puzzle.solve().min(), reference::min_moves(&puzzle), "{puzzle}");
        }
        Ok(_) => {}
        Err(error) => assert!(!error.message().contains(char::is_control)),
    }
});
