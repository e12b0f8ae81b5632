//! Legal moves, and playing them.

use std::mem::MaybeUninit;

use matchfall_levels::{MAX_SIDE, Move, Place};

use crate::game::MatchfallGame;
use crate::pointers::{Buffer, required};
use crate::status::{Error, MatchfallStatus, guard};

/// The most rows, and the most columns, that a board has.
pub const MATCHFALL_MAX_SIDE: usize = 16;

/// The most legal moves that a game has: every swap and every tap of the largest board.
pub const MATCHFALL_MAX_MOVES: usize = 736;

const _: () = assert!(MATCHFALL_MAX_SIDE == MAX_SIDE && MATCHFALL_MAX_MOVES == MAX_SIDE * (3 * MAX_SIDE - 2));

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C)]
pub struct MatchfallPlace {
    pub row: i32,
    pub column: i32,
}

/// A swap of two neighbouring cells, in either order. For a tap, both are the tapped cell.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct MatchfallMove {
    pub from: MatchfallPlace,
    pub to: MatchfallPlace,
}

impl From<Place> for MatchfallPlace {
    fn from(place: Place) -> Self {
        Self { row: place.row.into(), column: place.column.into() }
    }
}

impl From<Move> for MatchfallMove {
    fn from(step: Move) -> Self {
        let [from, to] = step.places().map(Into::into);
        Self { from, to }
    }
}

impl TryFrom<MatchfallMove> for Move {
    type Error = Error;

    #[inline]
    fn try_from(MatchfallMove { from, to }: MatchfallMove) -> Result<Self, Error> {
        let error = |reason| {
            let second = if from == to { String::new() } else { format!("-{},{}", to.row, to.column) };
            Error::NotAMove(format!("{},{}{second}", from.row, from.column), reason)
        };
        let index = |index: i32| u8::try_from(index).ok().filter(|&index| usize::from(index) < MAX_SIDE);
        let place = |place: MatchfallPlace| Some(Place::new(index(place.row)?, index(place.column)?));
        let (one, other) = place(from).zip(place(to)).ok_or_else(|| error("it is off the board"))?;
        if one == other {
            return Ok(Self::tap(one));
        }
        Self::new(one, other).ok_or_else(|| error("its cells are not neighbours"))
    }
}

/// Gives the legal moves, sorted by row and then by column. There are none once the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_game_legal_moves(
    game: Option<&MatchfallGame>,
    buffer: *mut MatchfallMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    guard(|| {
        // SAFETY: the header asks for a buffer of this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, count) }?;
        let legal = required(game, "game")?.game.legal();
        buffer.fill(legal.len(), legal.sorted().map(Into::into))
    })
}

/// Makes a move, and plays its whole cascade. A legal move allocates nothing, and leaves no events.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_game_play(
    game: Option<&mut MatchfallGame>,
    step: MatchfallMove,
) -> MatchfallStatus {
    guard(|| {
        let MatchfallGame { game, events, .. } = required(game, "game")?;
        game.play(step.try_into()?)?;
        events.replace(&[]);
        Ok(())
    })
}

/// Makes a move, and keeps its events in the game until the next move. `matchfall_game_events` gives them.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_game_play_with_events(
    game: Option<&mut MatchfallGame>,
    step: MatchfallMove,
) -> MatchfallStatus {
    guard(|| {
        let MatchfallGame { game, events, .. } = required(game, "game")?;
        events.replace(&game.play_with_events(step.try_into()?)?);
        Ok(())
    })
}
