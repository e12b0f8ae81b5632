//! Blasts, and the swaps that combine two specials.

use crate::rules::thing::{ThingId, ThingSet};

/// Which colour a blast clears when neither its piece nor a swapped piece has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourChoice {
    /// The colour with the most tiles.
    Common,
    /// A random one of the colours on the board.
    Random,
}

/// The cells that a blast reaches, which are those of all its parts and its centre.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blast {
    /// The number of whole rows around the centre. It is 0 or odd, as `columns` and `square` are.
    pub rows: u8,
    pub columns: u8,
    /// The side of a square around the centre.
    pub square: u8,
    /// Other cells, as rows down and columns to the right of the centre.
    pub offsets: Vec<[i8; 2]>,
    pub is_whole_board: bool,
    pub colour: Option<ColourChoice>,
    /// The number of random cells that it also hits, which hold something that a goal needs if possible.
    pub seeks: u8,
    /// Whether its piece stays, falls, and goes off again in the next round.
    pub is_repeated: bool,
    /// Whether it counts as a cleared tile for the floors of the cells that hold no tile and no blocker.
    pub hits_bare_floors: bool,
    /// Whether the tiles that it clears by their colour damage their neighbours, as a match does.
    pub damages_beside: bool,
}

impl Blast {
    pub fn is_random(&self) -> bool {
        self.seeks > 0 || self.colour == Some(ColourChoice::Random)
    }
}

/// What happens when two pieces are swapped, or one is tapped beside the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination {
    /// The specials that can be the first piece.
    pub first: ThingSet,
    /// The specials that can be the second piece.
    pub second: ThingSet,
    /// Whether the second piece can be a tile that is not a special.
    pub takes_tile: bool,
    pub blast: Blast,
    /// Whether the tiles that the blast reaches by their colour first turn into the second special.
    pub converts: bool,
}

impl Combination {
    /// Whether the second piece can be this special, or a tile that is none.
    pub fn takes(&self, second: Option<ThingId>) -> bool {
        second.map_or(self.takes_tile, |id| self.second.contains(id))
    }
}
