//! Boards and hands as text.

mod parts;

use std::str::FromStr;

use super::position::Colour;
use super::{Ball, MAX_BALLS, MAX_COLOURS, Puzzle};
use crate::text::symbol::{symbols, unquoted};
use crate::text::{Note, ReadError, ReadOptions, Reading, Source, normalize, quote};

/// A puzzle read from one text.
///
/// The text may name its parts, as `board = "WRRBBW", hand = "RB"` and a JSON object do, or give them in that
/// order on one line or two.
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
    /// What was set aside.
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

    /// Reads a puzzle with some of the reader's guesses overruled. With [`Reading::Unlimited`], the text is a
    /// board alone.
    ///
    /// # Errors
    /// As for [`PuzzleText::read`].
    pub fn read_with(text: &str, options: ReadOptions) -> Result<Self, ReadError> {
        let text = normalize(text);
        let mut source = Source::new(&text, options);
        source.note_comments();
        let (board, hand) = parts::find(&mut source)?;
        let puzzle = match (hand, options.unlimited) {
            (Some(hand), true) => Err(source.error(hand, "found a hand, expected a board alone")),
            (None, false) => build((&source, board), None).and_then(|_| {
                Err(source.unexpected("", "a hand after the board").or_read(Reading::Unlimited))
            }),
            _ => build((&source, board), hand.map(|hand| (&source, hand))),
        }?;
        Ok(Self { puzzle, notes: source.notes })
    }
}

/// Reads a board and a hand, as [`PuzzleText::read`] does, and keeps only the puzzle.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(PuzzleText::read(text)?.puzzle)
    }
}

pub(super) fn read_apart(board: &str, hand: Option<&str>) -> Result<Puzzle, ReadError> {
    let source = |text| Source::new(text, ReadOptions::default());
    let hand_source = source(hand.unwrap_or_default());
    build((&source(board), board), hand.map(|hand| (&hand_source, hand)))
}

/// A board or a hand, and the text that it stands in.
type Part<'a> = (&'a Source<'a>, &'a str);

fn build(board: Part, hand: Option<Part>) -> Result<Puzzle, ReadError> {
    let mut colours = Vec::new();
    let board = balls(board, "board", &mut colours)?;
    let hand = hand.map(|hand| balls(hand, "hand", &mut colours)).transpose()?;
    Ok(Puzzle::from_parts(colours, board, hand))
}

fn balls((source, text): Part, part: &str, colours: &mut Vec<Ball>) -> Result<Vec<Colour>, ReadError> {
    let text = text.trim_matches(|character: char| character.is_whitespace() || ",;".contains(character));
    let list = [('[', ']'), ('{', '}')]
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    let text = list.or_else(|| unquoted(text)).unwrap_or(text);
    let quotes_each_ball = list.is_some() || text.contains([',', ';', '\t']);
    let is_filler = |character: char| {
        character.is_whitespace()
            || ",;".contains(character)
            || (quotes_each_ball && "\"'".contains(character))
    };

    let mut balls = Vec::with_capacity(text.len().min(MAX_BALLS));
    let mut add = |symbol: &str| {
        let known = colours.iter().position(|ball| ball.as_str().eq_ignore_ascii_case(symbol));
        let colour = match known {
            Some(colour) => colour,
            None if symbol.chars().all(is_filler) => return Ok(()),
            None => {
                let message = || {
                    format!("found {} in the {part}, expected a letter, a digit or an emoji", quote(symbol))
                };
                let ball = Ball::new(symbol).ok_or_else(|| source.error(symbol, message()))?;
                colours.iter().position(|known| *known == ball).unwrap_or_else(|| {
                    colours.push(ball);
                    colours.len() - 1
                })
            }
        };
        if colour == MAX_COLOURS {
            return Err(source
                .error(symbol, format!("the puzzle is past the limit of {MAX_COLOURS} colours"))
                .made_final());
        }
        if balls.len() == MAX_BALLS {
            return Err(source
                .error(symbol, format!("the {part} is past the limit of {MAX_BALLS} balls"))
                .made_final());
        }
        balls.push(colour as Colour);
        Ok(())
    };
    if text.is_ascii() {
        (0..text.len()).try_for_each(|index| add(&text[index..=index]))?;
    } else {
        symbols(text).try_for_each(add)?;
    }
    Ok(balls)
}
