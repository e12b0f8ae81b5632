//! Spawn tables, which say what enters the board.

use crate::rules::thing::Item;

/// The entries of a table, sorted by their keys.
pub type SpawnTable = Vec<SpawnEntry>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpawnEntry {
    pub item: Item,
    /// How often it is drawn, relative to the other entries.
    pub weight: u32,
    /// One enters whenever the board has fewer than this.
    pub min: u32,
    /// None enters while the board has this many.
    pub max: Option<u32>,
    /// The most that enter in a game.
    pub total: Option<u32>,
    /// One enters when this many moves have passed since the last did so for that reason.
    pub every: Option<u32>,
    /// The number of the first piece of each spawner that is this item, and the distance to each next one.
    pub cycle: Option<[u32; 2]>,
    /// Whether it enters only while a goal needs more than the board has.
    pub is_for_goal: bool,
}

impl SpawnEntry {
    /// An entry that has only a weight.
    pub fn new(item: Item, weight: u32) -> Self {
        Self { item, weight, min: 0, max: None, total: None, every: None, cycle: None, is_for_goal: false }
    }

    /// Whether the state of the game can stop it from entering.
    pub fn is_limited(&self) -> bool {
        self.max.is_some() || self.total.is_some() || self.is_for_goal
    }
}
