//! Makes levels in code, and decides whether a level is valid. The file readers build their levels here too.

use std::ops::RangeInclusive;

use crate::model::board::Board;
use crate::model::cell::{Cell, Content};
use crate::model::cell_check::CellError;
use crate::model::colour::Colour;
use crate::model::level::Level;
use crate::model::limits;
use crate::model::place::{MAX_SIDE, Place};
use crate::model::rules::{Goal, Goals, Refill, Rules, Swaps};

/// A level under construction. Get one from [`Level::builder`] or [`Level::to_builder`].
///
/// The setters accept any value in any order and never panic. [`LevelBuilder::build`] checks the result by the same
/// rules as the level file reader.
///
/// ```
/// use matchfall_levels::{BuildError, Cell, Content, Goal, Layer, Level, Place};
///
/// let frosting = Cell::new(Content::Frosting(2)).with_sign(Layer::Jelly, '1')?;
/// let level = Level::builder(3, 5)
///     .with_name("Thin ice")
///     .with_moves(Some(20))
///     .with_cell(Place::new(2, 2), frosting)
///     .with_goal(Goal::Jelly, 1)
///     .build()?;
/// assert_eq!(level.board().layer(Layer::Board), ["?????", "?????", "??2??"]);
///
/// let error = level.to_builder().with_cell(Place::new(3, 0), frosting).build().unwrap_err();
/// assert!(matches!(error, BuildError::OffBoard { .. }));
/// assert_eq!(error.to_string(), "the cell at 3,0 is off the board");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LevelBuilder {
    name: String,
    /// The board, or the error for a size that no board can have.
    board: Result<Board, BuildError>,
    /// The first place outside the board that was given a cell.
    off_board: Option<Place>,
    colours: usize,
    /// The weight of each colour, if one was set.
    weights: [Option<u32>; Colour::COUNT],
    moves: Option<u32>,
    refill: Refill,
    specials: bool,
    swaps: Swaps,
    /// Each goal that was set, with its amount. No goal appears twice.
    goals: Vec<(Goal, u64)>,
}

/// Why a [`LevelBuilder`] does not hold a valid level. The message uses the keys of the level file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The number of colours is not from 1 to [`Colour::COUNT`].
    #[error("{}", out_of_range(*found as u64, limits::COLOURS, "colours"))]
    #[non_exhaustive]
    Colours {
        /// The number of colours.
        found: usize,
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
}

/// The message for a number that is outside the range of its key.
fn out_of_range(found: u64, range: RangeInclusive<u64>, key: &str) -> String {
    format!("found `{found}`, expected a whole number from {} to {} for `{key}`", range.start(), range.end())
}

impl Level {
    /// Starts building a level of this size. Every cell is an undealt tile (`?`), and the rest is as in a level file
    /// with no other keys: five colours of equal weight, no move limit, random refill, specials, matching swaps, no name
    /// and no goal.
    pub fn builder(rows: usize, columns: usize) -> LevelBuilder {
        let defaults = Rules::new(Rules::DEFAULT_COLOURS);
        LevelBuilder {
            name: String::new(),
            board: undealt_board(rows, columns),
            off_board: None,
            colours: defaults.colours.into(),
            weights: [None; Colour::COUNT],
            moves: defaults.moves,
            refill: defaults.refill,
            specials: defaults.specials,
            swaps: defaults.swaps,
            goals: Vec::new(),
        }
    }

    /// A builder that holds this level, for making a changed copy.
    pub fn to_builder(&self) -> LevelBuilder {
        let Rules { colours, weights: _, moves, refill, specials, swaps, goals } = self.rules;
        // The default weight is left unset, so that it does not get in the way of reducing the number of colours.
        let mut weights = [None; Colour::COUNT];
        for (colour, weight) in self.weights().filter(|&(_, weight)| weight != 1) {
            weights[colour.index()] = Some(weight);
        }
        LevelBuilder {
            name: self.name.clone(),
            board: Ok(self.board.clone()),
            off_board: None,
            colours: colours.into(),
            weights,
            moves,
            refill,
            specials,
            swaps,
            goals: goals.list().map(|goal| (goal, goals.amount(goal))).collect(),
        }
    }
}

fn undealt_board(rows: usize, columns: usize) -> Result<Board, BuildError> {
    if !limits::is_valid_size(rows, columns) {
        return Err(BuildError::Size { rows, columns });
    }
    let mut board = Board::new(rows as u8, columns as u8);
    for place in board.places() {
        *board.at_mut(place) = Cell::new(Content::Undealt);
    }
    Ok(board)
}

impl LevelBuilder {
    /// Sets the name, which may be any string.
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Sets the number of colours that new tiles can have, from 1 to 8, counted from `A`. A tile that is drawn on the
    /// board may have any colour.
    pub fn with_colours(self, colours: usize) -> Self {
        Self { colours, ..self }
    }

    /// Sets how often a colour is dealt, relative to the others, from 0 to 1,000. The default is 1. A colour that is
    /// not one of the level's colours may only be given the weight 0.
    pub fn with_weight(mut self, colour: Colour, weight: u32) -> Self {
        self.weights[colour.index()] = Some(weight);
        self
    }

    /// Sets the move limit. `None` means that there is no limit.
    pub fn with_moves(self, moves: Option<u32>) -> Self {
        Self { moves, ..self }
    }

    /// Sets where new tiles come from.
    pub fn with_refill(self, refill: Refill) -> Self {
        Self { refill, ..self }
    }

    /// Sets whether matches make specials.
    pub fn with_specials(self, specials: bool) -> Self {
        Self { specials, ..self }
    }

    /// Sets which swaps are legal moves.
    pub fn with_swaps(self, swaps: Swaps) -> Self {
        Self { swaps, ..self }
    }

    /// Replaces the cell at a place. If the place is off the board, [`LevelBuilder::build`] fails.
    pub fn with_cell(mut self, place: Place, cell: Cell) -> Self {
        match &mut self.board {
            Ok(board) if board.get(place).is_some() => *board.at_mut(place) = cell,
            _ => self.off_board = self.off_board.or(Some(place)),
        }
        self
    }

    /// Sets the amount of a goal, replacing any earlier amount. An amount of 0 removes the goal.
    ///
    /// [`Goal::Jelly`] and [`Goal::Clear`] always ask for all the jelly or all the tiles, so any amount above 0 turns
    /// them on. The maximum is 1,000,000 for [`Goal::Collect`], 1,000 for [`Goal::Ingredients`] and 10¹² for
    /// [`Goal::Score`].
    pub fn with_goal(mut self, goal: Goal, amount: u64) -> Self {
        self.goals.retain(|&(other, _)| other != goal);
        self.goals.push((goal, amount));
        self
    }

    /// Replaces the size and all the cells.
    pub(crate) fn with_board(self, board: Board) -> Self {
        Self { board: Ok(board), off_board: None, ..self }
    }

    /// Checks everything and makes the level. A level with no refill and no goal gets the goal [`Goal::Clear`].
    ///
    /// A valid level may still be impossible to deal or to win. [`Level::lint`] looks for such problems.
    ///
    /// # Errors
    /// If the level is not valid. The error is the first one found, and [`BuildError::NoGoal`] is checked last.
    pub fn build(&self) -> Result<Level, BuildError> {
        let weights = self.checked_weights()?;
        let mut goals = self.checked_goals()?;
        let board = self.checked_board()?;
        if goals == Goals::default() {
            if self.refill != Refill::None {
                return Err(BuildError::NoGoal);
            }
            goals.clear = true;
        }
        let Self { colours, moves, refill, specials, swaps, .. } = *self;
        let rules = Rules { colours: colours as u8, weights, moves, refill, specials, swaps, goals };
        Ok(Level { name: self.name.clone(), board, rules })
    }

    /// Checks the number of colours and their weights, and returns the weight of every colour.
    pub(crate) fn checked_weights(&self) -> Result<[u16; Colour::COUNT], BuildError> {
        let colours = self.colours;
        if !limits::COLOURS.contains(&(colours as u64)) {
            return Err(BuildError::Colours { found: colours });
        }
        let mut weights = Rules::new(colours as u8).weights;
        for colour in Colour::all() {
            let Some(weight) = self.weights[colour.index()] else { continue };
            if weight > 0 && colour.index() >= colours {
                return Err(BuildError::WeightOfUnusedColour { colour, colours });
            }
            if !limits::WEIGHT.contains(&weight.into()) {
                return Err(BuildError::Weight { colour, found: weight });
            }
            weights[colour.index()] = weight as u16;
        }
        if weights == [0; Colour::COUNT] {
            return Err(BuildError::AllWeightsZero);
        }
        Ok(weights)
    }

    fn checked_goals(&self) -> Result<Goals, BuildError> {
        let mut goals = Goals::default();
        for &(goal, amount) in &self.goals {
            if !limits::goal_amount(goal).contains(&amount) {
                return Err(BuildError::GoalAmount { goal, found: amount });
            }
            goals.set_amount(goal, amount);
        }
        Ok(goals)
    }

    fn checked_board(&self) -> Result<Board, BuildError> {
        let board = self.board.clone()?;
        if let Some(place) = self.off_board {
            return Err(BuildError::OffBoard { place });
        }
        for (place, cell) in board.cells() {
            cell.check().map_err(|error| BuildError::InvalidCell { place, error })?;
        }
        if board.cells().all(|(_, cell)| cell.content == Content::Hole) {
            return Err(BuildError::OnlyHoles);
        }
        Ok(board)
    }
}
