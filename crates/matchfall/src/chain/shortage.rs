//! Simple reasons why a board cannot be cleared.

use std::fmt;

use super::ball::Ball;
use super::position::{ColourIndex, Position};
use super::solver;
use crate::text::strings::count;

/// The hand has too few balls, of one colour or in total. `Display` writes the reason as a sentence.
///
/// ```
/// let shortage = matchfall::chain::Puzzle::new("WRRBBW", "RB")?.shortage().unwrap();
/// assert_eq!(shortage.to_string(), "W needs 1 more ball, and the hand has none");
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortage {
    /// The colour that has too few balls, or `None` if the whole hand is too small.
    pub ball: Option<Ball>,
    /// Any solution needs at least this many such balls from the hand.
    pub needed: usize,
    /// The number of such balls in the hand.
    pub held: usize,
    /// Whether the shortage follows from the number of balls on the board alone, whatever their order.
    by_count: bool,
}

/// Finds the simplest shortage: first by counting balls, then from the layout for one colour, and then from the
/// layout for all colours together. `colours` gives the ball for each colour index.
pub(super) fn find(position: &Position, colours: &[Ball]) -> Option<Shortage> {
    for (colour, needed) in solver::min_balls_by_count(position).enumerate() {
        let held = position.hand[colour].into();
        if needed > held {
            return Some(Shortage { ball: Some(colours[colour].clone()), needed, held, by_count: true });
        }
    }
    for (colour, ball) in colours.iter().enumerate() {
        let held = position.hand[colour].into();
        if let Some(needed) = solver::min_balls_by_layout(position, Some(colour as ColourIndex))
            && needed > held
        {
            return Some(Shortage { ball: Some(ball.clone()), needed, held, by_count: false });
        }
    }
    let needed = solver::min_balls_by_layout(position, None)?;
    let held = position.hand_size();
    (needed > held).then_some(Shortage { ball: None, needed, held, by_count: false })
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
