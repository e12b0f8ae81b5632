//! Whether a game is still being played, and how it ended.

use std::fmt;

use serde::Serialize;

/// Whether a game is in progress, won or lost. In JSON it is the variant's name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "GameStatus"))]
pub enum Status {
    /// The game is in progress, and there is a legal move.
    Playing,
    /// Every goal is met.
    Won,
    /// The game is lost. [`Game::loss`](crate::Game::loss) says why.
    Lost,
}

/// Why a game was lost. It displays as a clause, such as `the moves ran out`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Loss {
    /// The move limit was reached.
    OutOfMoves,
    /// No move is legal. Either the level has no refill, so it does not shuffle, or no shuffle gave a legal move.
    Stuck,
    /// The cascade after a move never ended.
    Endless,
}

impl fmt::Display for Loss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::OutOfMoves => "the moves ran out",
            Self::Stuck => "no move is legal",
            Self::Endless => "the board never settled",
        })
    }
}
