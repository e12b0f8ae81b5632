//! The shuffle, which looks for an order of the tiles that has no run.

use crate::dice::Roll;
use crate::{Board, Content, MAX_SIDE, Place};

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
