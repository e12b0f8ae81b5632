//! All the tables of a rule set, after its files are merged and checked.

use std::collections::BTreeMap;

use crate::model::name::Name;
use crate::model::place::Direction;
use crate::model::settings::{Refill, Swaps};
use crate::rules::blast::Combination;
use crate::rules::spawn::SpawnTable;
use crate::rules::thing::{Slot, Thing, ThingId, ThingSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tables {
    /// The defaults for the settings of a level.
    pub swaps: Swaps,
    pub colours: u8,
    pub refill: Refill,
    /// Whether a board with no legal move is shuffled. By default, it is if the level has refill.
    pub shuffles: Option<bool>,
    /// Whether what happens before the first move counts as it does in a move.
    pub opening_counts: bool,
    pub matching: MatchRule,
    pub gravity: Gravity,
    pub scoring: Scoring,
    /// Sorted by name.
    pub things: Vec<Thing>,
    pub shapes: Vec<ShapeRule>,
    pub combinations: Vec<Combination>,
    /// The table of the spawners that have none of their own.
    pub spawn: SpawnTable,
    /// The other spawn tables, by their signs in the layer `spawners`.
    pub spawners: BTreeMap<u8, SpawnTable>,
}

/// Which tiles of one colour match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchRule {
    /// The fewest tiles in a line, or 0 if lines do not match.
    pub line: u8,
    /// Whether 2 by 2 tiles match.
    pub square: bool,
    /// The fewest connected tiles in any shape, or 0 if groups do not match.
    pub group: u8,
}

impl MatchRule {
    pub const CLASSIC: Self = Self { line: 3, square: false, group: 0 };
    pub const NOTHING: Self = Self { line: 0, square: false, group: 0 };

    /// The matches that are cleared without a tap.
    pub fn automatic(self, swaps: Swaps) -> Self {
        if swaps == Swaps::Tap { Self::NOTHING } else { self }
    }

    /// The fewest tiles that a tap clears.
    pub fn tapped_group(self) -> u8 {
        if self.group == 0 { 2 } else { self.group }
    }

    /// The fewest tiles in any match.
    pub fn fewest_tiles(self, swaps: Swaps) -> usize {
        let sizes = [self.line, if self.square { 4 } else { 0 }, self.group];
        let automatic = sizes.into_iter().filter(|&size| size > 0).min().unwrap_or(u8::MAX);
        if swaps == Swaps::Tap { self.tapped_group() } else { automatic }.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gravity {
    /// The direction of the cells that the layer `flow` leaves blank, or `None` if their pieces do not fall.
    pub direction: Option<Direction>,
    pub diagonal: Diagonal,
    /// Whether a piece slides in from the right before one does from the left.
    pub prefers_right: bool,
    /// Whether pieces stop above a hole. Otherwise they fall through it.
    pub holes_block: bool,
    /// Whether pieces enter at the edge even in a level that draws its spawners.
    pub always_from_edge: bool,
    /// The side towards which columns move to close an empty column.
    pub closes: Option<Direction>,
}

/// How pieces slide into cells that cannot be filled from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonal {
    Never,
    /// One piece slides, and then everything falls again.
    Single,
    /// All the pieces that can slide from one side do so at once.
    Together,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoring {
    pub tile: u64,
    /// Whether the points for a tile are multiplied by the number of the round.
    pub rises: bool,
    pub group: Option<GroupScore>,
    pub empty_board: u64,
    /// The points at a win for each move that is left.
    pub move_left: u64,
}

/// A match of `n` tiles scores `times` × (`n` - `minus`) to the `power`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupScore {
    pub times: u64,
    pub minus: u64,
    pub power: u32,
}

impl GroupScore {
    pub fn of(self, tiles: usize) -> u64 {
        self.times * (tiles as u64).saturating_sub(self.minus).pow(self.power)
    }
}

/// The piece that a match of some shape makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapeRule {
    pub shape: Shape,
    /// The fewest tiles in the line, or for the other shapes in the whole match.
    pub size: u8,
    /// The pieces, of which one is chosen at random.
    pub makes: Vec<ThingId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A row or a column.
    Line,
    Row,
    Column,
    /// A row and a column of at least three tiles each, which share a tile.
    Cross,
    Square,
    /// Any shape.
    Group,
}

impl Tables {
    /// The things that have a name or family.
    pub fn called(&self, name: Name) -> ThingSet {
        self.select(|thing| thing.is_called(name))
    }

    pub fn select(&self, test: impl Fn(&Thing) -> bool) -> ThingSet {
        (0..self.things.len()).filter(|&id| test(&self.things[id])).collect()
    }

    /// The thing that has a sign in a layer, and its hit points.
    pub fn find(&self, layer: Name, sign: u8) -> Option<(ThingId, u8)> {
        let things = self.things.iter().enumerate().filter(|(_, thing)| thing.layer == layer);
        things.into_iter().find_map(|(id, thing)| Some((id, thing.hits_of(sign)?)))
    }

    /// The layers of the floors and covers, sorted by name.
    pub fn layers(&self) -> Vec<Name> {
        let things = self.things.iter().filter(|thing| thing.slot != Slot::Piece);
        let mut layers = Vec::from_iter(things.map(|thing| thing.layer));
        layers.sort_unstable();
        layers.dedup();
        layers
    }
}
