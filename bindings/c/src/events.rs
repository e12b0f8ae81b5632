//! The events of a move, as two flat lists: the events, and all their cells.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use matchfall_levels::{Cause, Event, Place};

use crate::game::MatchfallGame;
use crate::moves::MatchfallPlace;
use crate::pointers::{Buffer, MATCHFALL_NAME_SIZE, name_array, required};
use crate::status::{MatchfallStatus, guard};

/// What an event does. Skip a kind that you do not know.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum MatchfallEventKind {
    /// Two pieces exchange their cells. It has a path for each.
    Swap = 0,
    /// The player taps the cell `at`. The board does not change.
    Tap = 1,
    /// The round of clearing with the number `value` begins. The first is 1.
    Round = 2,
    /// The tiles in the cells match, and `content` is their colour. The board does not change.
    Match = 3,
    /// The special with the sign `power` goes off at `at`, and reaches the cells. The board does not change.
    Blast = 4,
    /// The tiles in the cells are removed.
    Clear = 5,
    /// A special appears at `at`, with the signs `content` and `power`.
    Special = 6,
    /// The cells lose a layer of jelly.
    Jelly = 7,
    /// The cells lose a layer of frosting, or their chocolate.
    Crack = 8,
    /// The cells lose their locks.
    Unlock = 9,
    /// Pieces fall along the paths, all at the same time.
    Fall = 10,
    /// New pieces land on the cells. Each cell has the piece's `sign`.
    Enter = 11,
    /// The pieces in the cells leave the board at an exit.
    Collect = 12,
    /// The score rises by `value`.
    Score = 13,
    /// Chocolate replaces the tile at `at`.
    Spread = 14,
    /// The pieces are shuffled along the paths, all at the same time.
    Shuffle = 15,
    /// Each cell gets its `sign` in `layer`, because of `cause` and `thing`.
    Change = 16,
}

/// Why signs change.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum MatchfallCause {
    /// The event is not a change.
    None = 0,
    /// The thing loses a hit point, or is removed.
    Damage = 1,
    /// The thing's countdown falls by one.
    Countdown = 2,
    /// The thing spreads to other cells.
    Spread = 3,
    /// The thing turns into another.
    Become = 4,
    /// The thing puts other things on the board.
    Spawn = 5,
}

/// One thing that happens in a move. Its kind says which fields it uses, and the others are 0.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct MatchfallEvent {
    pub kind: MatchfallEventKind,
    pub cause: MatchfallCause,
    /// The index of its first cell in the list that `matchfall_game_event_cells` gives.
    pub first_cell: u32,
    pub cell_count: u32,
    pub value: u64,
    pub at: MatchfallPlace,
    /// A sign in the layer `board`.
    pub content: c_char,
    /// A sign in the layer `power`.
    pub power: c_char,
    pub thing: [c_char; MATCHFALL_NAME_SIZE],
    pub layer: [c_char; MATCHFALL_NAME_SIZE],
}

/// A cell of an event, or the path of a piece that moves.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct MatchfallEventCell {
    pub from: MatchfallPlace,
    /// It equals `from` unless a piece moves.
    pub to: MatchfallPlace,
    /// The cell's new sign, or 0 if the event's kind gives none.
    pub sign: c_char,
}

#[derive(Default)]
pub struct EventLog {
    events: Vec<MatchfallEvent>,
    cells: Vec<MatchfallEventCell>,
}

impl EventLog {
    #[inline]
    pub fn replace(&mut self, events: &[Event]) {
        self.events.clear();
        self.cells.clear();
        events.iter().for_each(|event| self.add(event));
    }

    fn add(&mut self, event: &Event) {
        use MatchfallEventKind as Kind;
        match *event {
            Event::Swap { cells: [one, other], .. } => {
                self.add_paths(Kind::Swap, &[[one, other], [other, one]])
            }
            Event::Fall { ref paths, .. } => self.add_paths(Kind::Fall, paths),
            Event::Shuffle { ref paths, .. } => self.add_paths(Kind::Shuffle, paths),
            Event::Clear { ref cells, .. } => _ = self.add_cells(Kind::Clear, cells),
            Event::Jelly { ref cells, .. } => _ = self.add_cells(Kind::Jelly, cells),
            Event::Crack { ref cells, .. } => _ = self.add_cells(Kind::Crack, cells),
            Event::Unlock { ref cells, .. } => _ = self.add_cells(Kind::Unlock, cells),
            Event::Collect { ref cells, .. } => _ = self.add_cells(Kind::Collect, cells),
            Event::Tap { at, .. } => self.add_cells(Kind::Tap, &[at]).at = at.into(),
            Event::Spread { at, .. } => self.add_cells(Kind::Spread, &[at]).at = at.into(),
            Event::Round { number, .. } => self.add_cells(Kind::Round, &[]).value = number.into(),
            Event::Score { points, .. } => self.add_cells(Kind::Score, &[]).value = points,
            Event::Match { colour, ref cells, .. } => {
                self.add_cells(Kind::Match, cells).content = colour.letter() as c_char;
            }
            Event::Blast { at, sign, ref cells, .. } => {
                let event = self.add_cells(Kind::Blast, cells);
                (event.at, event.power) = (at.into(), sign as c_char);
            }
            Event::Special { at, content, sign, .. } => {
                let event = self.add_cells(Kind::Special, &[at]);
                (event.at, event.content, event.power) =
                    (at.into(), content.sign() as c_char, sign as c_char);
            }
            Event::Enter { ref pieces, .. } => {
                self.push(Kind::Enter, pieces.iter().map(|&(at, content)| ([at, at], content.sign())));
            }
            Event::Change { cause, thing, layer, ref cells, ref signs, .. } => {
                let event = self.push(Kind::Change, cells.iter().map(|&at| [at, at]).zip(signs.chars()));
                (event.thing, event.layer) = (name_array(thing.as_str()), name_array(layer.as_str()));
                event.cause = match cause {
                    Cause::Damage => MatchfallCause::Damage,
                    Cause::Countdown => MatchfallCause::Countdown,
                    Cause::Spread => MatchfallCause::Spread,
                    Cause::Become => MatchfallCause::Become,
                    Cause::Spawn => MatchfallCause::Spawn,
                    other => unimplemented!("the cause {other:?}"),
                };
            }
            ref other => unimplemented!("the event {other:?}"),
        }
    }

    fn add_paths(&mut self, kind: MatchfallEventKind, paths: &[[Place; 2]]) {
        self.push(kind, paths.iter().map(|&path| (path, '\0')));
    }

    fn add_cells(&mut self, kind: MatchfallEventKind, cells: &[Place]) -> &mut MatchfallEvent {
        self.push(kind, cells.iter().map(|&at| ([at, at], '\0')))
    }

    /// Adds an event with these paths and signs, and returns it so that its other fields can be set.
    fn push(
        &mut self,
        kind: MatchfallEventKind,
        cells: impl Iterator<Item = ([Place; 2], char)>,
    ) -> &mut MatchfallEvent {
        let (index, first_cell) = (self.events.len(), self.cells.len());
        self.cells.extend(cells.map(|([from, to], sign)| MatchfallEventCell {
            from: from.into(),
            to: to.into(),
            sign: sign as c_char,
        }));
        self.events.push(MatchfallEvent {
            kind,
            cause: MatchfallCause::None,
            first_cell: first_cell as u32,
            cell_count: (self.cells.len() - first_cell) as u32,
            value: 0,
            at: MatchfallPlace::default(),
            content: 0,
            power: 0,
            thing: [0; MATCHFALL_NAME_SIZE],
            layer: [0; MATCHFALL_NAME_SIZE],
        });
        &mut self.events[index]
    }
}

/// Gives the events of the last move, in order. Applied to the board before the move, they give the board after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_game_events(
    game: Option<&MatchfallGame>,
    buffer: *mut MatchfallEvent,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    guard(|| {
        // SAFETY: the header asks for a buffer of this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, count) }?;
        let events = &required(game, "game")?.events.events;
        buffer.fill(events.len(), events.iter().copied())
    })
}

/// Gives the cells of all the events of the last move. Each event says which part of this list is its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_game_event_cells(
    game: Option<&MatchfallGame>,
    buffer: *mut MatchfallEventCell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    guard(|| {
        // SAFETY: the header asks for a buffer of this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, count) }?;
        let cells = &required(game, "game")?.events.cells;
        buffer.fill(cells.len(), cells.iter().copied())
    })
}
