//! Why a level is not valid.

use std::ops::RangeInclusive;

use crate::model::cell_check::CellError;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::limits;
use crate::model::name::Name;
use crate::model::place::{MAX_SIDE, Place};

/// Why a [`LevelBuilder`](crate::LevelBuilder) does not hold a valid level. The message uses the keys of the level file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The number of colours is not from 1 to [`Colour::COUNT`], or to [`Colour::MAX_COUNT`] in a level with rules.
    #[error("{}", out_of_range(*found as u64, 1..=*most as u64, "colours"))]
    #[non_exhaustive]
    Colours {
        /// The number of colours.
        found: usize,
        /// The most colours that the level can have.
        most: usize,
    },
    /// A weight is too large.
    #[error("{} of {colour}", out_of_range(u64::from(*found), limits::WEIGHT, "weights"))]
    #[non_exhaustive]
    Weight {
        /// The colour that has the weight.
        colour: Colour,
        /// The weight.
        found: u32,
    },
    /// A colour has a weight above 0, but is not one of the level's colours.
    #[error("found a weight for {colour}, but `colours` is {colours}, so {colour} is never dealt")]
    #[non_exhaustive]
    WeightOfUnusedColour {
        /// The colour that has the weight.
        colour: Colour,
        /// The level's number of colours.
        colours: usize,
    },
    /// Every colour has the weight 0.
    #[error("every weight is 0, so nothing could be dealt")]
    AllWeightsZero,
    /// The amount of a goal is too large.
    #[error("{}", out_of_range(*found, limits::goal_amount(*goal), goal.key()))]
    #[non_exhaustive]
    GoalAmount {
        /// The goal.
        goal: Goal,
        /// The amount.
        found: u64,
    },
    /// The number of rows or of columns is not from 1 to [`MAX_SIDE`].
    #[error("found a board of {rows} by {columns}, expected 1 to {MAX_SIDE} rows and columns")]
    #[non_exhaustive]
    Size {
        /// The number of rows.
        rows: usize,
        /// The number of columns.
        columns: usize,
    },
    /// A cell was set at a place outside the board.
    #[error("the cell at {place} is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// The first such place that was set.
        place: Place,
    },
    /// A cell is not valid.
    #[error("at {place}, {error}")]
    #[non_exhaustive]
    InvalidCell {
        /// The place of the first such cell, row by row from the top.
        place: Place,
        /// What is wrong with the cell.
        error: CellError,
    },
    /// Every cell is a hole.
    #[error("the board has nothing but holes")]
    OnlyHoles,
    /// The level has refill, so it needs a goal, and it has none.
    #[error("the level has refill and no goal")]
    NoGoal,
    /// A sign of a level with rules is unknown, or cannot be where it is.
    #[error("at {place}, {reason}")]
    #[non_exhaustive]
    InvalidSign {
        /// The layer of the sign.
        layer: Name,
        /// The place of the sign.
        place: Place,
        /// What is wrong with the sign.
        reason: String,
    },
    /// A goal counts a thing that the rules do not have.
    #[error("{reason}")]
    #[non_exhaustive]
    UnknownThing {
        /// The goal.
        goal: Goal,
        /// What the rules have instead.
        reason: String,
    },
    /// A portal is not valid, or pieces would fall in a loop.
    #[error("{reason}")]
    #[non_exhaustive]
    Flow {
        /// What is wrong.
        reason: String,
    },
    /// There are too many star thresholds, or one is lower than the one before it.
    #[error("`stars` needs up to {} scores, from the lowest to the highest", limits::MAX_STARS)]
    Stars,
}

/// The message for a number that is outside the range of its key.
fn out_of_range(found: u64, range: RangeInclusive<u64>, key: &str) -> String {
    format!("found `{found}`, expected a whole number from {} to {} for `{key}`", range.start(), range.end())
}
