//! The settings of a version 1 level, in a small form that a game can hold and copy.

use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::settings::{Refill, Settings, Swaps};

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
    fn amount(self, goal: Goal) -> u64 {
        match goal {
            Goal::Collect(colour) => self.collect[colour.index()].into(),
            Goal::Score => self.score,
            Goal::Ingredients => self.ingredients.into(),
            _ => 1,
        }
    }

    /// The goals that the level has, in a fixed order.
    #[inline(always)]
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

/// The fields mean what those of [`Settings`] do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub colours: u8,
    pub weights: [u16; Colour::COUNT],
    pub moves: Option<u32>,
    pub refill: Refill,
    pub specials: bool,
    pub swaps: Swaps,
    pub goals: Goals,
}

impl Rules {
    /// The settings must be those of a version 1 level.
    pub fn new(settings: &Settings) -> Self {
        let mut goals = Goals::default();
        for &(goal, amount) in &settings.goals {
            match goal {
                Goal::Jelly => goals.jelly = true,
                Goal::Collect(colour) => goals.collect[colour.index()] = amount as u32,
                Goal::Score => goals.score = amount,
                Goal::Ingredients => goals.ingredients = amount as u32,
                _ => goals.clear = true,
            }
        }
        let Settings { colours, moves, refill, specials, swaps, .. } = *settings;
        let weights = std::array::from_fn(|colour| settings.weights[colour]);
        Self { colours, weights, moves, refill, specials, swaps, goals }
    }

    pub fn settings(self) -> Settings {
        let Self { colours, moves, refill, specials, swaps, .. } = self;
        let weights = std::array::from_fn(|colour| self.weights.get(colour).copied().unwrap_or(0));
        let goals = self.goals.list().map(|goal| (goal, self.goals.amount(goal))).collect();
        Settings { colours, weights, moves, refill, specials, swaps, goals }
    }

    #[inline(always)]
    pub fn refills(&self) -> bool {
        self.refill == Refill::Random
    }
}
