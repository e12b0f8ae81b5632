//! A Zuma ball, the move that inserts a ball, and the pop that removes a run of balls.

use std::fmt;
use std::sync::Arc;

use crate::text::symbol;

/// The colour of a ball: one letter, digit or emoji, or a word or number from a list. Letter case does not matter.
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
        let is_allowed_symbol =
            text.starts_with(char::is_alphanumeric) || text.contains(symbol::is_emoji_or_shape);
        if !(is_visible && is_allowed_symbol && symbol::is_single_symbol(text)) {
            return None;
        }
        let upper = text.to_uppercase();
        Some(Self(if symbol::is_single_symbol(&upper) { upper.into() } else { text.into() }))
    }

    /// The ball that one item of a list names, such as `10` or `light blue`.
    pub(super) fn named(text: &str) -> Option<Self> {
        let is_allowed = |symbol: &str| Self::new(symbol).is_some() || [" ", "-", "_"].contains(&symbol);
        let is_name = || {
            text.len() <= symbol::MAX_NAME_BYTES
                && symbol::symbols(text).next().and_then(Self::new).is_some()
                && symbol::symbols(text).all(is_allowed)
        };
        Self::new(text).or_else(|| is_name().then(|| Self(text.to_uppercase().into())))
    }

    /// The ball as text, in upper case.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What to write between balls of these colours, so that each ball can be told from the next.
pub fn ball_separator(colours: &[Ball]) -> &'static str {
    if colours.iter().all(|ball| symbol::is_single_symbol(ball.as_str())) {
        ""
    } else if colours.iter().any(|ball| ball.as_str().contains(' ')) {
        ", "
    } else {
        " "
    }
}

impl PartialEq for Ball {
    fn eq(&self, other: &Self) -> bool {
        symbol::comparison_key(&self.0) == symbol::comparison_key(&other.0)
    }
}

impl std::hash::Hash for Ball {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        symbol::comparison_key(&self.0).hash(state);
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

/// A ball from the hand, and the place where it is inserted.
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
    /// The index at which the ball is inserted into the board. Index 0 is the left end.
    pub at: usize,
}

/// A run that was removed from the board. [`Puzzle::play`](super::Puzzle::play) returns these.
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
    /// The colour of the run.
    pub ball: Ball,
    /// The index of the run's first ball, on the board as it was just before the run popped.
    pub at: usize,
    /// The number of balls in the run.
    pub length: usize,
}
