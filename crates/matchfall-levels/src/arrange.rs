//! Dealing and shuffling, which both look for an arrangement with no run, and both give up in time.

use crate::dice::{Bag, Roll};
use crate::{Board, Colour, Content, MAX_SIDE, Place};

/// The arrangements that are tried for one that also has a legal move.
pub const MAX_TRIES: usize = 500;

/// A deal that has taken this many colours back, for each tile, is in a corner that a fresh one may avoid.
const RETREATS_PER_TILE: usize = 4;

/// Some places in the order of the rules. It is an array, since a move allocates nothing.
struct Places([Place; MAX_SIDE * MAX_SIDE], usize);

impl Places {
    fn of(board: &Board, is_wanted: impl Fn(Place) -> bool) -> Self {
        let mut places = Self([Place::new(0, 0); MAX_SIDE * MAX_SIDE], 0);
        for place in board.places().filter(|&place| is_wanted(place)) {
            places.0[places.1] = place;
            places.1 += 1;
        }
        places
    }

    fn all(&self) -> &[Place] {
        &self.0[..self.1]
    }
}

/// Gives each undealt tile a colour that makes no run. Where none is left for a tile, it goes back to the one
/// before, without which two colours could never fill a board.
pub fn deal(undealt: &Board, weights: [u16; Colour::COUNT], roll: &mut Roll) -> Option<Board> {
    let places = Places::of(undealt, |place| undealt.at(place).content == Content::Undealt);
    let (mut board, mut left) = (undealt.clone(), [weights; MAX_SIDE * MAX_SIDE + 1]);
    let (mut index, mut retreats) = (0, RETREATS_PER_TILE * places.all().len());
    while let Some(&place) = places.all().get(index) {
        let bag = Bag::new(left[index]);
        if bag.total() == 0 {
            board.at_mut(place).content = Content::Undealt;
            (index, retreats) = (index.checked_sub(1)?, retreats.checked_sub(1)?);
            continue;
        }
        let colour = roll.colour(&bag);
        left[index][colour.index()] = 0;
        if !board.would_run(place, colour) {
            board.at_mut(place).content = Content::Tile(colour);
            index += 1;
            left[index] = weights;
        }
    }
    Some(board)
}

/// A board with its free tiles in a new order.
pub struct Shuffled {
    pub board: Board,
    places: Places,
    origins: Places,
}

impl Shuffled {
    /// Each tile's place before and after.
    pub fn paths(&self) -> impl Iterator<Item = [Place; 2]> {
        self.origins
            .all()
            .iter()
            .zip(self.places.all())
            .map(|(&from, &to)| [from, to])
            .filter(|[from, to]| from != to)
    }
}

/// Fills each place with one of the tiles that are left: a random one, or the next after it that makes no run.
pub fn shuffle(before: &Board, roll: &mut Roll) -> Option<Shuffled> {
    let is_free = |place| before.at(place).is_tile() && !before.at(place).is_locked;
    let (places, mut origins, mut board) =
        (Places::of(before, is_free), Places::of(before, is_free), before.clone());
    places.all().iter().for_each(|&place| board.at_mut(place).content = Content::Undealt);
    for (index, &place) in places.all().iter().enumerate() {
        let left = &mut origins.0[index..places.1];
        let start = roll.below(left.len());
        let fits = |&pick: &usize| {
            before.at(left[pick]).colour().is_none_or(|colour| !board.would_run(place, colour))
        };
        let pick = (start..left.len()).chain(0..start).find(fits)?;
        left.swap(0, pick);
        let (tile, cell) = (before.at(left[0]), board.at_mut(place));
        (cell.content, cell.power) = (tile.content, tile.power);
    }
    Some(Shuffled { board, places, origins })
}
