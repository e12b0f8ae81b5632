//! The goals of a level.

use std::fmt;

use crate::model::colour::Colour;
use crate::model::name::Name;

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
    /// Remove a number of the things that have this name or family.
    Remove(Name),
    /// Remove all the things that have this name or family.
    RemoveAll(Name),
    /// Make a number of the things that have this name or family, by matches or by triggers.
    Make(Name),
}

impl Goal {
    /// The goal's key in the level file. A goal to remove things has the key `remove` here, though the file has the
    /// name of the [`thing`](Goal::thing).
    pub fn key(self) -> &'static str {
        match self {
            Self::Jelly => "jelly",
            Self::Collect(_) => "collect",
            Self::Score => "score",
            Self::Ingredients => "ingredients",
            Self::Clear => "clear",
            Self::Remove(_) | Self::RemoveAll(_) => "remove",
            Self::Make(_) => "make",
        }
    }

    /// The name or family of the things that the goal counts, unless it is a goal of version 1.
    pub fn thing(self) -> Option<Name> {
        match self {
            Self::Remove(name) | Self::RemoveAll(name) | Self::Make(name) => Some(name),
            _ => None,
        }
    }

    /// Like [`Goal::thing`], but also for the goals of version 1 that count a thing of the classic rules.
    pub(crate) fn counted_name(self) -> Option<Name> {
        match self {
            Self::Jelly => Some(Name::known("jelly")),
            Self::Ingredients => Some(Name::known("ingredient")),
            _ => self.thing(),
        }
    }

    /// Whether the goal is only on or off, so that its amount comes from the board.
    pub(crate) fn asks_for_all(self) -> bool {
        matches!(self, Self::Jelly | Self::Clear | Self::RemoveAll(_))
    }

    /// A key that sorts goals into their fixed order. Two goals with the same key replace each other.
    pub(crate) fn order(self) -> (u8, Option<Colour>, Option<Name>) {
        match self {
            Self::Jelly => (0, None, None),
            Self::Collect(colour) => (1, Some(colour), None),
            Self::Score => (2, None, None),
            Self::Ingredients => (3, None, None),
            Self::Clear => (4, None, None),
            Self::Remove(name) | Self::RemoveAll(name) => (5, None, Some(name)),
            Self::Make(name) => (6, None, Some(name)),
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
            Self::Remove(name) | Self::RemoveAll(name) => formatter.write_str(name.as_str()),
            Self::Make(name) => write!(formatter, "new {name}"),
        }
    }
}
