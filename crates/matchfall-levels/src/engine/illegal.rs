//! Why a move is not legal.

use std::fmt;

use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::model::cell::Content;
use crate::model::place::{Move, Place};
use crate::model::rules::Swaps;

/// A move that a game does not allow. It displays as the move and the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{step} is not legal: {reason}")]
#[non_exhaustive]
pub struct IllegalMove {
    /// The move.
    pub step: Move,
    /// The first thing that is wrong with the move.
    pub reason: Reason,
}

/// What is wrong with a move. It displays as a clause, such as `it makes no run`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The game has been won or lost.
    Over(Status),
    /// A cell is outside the board.
    OffBoard(Place),
    /// A cell is empty, or holds something that cannot be swapped.
    Holds(Place, Content),
    /// A tile is locked.
    Locked(Place),
    /// The move is vertical, and the level allows only sideways swaps.
    NotSideways,
    /// A colour bomb is swapped with an ingredient.
    BombNeedsTile,
    /// The swap makes no run and sets off no specials.
    NoRun,
}

impl IllegalMove {
    /// Finds the reason why a move is not legal. The move must not be legal.
    #[cold]
    pub(crate) fn new(game: &Game, step: Move) -> Self {
        let board = game.board();
        let is_sideways = game.rules.swaps == Swaps::Sideways;
        let check_cell = |place| match board.get(place) {
            None => Some(Reason::OffBoard(place)),
            Some(cell) if cell.is_locked => Some(Reason::Locked(place)),
            Some(cell) if cell.is_tile() || cell.content == Content::Ingredient => None,
            Some(cell) if cell.content == Content::Empty && is_sideways => None,
            Some(cell) => Some(Reason::Holds(place, cell.content)),
        };
        let reason = match step.places().into_iter().find_map(check_cell) {
            _ if game.status != Status::Playing => Reason::Over(game.status),
            Some(reason) => reason,
            None if !is_sideways
                && step.places().iter().any(|&place| board.at(place).content == Content::Bomb) =>
            {
                Reason::BombNeedsTile
            }
            None if !is_sideways => Reason::NoRun,
            None if step.is_vertical => Reason::NotSideways,
            None => Reason::Holds(step.first, Content::Empty),
        };
        Self { step, reason }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over(Status::Won) => write!(formatter, "the game is already won"),
            Self::Over(_) => write!(formatter, "the game is already lost"),
            Self::OffBoard(place) => write!(formatter, "{place} is off the board"),
            Self::Holds(place, Content::Hole) => write!(formatter, "{place} is a hole"),
            Self::Holds(place, Content::Frosting(_)) => {
                write!(formatter, "{place} is frosting, which stands still")
            }
            Self::Holds(place, Content::Chocolate) => {
                write!(formatter, "{place} is chocolate, which stands still")
            }
            Self::Holds(place, _) => write!(formatter, "{place} is empty"),
            Self::Locked(place) => write!(formatter, "the tile at {place} is locked"),
            Self::NotSideways => write!(formatter, "this level's swaps are sideways only"),
            Self::BombNeedsTile => write!(formatter, "a colour bomb needs a tile to swap with"),
            Self::NoRun => write!(formatter, "it makes no run"),
        }
    }
}
