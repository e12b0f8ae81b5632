//! All that a level says besides its name and its cells.

use std::fmt;

use serde::Serialize;

use crate::Colour;

/// Which swaps are moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Swaps {
    /// Those that make a run, or swap two specials, or a colour bomb with a tile.
    #[default]
    Matching,
    /// Any with the left or right neighbour, or into an empty cell there, as in the Mayan Puzzle.
    Sideways,
}

/// Where new tiles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Refill {
    /// From the seed, at the top of each column.
    #[default]
    Random,
    /// Nowhere.
    None,
}

/// One thing that a level asks for. It displays as what it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// To clear every layer of jelly.
    Jelly,
    /// To clear some tiles of a colour.
    Collect(Colour),
    /// To reach a score.
    Score,
    /// To bring down some ingredients.
    Ingredients,
    /// To clear every tile.
    Clear,
}

impl Goal {
    /// Its key in the level file.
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

/// A level's goals, in which 0 is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals {
    pub jelly: bool,
    pub clear: bool,
    pub ingredients: u32,
    pub collect: [u32; Colour::COUNT],
    pub score: u64,
}

impl Goals {
    pub fn list(self) -> impl Iterator<Item = Goal> {
        let collect = Colour::all().filter(move |colour| self.collect[colour.index()] > 0).map(Goal::Collect);
        let others = [
            (self.score > 0, Goal::Score),
            (self.ingredients > 0, Goal::Ingredients),
            (self.clear, Goal::Clear),
        ];
        let others = others.into_iter().filter_map(|(is_given, goal)| is_given.then_some(goal));
        self.jelly.then_some(Goal::Jelly).into_iter().chain(collect).chain(others)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub colours: u8,
    /// How often each colour is dealt. It is 0 for those past `colours`.
    pub weights: [u16; Colour::COUNT],
    pub moves: Option<u32>,
    pub refill: Refill,
    pub specials: bool,
    pub swaps: Swaps,
    pub goals: Goals,
}

impl Rules {
    pub const DEFAULT_COLOURS: u8 = 5;

    pub fn new(colours: u8) -> Self {
        let weights = std::array::from_fn(|colour| u16::from(colour < colours.into()));
        let (refill, swaps, goals) = Default::default();
        Self { colours, weights, moves: None, refill, specials: true, swaps, goals }
    }

    /// No refill, no specials, and every tile to clear.
    pub fn of_puzzle(colours: u8, swaps: Swaps) -> Self {
        let goals = Goals { clear: true, ..Goals::default() };
        Self { refill: Refill::None, specials: false, swaps, goals, ..Self::new(colours) }
    }

    pub fn refills(&self) -> bool {
        self.refill == Refill::Random
    }
}
