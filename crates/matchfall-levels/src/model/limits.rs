//! The limits on the numbers in a level. The builder, the file readers and the generator all take them from here.

use std::ops::RangeInclusive;

use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::place::MAX_SIDE;

/// The number of colours that new tiles can have.
pub const COLOURS: RangeInclusive<u64> = 1..=Colour::COUNT as u64;

/// The same, in a level with rules.
pub const EXTENDED_COLOURS: RangeInclusive<u64> = 1..=Colour::MAX_COUNT as u64;

/// The maximum number of star thresholds in a level.
pub const MAX_STARS: usize = 10;

/// The weight of one colour. The sum of all the weights must fit in 16 bits.
pub const WEIGHT: RangeInclusive<u64> = 0..=1_000;

/// The number of layers of frosting in a cell.
pub const FROSTING_LAYERS: RangeInclusive<u8> = 1..=5;

/// The number of layers of jelly under a cell.
pub const JELLY_LAYERS: RangeInclusive<u8> = 0..=2;

/// The amounts that a goal can have. An amount of 0 means that the level does not have the goal.
pub fn goal_amount(goal: Goal) -> RangeInclusive<u64> {
    match goal {
        Goal::Collect(_) | Goal::Remove(_) | Goal::Make(_) => 0..=1_000_000,
        // Ingredients that enter at the bottom of a column are all collected in one move, so this bounds its length.
        Goal::Ingredients => 0..=1_000,
        Goal::Score => 0..=1_000_000_000_000,
        // These goals are only on or off.
        Goal::Jelly | Goal::Clear | Goal::RemoveAll(_) => 0..=u64::MAX,
    }
}

/// Whether a board can have this many rows and columns.
pub fn is_valid_size(rows: usize, columns: usize) -> bool {
    (1..=MAX_SIDE).contains(&rows) && (1..=MAX_SIDE).contains(&columns)
}
