//! Makes levels in code, and decides whether a level is valid. The file readers build their levels here too.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::level::cache::Cache;
use crate::level::definition::Level;
use crate::level::drawing;
use crate::level::error::BuildError;
use crate::model::band::Band;
use crate::model::board::Board;
use crate::model::cell::{Cell, Content};
use crate::model::cell_check::CellError;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::limits;
use crate::model::name::Name;
use crate::model::place::Place;
use crate::model::settings::{Refill, Settings, Swaps};
use crate::rules::read::unknown_thing;
use crate::rules::rule_set::RuleSet;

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
    /// The cells that version 1 does not allow. The board's signs cannot show every such mistake.
    invalid_cells: BTreeMap<Place, CellError>,
    /// The rules, if any were set. The level may then use everything in version 2.
    rule_set: Option<RuleSet>,
    /// The settings that are `None` come from the rules.
    colours: Option<usize>,
    refill: Option<Refill>,
    swaps: Option<Swaps>,
    /// The weight of each colour, if one was set.
    weights: [Option<u32>; Colour::MAX_COUNT],
    moves: Option<u32>,
    specials: bool,
    /// Each goal that was set, with its amount. No goal appears twice.
    goals: Vec<(Goal, u64)>,
    portals: Vec<[Place; 2]>,
    stars: Vec<u64>,
    expect: Option<Band>,
    meta: Map<String, Value>,
}

impl Level {
    /// Starts building a level of this size. Every cell is an undealt tile (`?`), and the rest is as in a level file
    /// with no other keys: five colours of equal weight, no move limit, random refill, specials, matching swaps, no name
    /// and no goal.
    pub fn builder(rows: usize, columns: usize) -> LevelBuilder {
        LevelBuilder {
            name: String::new(),
            board: undealt_board(rows, columns),
            off_board: None,
            invalid_cells: BTreeMap::new(),
            rule_set: None,
            colours: None,
            refill: None,
            swaps: None,
            weights: [None; Colour::MAX_COUNT],
            moves: None,
            specials: true,
            goals: Vec::new(),
            portals: Vec::new(),
            stars: Vec::new(),
            expect: None,
            meta: Map::new(),
        }
    }

    /// A builder that holds this level, for making a changed copy.
    pub fn to_builder(&self) -> LevelBuilder {
        let Self { name, board, settings, rule_set, portals, stars, expect, meta, cache: _ } = self.clone();
        let Settings { colours, weights: _, moves, refill, specials, swaps, goals } = settings;
        // The default weight is left unset, so that it does not get in the way of reducing the number of colours.
        let mut weights = [None; Colour::MAX_COUNT];
        for (colour, weight) in self.weights().filter(|&(_, weight)| weight != 1) {
            weights[colour.index()] = Some(weight);
        }
        LevelBuilder {
            name,
            board: Ok(board),
            off_board: None,
            invalid_cells: BTreeMap::new(),
            rule_set,
            colours: Some(colours.into()),
            refill: Some(refill),
            swaps: Some(swaps),
            weights,
            moves,
            specials,
            goals,
            portals,
            stars,
            expect,
            meta,
        }
    }
}

fn undealt_board(rows: usize, columns: usize) -> Result<Board, BuildError> {
    if !limits::is_valid_size(rows, columns) {
        return Err(BuildError::Size { rows, columns });
    }
    let mut board = Board::new(rows as u8, columns as u8);
    for place in board.places() {
        board.set(place, Cell::new(Content::Undealt));
    }
    Ok(board)
}

impl LevelBuilder {
    /// Sets the name, which may be any string.
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Sets the number of colours that new tiles can have, counted from `A`: from 1 to 8, or to 12 in a level with
    /// rules. A tile that is drawn on the board may have any colour.
    pub fn with_colours(self, colours: usize) -> Self {
        Self { colours: Some(colours), ..self }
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
        Self { refill: Some(refill), ..self }
    }

    /// Sets whether matches make specials.
    pub fn with_specials(self, specials: bool) -> Self {
        Self { specials, ..self }
    }

    /// Sets the kind of move.
    pub fn with_swaps(self, swaps: Swaps) -> Self {
        Self { swaps: Some(swaps), ..self }
    }

    /// Replaces the cell at a place. If the place is off the board, [`LevelBuilder::build`] fails.
    pub fn with_cell(mut self, place: Place, cell: Cell) -> Self {
        match &mut self.board {
            Ok(board) if board.contains(place) => board.set(place, cell),
            _ => self.off_board = self.off_board.or(Some(place)),
        }
        match cell.check() {
            Ok(()) => self.invalid_cells.remove(&place),
            Err(error) => self.invalid_cells.insert(place, error),
        };
        self
    }

    /// Sets the rules. They also give the number of colours, the refill and the kind of move, unless those are set.
    ///
    /// ```
    /// use matchfall_levels::{Goal, Level, Name, Place, RuleSet};
    ///
    /// let [board, boxes] = ["board", "box"].map(|name| Name::new(name).unwrap());
    /// let level = Level::builder(5, 5)
    ///     .with_rules(RuleSet::named("blast").unwrap())
    ///     .with_sign(board, Place::new(4, 2), '2')
    ///     .with_goal(Goal::RemoveAll(boxes), 1)
    ///     .build()?;
    /// assert!(level.start(0)?.legal().iter().all(|step| step.is_tap()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(self, rules: RuleSet) -> Self {
        Self { rule_set: Some(rules), ..self }
    }

    /// Replaces the sign of a place in any layer, as in a level file of version 2. A level with no rules gets the
    /// classic ones.
    pub fn with_sign(mut self, layer: Name, place: Place, sign: char) -> Self {
        self.rule_set.get_or_insert_with(RuleSet::classic);
        // No layer has the replacement, so `build` reports it.
        let sign = u8::try_from(sign).unwrap_or(u8::MAX);
        match &mut self.board {
            Ok(board) if board.contains(place) => board.set_byte(layer, place, sign),
            _ => self.off_board = self.off_board.or(Some(place)),
        }
        self
    }

    /// Sets the portals. A piece falls from the first place of each pair to the second.
    pub fn with_portals(self, portals: impl IntoIterator<Item = [Place; 2]>) -> Self {
        Self { portals: portals.into_iter().collect(), ..self }
    }

    /// Sets the score that a win needs for each star, from the lowest up.
    pub fn with_stars(self, stars: impl IntoIterator<Item = u64>) -> Self {
        Self { stars: stars.into_iter().collect(), ..self }
    }

    /// Sets the win rates that the designer accepts.
    pub fn with_expect(self, expect: Option<Band>) -> Self {
        Self { expect, ..self }
    }

    /// Sets the table `meta`, which the level keeps for other programs.
    pub(crate) fn with_meta(self, meta: Map<String, Value>) -> Self {
        Self { meta, ..self }
    }

    /// Sets the amount of a goal, replacing any earlier amount. An amount of 0 removes the goal.
    ///
    /// [`Goal::Jelly`], [`Goal::Clear`] and [`Goal::RemoveAll`] always ask for all of something, so any amount above 0
    /// turns them on. The maximum is 1,000 for [`Goal::Ingredients`], 10¹² for [`Goal::Score`], and 1,000,000 for the
    /// others.
    pub fn with_goal(mut self, goal: Goal, amount: u64) -> Self {
        // Version 1 has goals of its own for these two.
        let goal = match goal {
            Goal::RemoveAll(name) if Some(name) == Goal::Jelly.counted_name() => Goal::Jelly,
            Goal::Remove(name) if Some(name) == Goal::Ingredients.counted_name() => Goal::Ingredients,
            _ => goal,
        };
        self.goals.retain(|&(other, _)| other.order() != goal.order());
        self.goals.push((goal, amount));
        self
    }

    /// Replaces the size and all the cells.
    pub(crate) fn with_board(self, board: Board) -> Self {
        Self { board: Ok(board), off_board: None, invalid_cells: BTreeMap::new(), ..self }
    }

    /// Checks everything and makes the level. A level with no refill and no goal gets the goal [`Goal::Clear`].
    ///
    /// A valid level may still be impossible to deal or to win. [`Level::lint`] looks for such problems.
    ///
    /// # Errors
    /// If the level is not valid. The error is the first one found, and [`BuildError::NoGoal`] is checked last.
    pub fn build(&self) -> Result<Level, BuildError> {
        let defaults = self.rule_set.as_ref().map(RuleSet::tables);
        let mut settings = Settings {
            weights: self.checked_weights()?,
            colours: self.colours() as u8,
            moves: self.moves,
            refill: self.refill.or(defaults.map(|rules| rules.refill)).unwrap_or_default(),
            specials: self.specials,
            swaps: self.swaps.or(defaults.map(|rules| rules.swaps)).unwrap_or_default(),
            goals: self.checked_goals()?,
        };
        let board = self.checked_board(&settings)?;
        if self.stars.len() > limits::MAX_STARS || !self.stars.is_sorted() {
            return Err(BuildError::Stars);
        }
        if settings.goals.is_empty() {
            if settings.refills() {
                return Err(BuildError::NoGoal);
            }
            settings.goals.push((Goal::Clear, 1));
        }
        let Self { name, rule_set, mut portals, stars, expect, meta, .. } = self.clone();
        portals.sort_unstable();
        Ok(Level { name, board, settings, rule_set, portals, stars, expect, meta, cache: Cache::default() }
            .with_simplest_rules())
    }

    pub(crate) fn colours(&self) -> usize {
        let default =
            self.rule_set.as_ref().map_or(Settings::DEFAULT_COLOURS, |rules| rules.tables().colours);
        self.colours.unwrap_or(default.into())
    }

    /// The number of colours that the level can have.
    pub(crate) fn max_colours(&self) -> usize {
        if self.rule_set.is_some() { Colour::MAX_COUNT } else { Colour::COUNT }
    }

    /// Checks the number of colours and their weights, and returns the weight of every colour.
    pub(crate) fn checked_weights(&self) -> Result<[u16; Colour::MAX_COUNT], BuildError> {
        let (colours, most) = (self.colours(), self.max_colours());
        if !(1..=most).contains(&colours) {
            return Err(BuildError::Colours { found: colours, most });
        }
        let mut weights = Settings::new(colours as u8).weights;
        for colour in Colour::extended() {
            let Some(weight) = self.weights[colour.index()] else { continue };
            if weight > 0 && colour.index() >= colours {
                return Err(BuildError::WeightOfUnusedColour { colour, colours });
            }
            if !limits::WEIGHT.contains(&weight.into()) {
                return Err(BuildError::Weight { colour, found: weight });
            }
            weights[colour.index()] = weight as u16;
        }
        if weights == [0; Colour::MAX_COUNT] {
            return Err(BuildError::AllWeightsZero);
        }
        Ok(weights)
    }

    fn checked_goals(&self) -> Result<Vec<(Goal, u64)>, BuildError> {
        let mut goals = Vec::new();
        for &(goal, amount) in self.goals.iter().filter(|&&(_, amount)| amount > 0) {
            if !limits::goal_amount(goal).contains(&amount) {
                return Err(BuildError::GoalAmount { goal, found: amount });
            }
            if let Some(name) = if self.rule_set.is_some() { goal.counted_name() } else { goal.thing() } {
                let rules = self.rule_set.clone().unwrap_or_else(RuleSet::classic);
                if rules.tables().called(name).is_empty() {
                    let reason = unknown_thing(name.as_str(), rules.things());
                    return Err(BuildError::UnknownThing { goal, reason });
                }
            }
            goals.push((goal, if goal.asks_for_all() { 1 } else { amount }));
        }
        goals.sort_unstable_by_key(|&(goal, _)| goal.order());
        Ok(goals)
    }

    fn checked_board(&self, settings: &Settings) -> Result<Board, BuildError> {
        let mut board = self.board.clone()?;
        if let Some(place) = self.off_board {
            return Err(BuildError::OffBoard { place });
        }
        if let Some(rules) = &self.rule_set {
            board = drawing::check_board(&board, rules.tables(), settings)?;
        } else if let Some((&place, error)) = self.invalid_cells.first_key_value() {
            return Err(BuildError::InvalidCell { place, error: error.clone() });
        }
        if board.places().all(|place| board.is_hole(place)) {
            return Err(BuildError::OnlyHoles);
        }
        if self.rule_set.is_some() || !self.portals.is_empty() {
            let rules = self.rule_set.clone().unwrap_or_else(RuleSet::classic);
            drawing::check_flow(&board, rules.tables(), &self.portals)?;
        }
        Ok(board)
    }
}
