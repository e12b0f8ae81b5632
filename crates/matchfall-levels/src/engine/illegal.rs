//! Why a move is not legal.

use std::fmt;

use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::model::cell::Content;
use crate::model::layer::{BOARD, POWER};
use crate::model::place::{Move, MoveKind, Place};
use crate::model::settings::Swaps;
use crate::rules::thing::{Slot, Thing};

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
    /// A tile is locked, or a cell has another cover.
    Locked(Place),
    /// The move is vertical, and the level allows only sideways swaps.
    NotSideways,
    /// A colour bomb is swapped with an ingredient.
    BombNeedsTile,
    /// The swap makes no run and sets off no specials.
    NoRun,
    /// The move is a tap, and nothing in the level can be tapped there.
    NoTap,
    /// The move is a swap, and the level's moves are taps.
    OnlyTaps,
    /// Both cells hold a piece, and the level's pieces only slide into empty cells.
    NotEmpty,
    /// The tapped tile has too few neighbours of its colour.
    SmallGroup,
}

impl IllegalMove {
    /// Finds the reason why a move is not legal. The move must not be legal.
    #[cold]
    pub(crate) fn new(game: &Game, step: Move) -> Self {
        Self { step, reason: find_reason(game, step) }
    }
}

fn find_reason(game: &Game, step: Move) -> Reason {
    let (board, rules, swaps) = (game.board(), game.rules(), game.swaps());
    if game.status() != Status::Playing {
        return Reason::Over(game.status());
    }
    if step.is_tap() != (swaps == Swaps::Tap) {
        return if step.is_tap() { Reason::NoTap } else { Reason::OnlyTaps };
    }
    let takes_empty = matches!(swaps, Swaps::Sideways | Swaps::Slide);
    let piece_at = |place| {
        [POWER, BOARD].into_iter().find_map(|layer| rules.thing_with_sign(layer, board.sign(layer, place)))
    };
    for place in step.places() {
        let Some(cell) = board.get(place) else { return Reason::OffBoard(place) };
        let covers =
            |thing: &Thing| thing.slot == Slot::Cover && thing.signs.contains(board.sign(thing.layer, place));
        if rules.things().iter().any(covers) {
            return Reason::Locked(place);
        }
        let can_move = match piece_at(place) {
            Some(piece) if step.is_tap() => piece.is_tile_like(),
            Some(piece) => piece.swaps,
            None => cell.is_tile() || cell.content == Content::Empty && takes_empty,
        };
        if !can_move {
            return Reason::Holds(place, cell.content);
        }
    }
    let holds = |content| step.places().iter().any(|&place| board.at(place).content == content);
    match swaps {
        Swaps::Tap => Reason::SmallGroup,
        Swaps::Matching if holds(Content::Bomb) => Reason::BombNeedsTile,
        Swaps::Matching => Reason::NoRun,
        _ if step.kind == MoveKind::Downward => Reason::NotSideways,
        _ if holds(Content::Empty) => Reason::Holds(step.first, Content::Empty),
        _ => Reason::NotEmpty,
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
            Self::Holds(place, Content::Empty) => write!(formatter, "{place} is empty"),
            Self::Holds(place, content) => {
                write!(formatter, "{place} holds `{}`, which the player cannot move", content.sign())
            }
            Self::Locked(place) => write!(formatter, "the tile at {place} is locked"),
            Self::NotSideways => write!(formatter, "this level's swaps are sideways only"),
            Self::BombNeedsTile => write!(formatter, "a colour bomb needs a tile to swap with"),
            Self::NoRun => write!(formatter, "it makes no run"),
            Self::NoTap => write!(formatter, "it is a tap, and a swap is written ROW,COLUMN-ROW,COLUMN"),
            Self::OnlyTaps => write!(formatter, "this level's moves are taps, which are written ROW,COLUMN"),
            Self::NotEmpty => write!(formatter, "a piece can slide only into an empty cell"),
            Self::SmallGroup => write!(formatter, "too few tiles of its colour are connected to it"),
        }
    }
}
