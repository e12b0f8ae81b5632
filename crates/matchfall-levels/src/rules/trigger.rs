//! Triggers: what a thing does when something happens to it, or when a move ends.

use crate::model::place::Direction;
use crate::rules::blast::Blast;
use crate::rules::thing::{Item, ThingSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub when: When,
    pub action: Action,
    /// A trigger at the end of a move fires only if the number of the move is a multiple of this.
    pub every: u32,
    /// Whether a trigger at the end of a move is skipped if the move hit a thing of this kind.
    pub unless_hit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// The thing loses a hit point, even its last.
    Hit,
    /// The thing loses its last hit point, or leaves by an exit.
    Removed,
    /// A tile on the thing's cell is matched or cleared.
    Match,
    /// A move ends.
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Copies the thing to cells beside any of the things that fired.
    Spread(Targets),
    /// Copies a floor to all the cells that were cleared together with its own.
    Flood,
    Become(Item),
    /// Puts items on other cells, for each thing that fired.
    Spawn(Item, Targets),
    /// Changes places with the neighbouring tile or empty cell in a direction, or with a random one.
    Move(Option<Direction>),
    Blast(Blast),
    Lose,
}

/// The cells on which a trigger puts things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Targets {
    pub count: u8,
    /// Whether the cells may be anywhere. Otherwise they are beside the thing.
    pub is_anywhere: bool,
    /// The things whose cells are never chosen.
    pub avoids: ThingSet,
}

impl Action {
    /// What it puts on the board, apart from a copy of its own thing.
    pub fn item(&self) -> Option<Item> {
        match *self {
            Self::Become(item) | Self::Spawn(item, _) => Some(item),
            _ => None,
        }
    }
}
