//! A level: its name, its board, its rules and its goals.

use crate::model::board::Board;
use crate::model::cell::Content;
use crate::model::colour::Colour;
use crate::model::rules::{Refill, Rules, Swaps};

/// A valid level. Read one from TOML or JSON with [`str::parse`], or make one with [`Level::builder`]. It displays as
/// a level file in TOML, and serialises as a level file in JSON. `docs/reference/level-file.md` describes the format.
///
/// ```
/// use matchfall_levels::{Goal, Level};
///
/// let level: Level = r#"{"board": ["????", "????"], "moves": 5, "goals": {"score": 900}}"#.parse()?;
/// assert!(level.goals().eq([(Goal::Score, 900)]));
/// assert_eq!(level.to_string().parse::<Level>()?, level);
/// # Ok::<(), matchfall_levels::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) board: Board,
    pub(crate) rules: Rules,
}

impl Level {
    /// The level's name, which is empty if the level has none. The name comes from the user and may contain any
    /// character.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells as they are drawn in the level, before the deal.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The move limit, if there is one.
    pub fn moves(&self) -> Option<u32> {
        self.rules.moves
    }

    /// Each colour that new tiles can have, with its weight. A colour with twice the weight is dealt twice as often.
    pub fn weights(&self) -> impl Iterator<Item = (Colour, u32)> {
        Colour::all().zip(self.rules.weights.map(u32::from)).take(self.rules.colours.into())
    }

    /// Where new tiles come from.
    pub fn refill(&self) -> Refill {
        self.rules.refill
    }

    /// Whether matches make specials. Specials that are drawn on the board work in either case.
    pub fn makes_specials(&self) -> bool {
        self.rules.specials
    }

    /// Which swaps are legal moves.
    pub fn swaps(&self) -> Swaps {
        self.rules.swaps
    }

    /// Whether the seed can affect a game, which it does through refill, dealt tiles and chocolate.
    pub fn is_random(&self) -> bool {
        let is_random_content = |content| matches!(content, Content::Undealt | Content::Chocolate);
        self.rules.refills() || self.board.cells().any(|(_, cell)| is_random_content(cell.content))
    }

    /// The same level with another name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same level with another move limit. Games of both levels are identical until the lower limit is reached.
    #[must_use]
    pub fn with_moves(mut self, moves: Option<u32>) -> Self {
        self.rules.moves = moves;
        self
    }

    /// The same level with another rule for swaps.
    #[must_use]
    pub fn with_swaps(mut self, swaps: Swaps) -> Self {
        self.rules.swaps = swaps;
        self
    }
}
