//! Balls, and the two things that happen to them.

use std::fmt;
use std::sync::Arc;

use crate::text::symbol;

/// The colour of a ball: one letter, digit or emoji. Letter case does not matter.
///
/// ```
/// use matchfall::chain::Ball;
///
/// assert_eq!(Ball::new("r").unwrap().as_str(), "R");
/// assert!(Ball::new("🔴").is_some());
/// assert!(Ball::new("RR").is_none());
/// ```
#[derive(Clone, Eq)]
pub struct Ball(Arc<str>);

impl Ball {
    /// The ball that `text` names, or `None` if it is not one letter, digit or emoji.
    pub fn new(text: &str) -> Option<Self> {
        let is_visible = text.len() <= symbol::MAX_NAME_BYTES && !text.contains(symbol::is_hidden);
        let starts_well = text.starts_with(char::is_alphanumeric) || text.contains(symbol::is_picture);
        if !(is_visible && starts_well && symbol::is_single(text)) {
            return None;
        }
        let upper = text.to_uppercase();
        Some(Self(if symbol::is_single(&upper) { upper.into() } else { text.into() }))
    }

    /// The ball as text, in upper case.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl PartialEq for Ball {
    fn eq(&self, other: &Self) -> bool {
        symbol::key(&self.0) == symbol::key(&other.0)
    }
}

impl std::hash::Hash for Ball {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        symbol::key(&self.0).hash(state);
    }
}

impl fmt::Display for Ball {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

impl fmt::Debug for Ball {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A ball from the hand, and where it goes.
///
/// ```
/// use matchfall::chain::{Ball, Move, Puzzle};
///
/// let mut puzzle = Puzzle::new("RR", "B")?;
/// puzzle.play(&Move { ball: Ball::new("B").unwrap(), at: 1 })?;
/// assert_eq!(puzzle.to_string(), r#"board = "RBR", hand = """#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The ball to insert.
    pub ball: Ball,
    /// The index that it takes on the board as that stands before the move: 0 is the left end.
    pub at: usize,
}

/// A run that left the board. [`Puzzle::play`](super::Puzzle::play) returns these.
///
/// ```
/// let puzzle = matchfall::chain::Puzzle::new("RGGGGB", "")?;
/// let pop = &puzzle.opening()[0];
/// assert_eq!((pop.ball.as_str(), pop.at, pop.length), ("G", 1, 4));
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pop {
    /// Its colour.
    pub ball: Ball,
    /// The index of its first ball, on the board as that stood when the run went.
    pub at: usize,
    /// The number of balls in it.
    pub length: usize,
}
