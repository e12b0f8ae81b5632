//! Reads the balls of a board and of a hand, and numbers their colours.

use super::ball::Ball;
use super::limits::{MAX_BALLS, MAX_COLOURS};
use super::position::ColourIndex;
use super::splitting::{self, List, Split};
use crate::text::error::ReadError;
use crate::text::options::{Cells, Reading};
use crate::text::source::Source;
use crate::text::strings::quote;
use crate::text::symbol::symbols;

const LIST_NAMES: [&str; 2] = ["board", "hand"];

/// The text of a board or a hand.
#[derive(Clone, Copy)]
pub struct BallText<'a> {
    /// The input that `text` is a slice of. It gives the options, and the line and column of an error.
    pub source: &'a Source<'a>,
    pub text: &'a str,
}

/// An error in a board or a hand.
pub struct ListError {
    /// 0 for the board, and 1 for the hand.
    pub list: usize,
    /// The error, whose place is in that list's input.
    pub error: ReadError,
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
    pub fn read(board: BallText, hand: Option<BallText>) -> Result<Self, ListError> {
        let sources = [board.source, hand.unwrap_or(board).source];
        let mut lists: Vec<List> =
            [Some(board), hand].iter().flatten().map(|each| List::new(each.text)).collect();
        if let [board, hand] = &mut lists[..] {
            hand.join_name_from(board);
        }
        let refuse = |list: usize, place: &str, problem: &str, readings: [Cells; 2]| {
            let message = format!("found {} in the {}, {problem}", quote(place), LIST_NAMES[list]);
            let error = sources[list].error(place, message);
            Err(ListError {
                list,
                error: readings.map(Reading::Cells).into_iter().fold(error, ReadError::suggest_reading),
            })
        };
        let has_names = match splitting::choose(&lists, board.source.options.cells) {
            Split::Symbols => false,
            Split::Items => true,
            Split::Ambiguous { list, item } => {
                let problem = "which could be one ball or a ball for each character";
                return refuse(list, item, problem, [Cells::Words, Cells::Chars]);
            }
            Split::Mixed { list, item } => {
                let problem =
                    "but other balls are whole words or numbers; write all the balls in the same way";
                return refuse(list, item, problem, [Cells::Words, Cells::Chars]);
            }
            Split::Counts { list } => {
                let problem = "which seems to count the balls; write every ball, as in `RRRB`";
                return refuse(list, lists[list].text, problem, [Cells::Chars, Cells::Words]);
            }
        };
        let mut colours = Vec::new();
        let mut read = |list: usize| {
            let reader = ListReader {
                source: sources[list],
                list_name: LIST_NAMES[list],
                colours: &mut colours,
                balls: Vec::with_capacity(lists[list].text.len().min(MAX_BALLS)),
            };
            reader.read(&lists[list], has_names).map_err(|error| ListError { list, error })
        };
        let board = read(0)?;
        let hand = hand.map(|_| read(1)).transpose()?;
        Ok(Self { colours, board, hand })
    }
}

/// Reads one list of balls, and appends its new colours to `colours`.
struct ListReader<'a> {
    source: &'a Source<'a>,
    list_name: &'static str,
    colours: &'a mut Vec<Ball>,
    balls: Vec<ColourIndex>,
}

impl ListReader<'_> {
    fn read(mut self, list: &List, has_names: bool) -> Result<Vec<ColourIndex>, ReadError> {
        let cells = self.source.options.cells;
        for &item in &list.items {
            if cells == Some(Cells::Numbers) && !splitting::is_number(item) {
                return Err(self.unexpected(item, "a whole number"));
            } else if has_names && splitting::is_number(item) {
                let zeros = item.len() - item.trim_start_matches('0').len();
                self.push(&item[zeros.min(item.len() - 1)..])?;
            } else if has_names && (cells.is_some() || !splitting::is_run(item)) {
                self.push(item)?;
            } else if item.is_ascii() {
                (0..item.len()).try_for_each(|index| self.push(&item[index..=index]))?;
            } else {
                symbols(item).try_for_each(|symbol| self.push(symbol))?;
            }
        }
        Ok(self.balls)
    }

    fn push(&mut self, name: &str) -> Result<(), ReadError> {
        let colour = match self.colours.iter().position(|ball| ball.as_str().eq_ignore_ascii_case(name)) {
            Some(colour) => colour,
            None if name == " " => return Ok(()),
            None => self.find_or_add_colour(name)?,
        };
        if colour == MAX_COLOURS {
            let message = format!("the puzzle is past the limit of {MAX_COLOURS} colours");
            return Err(self.source.error(name, message).into_final());
        }
        if self.balls.len() == MAX_BALLS {
            let message = format!("the {} is past the limit of {MAX_BALLS} balls", self.list_name);
            return Err(self.source.error(name, message).into_final());
        }
        self.balls.push(colour as ColourIndex);
        Ok(())
    }

    fn find_or_add_colour(&mut self, name: &str) -> Result<usize, ReadError> {
        let ball = Ball::named(name).ok_or_else(|| self.unexpected(name, "a letter, a digit or an emoji"))?;
        Ok(self.colours.iter().position(|known| *known == ball).unwrap_or_else(|| {
            self.colours.push(ball);
            self.colours.len() - 1
        }))
    }

    fn unexpected(&self, found: &str, expected: &str) -> ReadError {
        self.source
            .error(found, format!("found {} in the {}, expected {expected}", quote(found), self.list_name))
    }
}
