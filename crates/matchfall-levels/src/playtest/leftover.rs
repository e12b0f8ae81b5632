//! The things that can remain on the board when a game is lost.

use std::fmt;

use crate::engine::cell_set::CellSet;
use crate::engine::game::Game;

/// Something that can remain on a cell when a game is lost. It displays as a noun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Leftover {
    /// Jelly with one or two layers.
    Jelly,
    /// Frosting, chocolate or a lock.
    Blockers,
    /// An ingredient that did not reach the bottom.
    Ingredients,
    /// A tile, in a level whose goal is to clear every tile.
    Tiles,
}

impl Leftover {
    pub(super) const ALL: [Self; 4] = [Self::Jelly, Self::Blockers, Self::Ingredients, Self::Tiles];

    /// The cells of a game that hold this kind of thing.
    pub(super) fn cells(self, game: &Game) -> CellSet {
        match self {
            Self::Jelly => game.planes.jelly[0],
            Self::Blockers => game.planes.fixed(),
            Self::Ingredients => game.planes.ingredients(),
            Self::Tiles if game.rules.goals.clear => game.planes.clearable(),
            Self::Tiles => CellSet::NONE,
        }
    }
}

impl fmt::Display for Leftover {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["jelly", "blockers", "ingredients", "tiles"][*self as usize].fmt(formatter)
    }
}
