//! The rules and goals of a level: everything in a level except its name and its cells.

use std::fmt;

use serde::Serialize;

use crate::model::colour::Colour;

/// Which swaps are legal moves.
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

/// One thing that a player must do to win a level. It displays as the name of what it counts, such as `points`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Clear every layer of jelly.
    Jelly,
    /// Clear a number of tiles of this colour.
    Collect(Colour),
    /// Reach a score.
    Score,
    /// Bring a number of ingredients down to the bottom of the board.
    Ingredients,
    /// Clear every tile.
    Clear,
}

impl Goal {
    /// The goal's key in the level file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Jelly => "jelly",
            Self::Collect(_) => "collect",
            Self::Score => "score",
            Self::Ingredients => "ingredients",
            Self::Clear => "clear",
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jelly => formatter.write_str("jelly"),
            Self::Collect(colour) => write!(formatter, "{colour} tiles"),
            Self::Score => formatter.write_str("points"),
            Self::Ingredients => formatter.write_str("ingredients"),
            Self::Clear => formatter.write_str("tiles"),
        }
    }
}

/// All the goals of a level. An amount of 0 means that the level does not have that goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals {
    pub jelly: bool,
    pub clear: bool,
    pub ingredients: u32,
    /// The number of tiles to clear, for each colour.
    pub collect: [u32; Colour::COUNT],
    pub score: u64,
}

impl Goals {
    /// The amount of a goal. For the goals that are only on or off, it is 1 or 0.
    pub fn amount(self, goal: Goal) -> u64 {
        match goal {
            Goal::Jelly => self.jelly.into(),
            Goal::Collect(colour) => self.collect[colour.index()].into(),
            Goal::Score => self.score,
            Goal::Ingredients => self.ingredients.into(),
            Goal::Clear => self.clear.into(),
        }
    }

    /// Sets the amount of a goal. The amount must be within the goal's limit.
    pub fn set_amount(&mut self, goal: Goal, amount: u64) {
        match goal {
            Goal::Jelly => self.jelly = amount > 0,
            Goal::Collect(colour) => self.collect[colour.index()] = amount as u32,
            Goal::Score => self.score = amount,
            Goal::Ingredients => self.ingredients = amount as u32,
            Goal::Clear => self.clear = amount > 0,
        }
    }
    /// The goals that the level has, in a fixed order.
    pub fn list(self) -> impl Iterator<Item = Goal> {
        let collect = Colour::all().filter(move |colour| self.collect[colour.index()] > 0).map(Goal::Collect);
        let others = [
            (self.score > 0, Goal::Score),
            (self.ingredients > 0, Goal::Ingredients),
            (self.clear, Goal::Clear),
        ];
        let others = others.into_iter().filter_map(|(is_set, goal)| is_set.then_some(goal));
        self.jelly.then_some(Goal::Jelly).into_iter().chain(collect).chain(others)
    }
}

/// The settings that decide how a level is played and won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The number of colours that new tiles can have, counted from `A`.
    pub colours: u8,
    /// How often each colour is dealt, relative to the others. Only the first `colours` weights can be above 0.
    pub weights: [u16; Colour::COUNT],
    /// The move limit, if there is one.
    pub moves: Option<u32>,
    pub refill: Refill,
    /// Whether matches make specials.
    pub specials: bool,
    pub swaps: Swaps,
    pub goals: Goals,
}

impl Rules {
    pub const DEFAULT_COLOURS: u8 = 5;

    /// The default rules, with equal weights and no goal.
    pub fn new(colours: u8) -> Self {
        let weights = std::array::from_fn(|colour| u16::from(colour < colours.into()));
        Self {
            colours,
            weights,
            moves: None,
            refill: Refill::default(),
            specials: true,
            swaps: Swaps::default(),
            goals: Goals::default(),
        }
    }

    /// The rules of a puzzle: there is no refill, matches make no specials, and the goal is to clear every tile.
    pub fn for_puzzle(colours: u8, swaps: Swaps) -> Self {
        let goals = Goals { clear: true, ..Goals::default() };
        Self { refill: Refill::None, specials: false, swaps, goals, ..Self::new(colours) }
    }

    pub fn refills(&self) -> bool {
        self.refill == Refill::Random
    }
}
