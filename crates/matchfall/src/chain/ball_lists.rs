//! Reads the balls of a board and of a hand, and numbers their colours.

use super::ball::Ball;
use super::limits::{MAX_BALLS, MAX_COLOURS};
use super::position::ColourIndex;
use crate::text::error::ReadError;
use crate::text::source::Source;
use crate::text::strings::quote;
use crate::text::symbol::{strip_quotes, symbols};

/// The text of a board or a hand.
#[derive(Clone, Copy)]
pub struct BallText<'a> {
    /// The input that `text` is a slice of, which gives the line and column of an error.
    pub source: &'a Source<'a>,
    pub text: &'a str,
}

/// The balls of a puzzle, in the order in which they were written.
pub struct BallLists {
    /// The ball for each colour index, in order of first appearance.
    pub colours: Vec<Ball>,
    pub board: Vec<ColourIndex>,
    /// `None` if the hand is unlimited.
    pub hand: Option<Vec<ColourIndex>>,
}

impl BallLists {
    pub fn read(board: BallText, hand: Option<BallText>) -> Result<Self, ReadError> {
        let mut colours = Vec::new();
        let board = read_balls(board, "board", &mut colours)?;
        let hand = hand.map(|hand| read_balls(hand, "hand", &mut colours)).transpose()?;
        Ok(Self { colours, board, hand })
    }
}

/// Reads one list of balls, and appends its new colours to `colours`. `list_name` is used in error messages.
fn read_balls(
    BallText { source, text }: BallText,
    list_name: &str,
    colours: &mut Vec<Ball>,
) -> Result<Vec<ColourIndex>, ReadError> {
    let text = text.trim_matches(|character: char| character.is_whitespace() || ",;".contains(character));
    let inside_brackets = [('[', ']'), ('{', '}')]
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    let text = inside_brackets.or_else(|| strip_quotes(text)).unwrap_or(text);
    let may_quote_each_ball = inside_brackets.is_some() || text.contains([',', ';', '\t']);
    let is_punctuation = |character: char| {
        character.is_whitespace()
            || ",;".contains(character)
            || (may_quote_each_ball && "\"'".contains(character))
    };

    let mut balls = Vec::with_capacity(text.len().min(MAX_BALLS));
    let mut add_symbol = |symbol: &str| {
        let colour = match colours.iter().position(|ball| ball.as_str().eq_ignore_ascii_case(symbol)) {
            Some(colour) => colour,
            None if symbol.chars().all(is_punctuation) => return Ok(()),
            None => find_or_add_colour(colours, read_ball(source, symbol, list_name)?),
        };
        if colour == MAX_COLOURS {
            let message = format!("the puzzle is past the limit of {MAX_COLOURS} colours");
            return Err(source.error(symbol, message).into_final());
        }
        if balls.len() == MAX_BALLS {
            let message = format!("the {list_name} is past the limit of {MAX_BALLS} balls");
            return Err(source.error(symbol, message).into_final());
        }
        balls.push(colour as ColourIndex);
        Ok(())
    };
    if text.is_ascii() {
        for index in 0..text.len() {
            add_symbol(&text[index..=index])?;
        }
    } else {
        for symbol in symbols(text) {
            add_symbol(symbol)?;
        }
    }
    Ok(balls)
}

fn read_ball(source: &Source, symbol: &str, list_name: &str) -> Result<Ball, ReadError> {
    Ball::new(symbol).ok_or_else(|| {
        let found = quote(symbol);
        source.error(
            symbol,
            format!("found {found} in the {list_name}, expected a letter, a digit or an emoji"),
        )
    })
}

fn find_or_add_colour(colours: &mut Vec<Ball>, ball: Ball) -> usize {
    colours.iter().position(|known| *known == ball).unwrap_or_else(|| {
        colours.push(ball);
        colours.len() - 1
    })
}
