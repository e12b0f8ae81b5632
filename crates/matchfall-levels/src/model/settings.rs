//! The settings of a level: its colours, its limit, its kind of move and its goals.

use serde::Serialize;

use crate::model::colour::Colour;
use crate::model::goal::Goal;

/// The kind of move that a level has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Swaps {
    /// A swap is legal if it makes a run, swaps two specials, or swaps a colour bomb with a tile.
    #[default]
    Matching,
    /// A tile may swap with its left or right neighbour, or move into an empty cell there, as in the Mayan Puzzle.
    /// The swap does not need to make a run.
    Sideways,
    /// A piece moves into an empty cell on its left or right, as in Vexed. Only a level with rules can have this.
    Slide,
    /// Nothing is swapped. A tap clears a group of tiles of one colour, or sets off a special. Only a level with rules
    /// can have this.
    Tap,
}

impl Swaps {
    /// The words for each kind of move in a file. The first two are those of version 1.
    pub(crate) const WORDS: [(&str, Self); 5] = [
        ("matching", Self::Matching),
        ("sideways", Self::Sideways),
        ("slide", Self::Slide),
        ("tap", Self::Tap),
        ("swap", Self::Matching),
    ];
}

/// Where new tiles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Refill {
    /// Random tiles, chosen by the seed, enter at the top of each column.
    #[default]
    Random,
    /// No new tiles enter.
    None,
}

impl Refill {
    pub(crate) const WORDS: [(&str, Self); 2] = [("random", Self::Random), ("none", Self::None)];
}

/// The settings that each level has for itself, whatever its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The number of colours that new tiles can have, counted from `A`.
    pub colours: u8,
    /// How often each colour is dealt, relative to the others. Only the first `colours` weights can be above 0.
    pub weights: [u16; Colour::MAX_COUNT],
    /// The move limit, if there is one.
    pub moves: Option<u32>,
    pub refill: Refill,
    /// Whether matches make specials.
    pub specials: bool,
    pub swaps: Swaps,
    /// The goals in their fixed order, each with an amount above 0. It is 1 for a goal that is only on or off.
    pub goals: Vec<(Goal, u64)>,
}

impl Settings {
    pub const DEFAULT_COLOURS: u8 = 5;

    /// The default settings, with equal weights and no goal.
    pub fn new(colours: u8) -> Self {
        Self {
            colours,
            weights: std::array::from_fn(|colour| u16::from(colour < colours.into())),
            moves: None,
            refill: Refill::default(),
            specials: true,
            swaps: Swaps::default(),
            goals: Vec::new(),
        }
    }

    pub fn refills(&self) -> bool {
        self.refill == Refill::Random
    }

    /// Whether a version 1 level can have these settings.
    pub fn are_standard(&self) -> bool {
        let is_standard = |&(goal, _): &(Goal, u64)| match goal {
            Goal::Collect(colour) => colour.is_standard(),
            _ => goal.thing().is_none(),
        };
        usize::from(self.colours) <= Colour::COUNT
            && matches!(self.swaps, Swaps::Matching | Swaps::Sideways)
            && self.goals.iter().all(is_standard)
    }
}
