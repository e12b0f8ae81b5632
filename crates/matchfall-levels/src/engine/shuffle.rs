//! The shuffle, which looks for an order of the tiles that has no run.

use crate::model::board::Board;
use crate::model::cell::Content;
use crate::model::place::{MAX_SIDE, Place};
use crate::rng::Stream;

/// A list of places, in the order of `Board::places`. It has a fixed capacity, because a move must not allocate.
struct PlaceList {
    items: [Place; MAX_SIDE * MAX_SIDE],
    len: usize,
}

impl PlaceList {
    fn matching(board: &Board, predicate: impl Fn(Place) -> bool) -> Self {
        let mut places = Self { items: [Place::new(0, 0); MAX_SIDE * MAX_SIDE], len: 0 };
        for place in board.places().filter(|&place| predicate(place)) {
            places.items[places.len] = place;
            places.len += 1;
        }
        places
    }

    fn as_slice(&self) -> &[Place] {
        &self.items[..self.len]
    }
}

/// A board whose unlocked tiles are in a new order.
pub struct Shuffled {
    pub board: Board,
    /// The places of the unlocked tiles.
    places: PlaceList,
    /// For each of those places, where its new tile came from.
    origins: PlaceList,
}

impl Shuffled {
    /// The old and the new place of each tile that moved.
    pub fn paths(&self) -> impl Iterator<Item = [Place; 2]> {
        self.origins
            .as_slice()
            .iter()
            .zip(self.places.as_slice())
            .map(|(&from, &to)| [from, to])
            .filter(|[from, to]| from != to)
    }
}

/// Fills each place with a random one of the unused tiles. If that tile would make a run, the next unused tile that
/// makes no run is taken. Returns `None` if no unused tile fits a place.
pub fn shuffle(before: &Board, stream: &mut Stream) -> Option<Shuffled> {
    let is_free = |place| before.at(place).is_tile() && !before.at(place).is_locked;
    let places = PlaceList::matching(before, is_free);
    let mut origins = PlaceList::matching(before, is_free);
    let mut board = before.clone();
    for &place in places.as_slice() {
        board.at_mut(place).content = Content::Undealt;
    }
    for (index, &place) in places.as_slice().iter().enumerate() {
        let unused = &mut origins.items[index..places.len];
        let start = stream.below(unused.len());
        let fits = |&candidate: &usize| {
            before.at(unused[candidate]).colour().is_none_or(|colour| !board.would_make_run(place, colour))
        };
        let candidate = (start..unused.len()).chain(0..start).find(fits)?;
        unused.swap(0, candidate);
        let tile = before.at(unused[0]);
        let cell = board.at_mut(place);
        cell.content = tile.content;
        cell.power = tile.power;
    }
    Some(Shuffled { board, places, origins })
}
