//! The things that can be on a board: pieces, floors and covers.

use serde::Serialize;

use crate::model::colour::Colour;
use crate::model::layer::{BOARD, JELLY, LOCKS};
use crate::model::name::Name;
use crate::rules::blast::Blast;
use crate::rules::trigger::Trigger;

/// The maximum number of things in a rule set, so that a set of them fits in one word.
pub const MAX_THINGS: usize = 64;

/// The index of a thing in its rule set.
pub type ThingId = usize;

/// A set of things of one rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThingSet(u64);

impl ThingSet {
    #[inline]
    pub fn contains(self, id: ThingId) -> bool {
        self.0 >> id & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, id: ThingId) {
        self.0 |= 1 << id;
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = ThingId> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let id = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(id as usize)
        })
    }
}

impl FromIterator<ThingId> for ThingSet {
    fn from_iter<I: IntoIterator<Item = ThingId>>(ids: I) -> Self {
        Self(ids.into_iter().fold(0, |set, id| set | 1 << id))
    }
}

/// Where in its cell a thing is. In JSON it is the variant's name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Slot {
    /// Under the cell's piece, as jelly is.
    Floor,
    /// In the cell, as a tile or frosting is.
    Piece,
    /// Over the cell's piece, which it holds and protects, as a lock does.
    Cover,
}

/// What takes a hit point from a thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    /// A match on its cell.
    pub by_match: bool,
    /// A match on a neighbouring cell.
    pub beside: bool,
    pub blast: bool,
    /// The tile or special on its cell is hit.
    pub clear: bool,
    /// It is removed as soon as none of its cells is under another thing.
    pub reveal: bool,
}

/// The points for what happens to a thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub made: u64,
    pub hit: u64,
    pub removed: u64,
}

/// A kind of piece, floor or cover that a [`RuleSet`](crate::RuleSet) defines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    pub(crate) name: Name,
    pub(crate) family: Option<Name>,
    pub(crate) slot: Slot,
    pub(crate) layer: Name,
    /// The sign for one hit point, for two, and so on.
    pub(crate) signs: String,
    /// The rows and columns that one of these covers.
    pub(crate) size: [u8; 2],
    pub(crate) fill: Option<[u8; 3]>,
    pub(crate) damage: Damage,
    /// The only colour whose matches damage it.
    pub(crate) only: Option<Colour>,
    /// The things that protect it while they are on the same cell.
    pub(crate) under: ThingSet,
    /// Whether the signs count moves. One hit then removes the thing.
    pub(crate) is_countdown: bool,
    /// For a piece, whether it has a colour and matches. For a cover, whether the tile under it does.
    pub(crate) matches: bool,
    pub(crate) falls: bool,
    pub(crate) swaps: bool,
    /// Whether falling pieces stop on it. This is false only for a piece that never moves.
    pub(crate) blocks: bool,
    pub(crate) exits: bool,
    pub(crate) blast: Option<Blast>,
    /// Whether a tap sets it off in a level whose moves are swaps.
    pub(crate) taps: bool,
    pub(crate) points: Points,
    pub(crate) triggers: Vec<Trigger>,
}

impl Thing {
    /// The thing's name.
    pub fn name(&self) -> Name {
        self.name
    }

    /// A name that it shares with other things, so that one goal or rule can mean all of them.
    pub fn family(&self) -> Option<Name> {
        self.family
    }

    /// Whether it is a piece, a floor or a cover.
    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// The layer in which it is drawn. A piece that has a colour is drawn in `power`, on a tile in `board`.
    pub fn layer(&self) -> Name {
        self.layer
    }

    /// Its signs: the one for one hit point, the one for two, and so on.
    pub fn signs(&self) -> &str {
        &self.signs
    }

    /// The number of rows and the number of columns that it covers.
    pub fn size(&self) -> [usize; 2] {
        self.size.map(usize::from)
    }

    /// The red, green and blue with which the rules ask to draw it.
    pub fn fill(&self) -> Option<[u8; 3]> {
        self.fill
    }

    /// Whether it is a special: a piece that has a blast.
    pub fn is_special(&self) -> bool {
        self.blast.is_some()
    }

    /// Whether anything can remove it from the board, apart from a trigger.
    pub fn is_removable(&self) -> bool {
        self.is_tile_like() || self.exits || self.damage != Damage::default()
    }

    /// Whether it is a piece that has a colour, and so is drawn on a tile.
    pub fn has_colour(&self) -> bool {
        self.slot == Slot::Piece && self.matches
    }

    /// Whether matches and blasts clear it as they clear a tile.
    pub(crate) fn is_tile_like(&self) -> bool {
        self.has_colour() || self.is_special()
    }

    pub(crate) fn is_large(&self) -> bool {
        self.size != [1, 1]
    }

    pub(crate) fn is_called(&self, name: Name) -> bool {
        self.name == name || self.family == Some(name)
    }

    pub(crate) fn max_hits(&self) -> u8 {
        self.signs.len() as u8
    }

    pub(crate) fn sign(&self, hits: u8) -> u8 {
        self.signs.as_bytes()[usize::from(hits) - 1]
    }

    /// The hit points that a sign stands for, if it is one of this thing's.
    pub(crate) fn hits_of(&self, sign: u8) -> Option<u8> {
        self.signs.bytes().position(|own| own == sign).map(|index| index as u8 + 1)
    }

    /// Whether it has the name and signs of a blocker or the jelly of version 1, whose events then describe it.
    pub(crate) fn has_standard_events(&self) -> bool {
        let is_standard = matches!(
            (self.slot, self.name.as_str(), self.layer, self.signs.as_str()),
            (Slot::Piece, "frosting", BOARD, "12345")
                | (Slot::Piece, "chocolate", BOARD, "%")
                | (Slot::Floor, "jelly", JELLY, "12")
                | (Slot::Cover, "lock", LOCKS, "x")
        );
        is_standard && !(self.is_countdown || self.damage.reveal || self.is_special())
    }
}

/// Something to put on the board: a plain tile, or a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// The thing, or `None` for a plain tile.
    pub thing: Option<ThingId>,
    /// The colour of a tile or of a piece that matches, if the rules state it.
    pub colour: Option<Colour>,
    pub hits: u8,
}
