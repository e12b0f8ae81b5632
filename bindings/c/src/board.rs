//! What a view draws: the cells, the things that their signs stand for, and the goals.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use matchfall_levels::{Goal, Name, Place, Slot, Thing};

use crate::game::MatchfallGame;
use crate::pointers::{Buffer, MATCHFALL_NAME_SIZE, name_array, read_text, required};
use crate::status::{Error, MatchfallStatus, guard};

/// Where in its cell a thing is.
#[repr(i32)]
pub enum MatchfallSlot {
    /// Under the cell's piece, as jelly is.
    Floor = 0,
    /// In the cell, as a special or frosting is.
    Piece = 1,
    /// Over the cell's piece, as a lock is.
    Cover = 2,
}

/// A kind of piece, floor or cover that the rules define.
#[repr(C)]
pub struct MatchfallThing {
    pub slot: MatchfallSlot,
    /// The rows that one such thing covers.
    pub rows: i32,
    /// The columns that one such thing covers.
    pub columns: i32,
    pub name: [c_char; MATCHFALL_NAME_SIZE],
    /// A name that it shares with other things, or an empty string.
    pub family: [c_char; MATCHFALL_NAME_SIZE],
    /// The layer that has its signs.
    pub layer: [c_char; MATCHFALL_NAME_SIZE],
    /// Its sign with one hit point, its sign with two, and so on.
    pub signs: [c_char; MATCHFALL_NAME_SIZE],
}

/// What a goal counts.
#[repr(i32)]
pub enum MatchfallGoalKind {
    /// Layers of jelly.
    Jelly = 0,
    /// Tiles of `colour`.
    Collect = 1,
    /// Points.
    Score = 2,
    Ingredients = 3,
    /// The tiles on the board.
    Clear = 4,
    /// Things to remove, which `thing` names.
    Remove = 5,
    /// Things to make, which `thing` names.
    Make = 6,
}

/// One goal of a game.
#[repr(C)]
pub struct MatchfallGoal {
    /// The amount that is left. The goal is met when this is 0.
    pub remaining: u64,
    pub kind: MatchfallGoalKind,
    /// A letter from `A`, or 0.
    pub colour: c_char,
    /// A name or a family of things, or an empty string.
    pub thing: [c_char; MATCHFALL_NAME_SIZE],
}

/// Gives the sign of each cell in one layer, row by row from the top, with no zero byte at the end. The signs are
/// those of a level file. The layer is `board`, `power`, `jelly`, `locks`, `flow`, `spawners`, `exits`, or that of a
/// thing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_game_cells(
    game: Option<&MatchfallGame>,
    layer: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    guard(|| {
        // SAFETY: the header asks for a buffer of this capacity, and for a string that ends with a zero byte.
        let (buffer, layer) = unsafe { (Buffer::new(buffer, capacity, count)?, read_text(layer, "layer")?) };
        let game = &required(game, "game")?.game;
        let rules = game.rules();
        let name = Name::new(layer).filter(|&name| rules.layers().any(|known| known == name));
        let name = name.ok_or_else(|| {
            let names = Vec::from_iter(rules.layers().map(|name| name.to_string())).join(", ");
            Error::input(format!("there is no layer {layer:.40?}: expected one of {names}"))
        })?;
        let board = game.board();
        let row = |row| (0..board.columns() as u8).map(move |column| Place::new(row, column));
        let signs = (0..board.rows() as u8).flat_map(row).map(|place| board.sign(name, place) as c_char);
        buffer.fill(board.rows() * board.columns(), signs)
    })
}

/// Gives the things of the game's rules, sorted by name. They say what each sign stands for, apart from the letters of
/// tiles, `.` for nothing, and `_` for a hole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_game_things(
    game: Option<&MatchfallGame>,
    buffer: *mut MatchfallThing,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    guard(|| {
        // SAFETY: the header asks for a buffer of this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, count) }?;
        let rules = required(game, "game")?.game.rules();
        buffer.fill(rules.things().len(), rules.things().iter().map(convert_thing))
    })
}

/// Gives the goals, in the same order at every move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_game_goals(
    game: Option<&MatchfallGame>,
    buffer: *mut MatchfallGoal,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    guard(|| {
        // SAFETY: the header asks for a buffer of this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, count) }?;
        let game = &required(game, "game")?.game;
        buffer.fill(game.goals().count(), game.goals().map(|(goal, remaining)| convert_goal(goal, remaining)))
    })
}

fn convert_thing(thing: &Thing) -> MatchfallThing {
    let [rows, columns] = thing.size().map(|side| side as i32);
    MatchfallThing {
        slot: match thing.slot() {
            Slot::Floor => MatchfallSlot::Floor,
            Slot::Piece => MatchfallSlot::Piece,
            Slot::Cover => MatchfallSlot::Cover,
            other => unimplemented!("the slot {other:?}"),
        },
        rows,
        columns,
        name: name_array(thing.name().as_str()),
        family: name_array(thing.family().as_ref().map_or("", Name::as_str)),
        layer: name_array(thing.layer().as_str()),
        signs: name_array(thing.signs()),
    }
}

fn convert_goal(goal: Goal, remaining: u64) -> MatchfallGoal {
    MatchfallGoal {
        remaining,
        kind: match goal {
            Goal::Jelly => MatchfallGoalKind::Jelly,
            Goal::Collect(_) => MatchfallGoalKind::Collect,
            Goal::Score => MatchfallGoalKind::Score,
            Goal::Ingredients => MatchfallGoalKind::Ingredients,
            Goal::Clear => MatchfallGoalKind::Clear,
            Goal::Remove(_) | Goal::RemoveAll(_) => MatchfallGoalKind::Remove,
            Goal::Make(_) => MatchfallGoalKind::Make,
            other => unimplemented!("the goal {other:?}"),
        },
        colour: if let Goal::Collect(colour) = goal { colour.letter() as c_char } else { 0 },
        thing: name_array(goal.thing().as_ref().map_or("", Name::as_str)),
    }
}
