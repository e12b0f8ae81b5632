//! A level: its drawing, its rules and its goals.

use crate::engine::{Opening, StartError};
use crate::rules::Rules;
use crate::{Board, Colour, Content, Game, Goal, Refill, Swaps};

/// A checked level. It is read from TOML or JSON with [`str::parse`], displays as TOML, and serialises as the
/// level file's JSON. `docs/level-file.md` has the format.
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
    /// Deals the level and lets it settle.
    ///
    /// # Errors
    /// If no deal has a legal move and no run, or if the board never settles. The attempts are bounded.
    pub fn start(&self, seed: u64) -> Result<Game, StartError> {
        self.opening().start(seed)
    }

    pub(crate) fn opening(&self) -> Opening {
        Opening::new(Game::unopened(&self.board, self.rules, 0))
    }

    /// It is empty if the file gives none. It is the user's text, and may hold anything.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells as they are drawn.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The limit on moves, if there is one.
    pub fn moves(&self) -> Option<u32> {
        self.rules.moves
    }

    /// Each colour that is dealt from, with its weight.
    pub fn weights(&self) -> impl Iterator<Item = (Colour, u32)> {
        Colour::all().zip(self.rules.weights.map(u32::from)).take(self.rules.colours.into())
    }

    /// Where new tiles come from.
    pub fn refill(&self) -> Refill {
        self.rules.refill
    }

    /// Whether matches make specials. Those that are drawn work either way.
    pub fn makes_specials(&self) -> bool {
        self.rules.specials
    }

    /// Which swaps are moves.
    pub fn swaps(&self) -> Swaps {
        self.rules.swaps
    }

    /// Each goal, with how much it asks for of the board as drawn.
    pub fn goals(&self) -> impl Iterator<Item = (Goal, u64)> + use<> {
        Game::unopened(&self.board, self.rules, 0).goals().collect::<Vec<_>>().into_iter()
    }

    /// Whether the seed can make a difference: through refill, dealt tiles or chocolate.
    pub fn is_random(&self) -> bool {
        let is_chance = |content| matches!(content, Content::Undealt | Content::Chocolate);
        self.rules.refills() || self.board.cells().any(|(_, cell)| is_chance(cell.content))
    }

    /// The same level under another name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same level with another limit on moves. A game goes the same way up to the lower of the two.
    #[must_use]
    pub fn with_moves(mut self, moves: Option<u32>) -> Self {
        self.rules.moves = moves;
        self
    }

    /// The same level with other swaps.
    #[must_use]
    pub fn with_swaps(mut self, swaps: Swaps) -> Self {
        self.rules.swaps = swaps;
        self
    }
}
