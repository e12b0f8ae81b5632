//! Whether a game is still being played, how it ended, or why it could not start.

use std::fmt;

use serde::Serialize;

use crate::engine::limits::MAX_ROUNDS;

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
    /// A trigger of the rules lost the game, as a countdown does when it runs out.
    Trigger,
}

impl fmt::Display for Loss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::OutOfMoves => "the moves ran out",
            Self::Stuck => "no move is legal",
            Self::Endless => "the board never settled",
            Self::Trigger => "something on the board ended the game",
        })
    }
}

/// Why a level cannot start a game with some seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Every deal that was tried had a run.
    #[error(
        "the level cannot be dealt without a run: it needs more colours, or fewer drawn tiles beside the dealt ones"
    )]
    AlwaysRuns,
    /// No deal that was tried had a legal move.
    #[error("the level cannot be dealt with a legal move: it needs more free tiles side by side")]
    NoMove,
    /// The board never stopped making runs.
    #[error(
        "the level does not settle: it still has runs after {MAX_ROUNDS} rounds, so it needs more colours"
    )]
    Endless,
}
