//! Plain reasons why a board cannot be cleared.

use std::fmt;

use super::{Ball, Puzzle, solver};
use crate::text::count;

/// The hand has too few balls, of one colour or in all. It displays as a sentence.
///
/// ```
/// let shortage = matchfall::chain::Puzzle::new("WRRBBW", "RB")?.shortage().unwrap();
/// assert_eq!(shortage.to_string(), "W needs 1 more ball, and the hand has none");
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortage {
    /// The colour that is short, or `None` if the hand as a whole is.
    pub ball: Option<Ball>,
    /// Any solution takes at least this many such balls from the hand.
    pub needed: usize,
    /// The hand has this many.
    pub held: usize,
    /// Whether counting the board's balls shows it, wherever they lie.
    by_count: bool,
}

pub(super) fn find(puzzle: &Puzzle) -> Option<Shortage> {
    let position = &puzzle.position;
    let counted =
        (0..).zip(solver::needs_by_count(position)).map(|(colour, needed)| (Some(colour), needed, true));
    let colours = (0..position.hand.len() as u8).map(Some).chain([None]);
    let placed =
        colours.filter_map(|colour| Some((colour, solver::need_by_layout(position, colour)?, false)));
    counted.chain(placed).find_map(|(colour, needed, by_count)| {
        let held = colour.map_or(position.hand_size(), |colour| position.hand[usize::from(colour)].into());
        (needed > held).then(|| Shortage {
            ball: colour.map(|colour| puzzle.ball(colour)),
            needed,
            held,
            by_count,
        })
    })
}

impl fmt::Display for Shortage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needed = count(self.needed, "more ball");
        let held = if self.held == 0 { "none".to_owned() } else { self.held.to_string() };
        match &self.ball {
            Some(ball) if self.by_count => write!(formatter, "{ball} needs {needed}"),
            Some(ball) => write!(formatter, "{ball} needs at least {needed} however the board is cleared"),
            None => write!(formatter, "The board needs at least {needed}"),
        }?;
        write!(formatter, ", and the hand has {held}")
    }
}
