//! The planes, the actions and the reward that some levels share, so that one network can play them all.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::engine::game::{Engine, Game};
use crate::level::definition::Level;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::limits;
use crate::model::name::Name;
use crate::model::place::{MAX_SIDE, Move, MoveKind, Place};
use crate::rules::rule_set::RuleSet;

/// The planes of version 1 that follow its colours, with their highest values. `hole` is the only one that is not a
/// thing of the classic rules.
pub(super) const STANDARD_THINGS: [(&str, u8); 10] = [
    ("row", 1),
    ("column", 1),
    ("wrapped", 1),
    ("bomb", 1),
    ("ingredient", 1),
    ("chocolate", 1),
    ("lock", 1),
    ("hole", 1),
    ("jelly", *limits::JELLY_LAYERS.end()),
    ("frosting", *limits::FROSTING_LAYERS.end()),
];

/// The number of planes of version 1 that describe the board.
pub(super) const STANDARD_BOARD_PLANES: usize = Colour::COUNT + STANDARD_THINGS.len();

/// The planes that describe the cells of a level with rules of its own, with their highest values.
pub(super) const CELL_PLANES: [(&str, u8); 6] =
    [("hole", 1), ("spawner", 1), ("exit", 1), ("flow", 4), ("portal_in", 1), ("portal_out", 1)];

/// How the reward of a step is computed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    /// The fraction of the goals that the move completes, plus 1 if the move wins.
    #[default]
    Goals,
    /// The points that the move scores.
    Score,
    /// 1 if the move wins, and otherwise 0.
    Win,
}

/// What the plane of a goal holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GoalScale {
    /// What remains, as a share of the amount at the start.
    #[default]
    Relative,
    /// What remains, on a scale that is the same for every level.
    Absolute,
}

/// How games look to an agent. Its JSON is part of the Python package's pickles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encoding {
    /// The rows and the columns. A smaller board lies at the top left, and the other cells are holes.
    pub(super) size: [u8; 2],
    /// It is `None` if the planes are those of version 1.
    pub(super) rules: Option<RulePlanes>,
    pub goals: GoalScale,
    pub reward: Reward,
}

/// The names that the planes have if some level has rules of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RulePlanes {
    /// Each thing with its highest number of hit points.
    pub things: BTreeMap<String, u8>,
    /// The names and families that a goal can count.
    counted: BTreeSet<String>,
}

/// Why an encoding cannot describe a level.
#[derive(Debug, thiserror::Error)]
pub enum EncodingError {
    #[error("found a level of the shape ({}, {}), expected at most ({}, {})", .0[0], .0[1], .1[0], .1[1])]
    TooLarge([u8; 2], [u8; 2]),
    #[error("found a level with rules of its own, and the encoding has only the planes of version 1")]
    OwnRules,
    #[error(
        "found a level whose rules have `{0}`, and the encoding lacks that thing or has it with fewer hit points"
    )]
    Thing(Name),
}

/// The name and the highest value of each plane of version 1.
pub fn standard_planes() -> Vec<(String, u8)> {
    Encoding::new([1, 1], None).planes()
}

impl Encoding {
    fn new(size: [u8; 2], rules: Option<RulePlanes>) -> Self {
        Self { size, rules, goals: GoalScale::default(), reward: Reward::default() }
    }

    /// The smallest encoding that describes all these levels.
    pub fn of_levels(levels: &[Level]) -> Self {
        let side = |axis: usize| levels.iter().map(|level| level.board.size()[axis]).max().unwrap_or(1);
        let has_rules = levels.iter().any(Level::has_own_rules);
        Self::new([0, 1].map(side), has_rules.then(|| RulePlanes::new(levels.iter().map(Level::rules))))
    }

    /// The encoding of a game's own level.
    pub fn of_game(game: &Game) -> Self {
        match &game.0 {
            Engine::Classic(classic) => Self::new(classic.size, None),
            Engine::Custom(custom) => {
                Self::new(custom.program.level.board.size(), Some(RulePlanes::new([game.rules()])))
            }
        }
    }

    /// The encoding with another number of rows and columns, unless no board can have that size.
    pub fn with_size(self, size: [u8; 2]) -> Option<Self> {
        size.iter().all(|&side| (1..=MAX_SIDE).contains(&side.into())).then_some(Self { size, ..self })
    }

    /// The number of planes, rows and columns in an observation.
    pub fn shape(&self) -> [usize; 3] {
        let goals = match &self.rules {
            None => Colour::COUNT + 4,
            Some(rules) => Colour::MAX_COUNT + 2 + 2 * rules.counted.len(),
        };
        [self.moves_left_plane() + 1 + goals, self.size[0].into(), self.size[1].into()]
    }

    /// The name and the highest value of each plane.
    pub fn planes(&self) -> Vec<(String, u8)> {
        let named = |&(name, highest): &(&str, u8)| (name.to_owned(), highest);
        let colour_count = if self.rules.is_some() { Colour::MAX_COUNT } else { Colour::COUNT };
        let colours = || Colour::extended().take(colour_count).map(|colour| colour.to_string());
        let mut planes = Vec::from_iter(colours().map(|name| (name, 1)));
        let mut goals = Vec::from_iter(colours());
        if let Some(rules) = &self.rules {
            planes.extend(rules.things.clone().into_iter().chain(CELL_PLANES.iter().map(named)));
            goals.extend(["score", "clear"].map(Into::into));
            goals.extend(rules.counted.iter().flat_map(|name| [name.clone(), format!("make_{name}")]));
        } else {
            planes.extend(STANDARD_THINGS.iter().map(named));
            goals.insert(0, "jelly".into());
            goals.extend(["score", "ingredients", "clear"].map(Into::into));
        }
        planes.push(("moves_left".into(), u8::MAX));
        planes.extend(goals.iter().map(|goal| (format!("goal_{goal}"), u8::MAX)));
        planes
    }

    /// The planes of the goals follow this one.
    pub(super) fn moves_left_plane(&self) -> usize {
        match &self.rules {
            None => STANDARD_BOARD_PLANES,
            Some(rules) => Colour::MAX_COUNT + rules.things.len() + CELL_PLANES.len(),
        }
    }

    pub(super) fn goal_plane(&self, goal: Goal) -> Result<usize, EncodingError> {
        let index = match (&self.rules, goal, goal.counted_name()) {
            (None, Goal::Jelly, _) => 0,
            (None, Goal::Collect(colour), _) => 1 + colour.index(),
            (None, Goal::Score, _) => Colour::COUNT + 1,
            (None, Goal::Ingredients, _) => Colour::COUNT + 2,
            (None, ..) => Colour::COUNT + 3,
            (Some(_), Goal::Collect(colour), _) => colour.index(),
            (Some(_), Goal::Score, _) => Colour::MAX_COUNT,
            (Some(_), _, None) => Colour::MAX_COUNT + 1,
            (Some(rules), _, Some(name)) => {
                let index = rules.counted.iter().position(|counted| counted == name.as_str());
                let is_making = matches!(goal, Goal::Make(_));
                Colour::MAX_COUNT + 2 + 2 * index.ok_or(EncodingError::Thing(name))? + usize::from(is_making)
            }
        };
        Ok(self.moves_left_plane() + 1 + index)
    }

    /// The rows and the columns of the first cells of each kind of move, in the order of the actions.
    #[inline]
    pub(super) fn action_blocks(&self) -> [(MoveKind, [usize; 2]); 3] {
        let [rows, columns] = self.size.map(usize::from);
        [
            (MoveKind::Sideways, [rows, columns - 1]),
            (MoveKind::Downward, [rows - 1, columns]),
            (MoveKind::Tap, [if self.rules.is_some() { rows } else { 0 }, columns]),
        ]
    }

    pub fn action_count(&self) -> usize {
        self.action_blocks().iter().map(|(_, [rows, columns])| rows * columns).sum()
    }

    /// The move of an action. The sideways swaps come first, row by row, then the downward swaps, and then any taps.
    #[inline]
    pub fn move_of(&self, action: i64) -> Option<Move> {
        let mut index = usize::try_from(action).ok()?;
        for (kind, [rows, columns]) in self.action_blocks() {
            if index < rows * columns {
                return Some(Move {
                    first: Place::new((index / columns) as u8, (index % columns) as u8),
                    kind,
                });
            }
            index -= rows * columns;
        }
        None
    }
}

impl RulePlanes {
    fn new(rule_sets: impl IntoIterator<Item = RuleSet>) -> Self {
        let mut planes = Self::default();
        for rules in rule_sets {
            for thing in rules.things() {
                let highest = planes.things.entry(thing.name.as_str().into()).or_default();
                *highest = thing.max_hits().max(*highest);
                planes
                    .counted
                    .extend([thing.name].iter().chain(&thing.family).map(|name| name.as_str().into()));
            }
        }
        planes
    }
}
