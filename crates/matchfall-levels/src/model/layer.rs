//! The layers that every board can have, apart from those that its rules define.

use crate::model::name::Name;

pub const BOARD: Name = Name::known("board");
pub const POWER: Name = Name::known("power");
pub const JELLY: Name = Name::known("jelly");
pub const LOCKS: Name = Name::known("locks");

/// The direction in which pieces fall from each cell.
pub const FLOW: Name = Name::known("flow");
/// The cells where new pieces enter.
pub const SPAWNERS: Name = Name::known("spawners");
/// The cells where pieces leave.
pub const EXITS: Name = Name::known("exits");
/// The undealt tiles that get the same colour as each other.
pub const ALIKE: Name = Name::known("alike");

/// The layers of version 1, in the order of `Layer`.
pub const STANDARD: [Name; 4] = [BOARD, POWER, JELLY, LOCKS];

/// The layers that describe the cells themselves, and never change during a game.
pub const FIXED: [Name; 4] = [FLOW, SPAWNERS, EXITS, ALIKE];

/// The sign of a cell that has nothing in a layer.
pub const BLANK: u8 = b'.';
pub const HOLE: u8 = b'_';
pub const UNDEALT: u8 = b'?';
/// The sign of an exit, and of a spawner that has no table of its own.
pub const MARK: u8 = b'x';
