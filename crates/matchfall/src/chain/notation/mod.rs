//! Reads a Zuma puzzle from one string that holds both the board and the hand.

mod fields;
mod find;
mod named;

use std::str::FromStr;

use super::ball_lists::{BallLists, BallText};
use super::puzzle::Puzzle;
use super::splitting::is_number;
use crate::text::clean::clean;
use crate::text::error::ReadError;
use crate::text::note::Note;
use crate::text::options::{Cells, ReadOptions, Reading};
use crate::text::source::Source;

/// A puzzle read from one string.
///
/// The board and the hand may be named, as in `board = "WRRBBW", hand = "RB"` or in a JSON object. Otherwise the
/// board comes first and the hand second, on one line or on two.
///
/// ```
/// use matchfall::chain::PuzzleText;
///
/// for text in ["wrrbbw rb", "W R R B B W\nR B", r#"Input: board = "WRRBBW", hand = "RB""#] {
///     assert_eq!(PuzzleText::read(text)?.puzzle.to_string(), r#"board = "WRRBBW", hand = "RB""#);
/// }
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleText {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Notes on what was skipped, and on how ambiguous input was read.
    pub notes: Vec<Note>,
}

impl PuzzleText {
    /// Reads a board and a hand.
    ///
    /// # Errors
    /// If the text is not one board and one hand within the limits.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        Self::read_with(text, ReadOptions::default())
    }

    /// Reads a puzzle with options that override the reader's guesses. With [`Reading::Unlimited`], the text holds
    /// only a board.
    ///
    /// # Errors
    /// As for [`PuzzleText::read`].
    pub fn read_with(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let text = clean(text, options);
        let mut source = Source::new(&text, options);
        source.note_comments();
        let fields::BoardAndHand { board, hand } = find::find_board_and_hand(&mut source)?;
        if let Some(hand) = hand
            && options.unlimited
        {
            let error = source.error(hand, "found a hand, expected a board alone");
            let may_be_ball = options.cells.is_none() && is_number(hand.trim());
            return Err(if may_be_ball {
                error.suggest_reading(Reading::Cells(Cells::Words))
            } else {
                error
            });
        }
        let in_source = |text| BallText { source: &source, text };
        let lists =
            BallLists::read(in_source(board), hand.map(in_source)).map_err(|failure| failure.error)?;
        if hand.is_none() && !options.unlimited {
            // The hand may have been skipped, so the readings of the notes are suggested too.
            let readings =
                [Reading::Unlimited].into_iter().chain(source.notes.iter().filter_map(Note::other_reading));
            let error = source.unexpected_error("", "a hand after the board");
            return Err(readings.fold(error, ReadError::suggest_reading));
        }
        Ok(Self { puzzle: Puzzle::from_lists(lists), notes: source.notes })
    }
}

/// Reads a board and a hand, as [`PuzzleText::read`] does, and keeps only the puzzle.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(PuzzleText::read(text)?.puzzle)
    }
}
