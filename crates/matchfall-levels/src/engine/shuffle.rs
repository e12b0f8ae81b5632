//! The shuffle, which looks for an order of the tiles that has no match.

use crate::engine::cell_set::CellSet;
use crate::engine::colour_grid::ColourGrid;
use crate::engine::limits::MAX_TRIES;
use crate::engine::tiles::Tiles;
use crate::model::place::{MAX_SIDE, Place};
use crate::rng::Stream;
use crate::rules::tables::MatchRule;

/// A new order of some pieces.
pub struct Order {
    cells: CellSet,
    /// For each of the cells in rule order, where its new piece comes from. A move must not allocate, so the list has a
    /// fixed capacity.
    origins: [Place; MAX_SIDE * MAX_SIDE],
}

impl Order {
    /// The old and the new place of each piece that moves.
    pub fn paths(&self) -> impl Iterator<Item = [Place; 2]> + Clone {
        self.origins
            .iter()
            .zip(self.cells.places())
            .map(|(&from, to)| [from, to])
            .filter(|[from, to]| from != to)
    }
}

/// The orders of the pieces in `cells` that a limited number of attempts finds.
pub fn attempts<const BITS: usize>(
    tiles: Tiles<BITS>,
    cells: CellSet,
    rule: MatchRule,
    stream: &mut Stream,
) -> impl Iterator<Item = Order> {
    let before = ColourGrid::new(tiles);
    let staying = ColourGrid::new(Tiles { cells: tiles.cells - cells, ..tiles });
    (0..MAX_TRIES).filter_map(move |_| attempt(&before, staying.clone(), cells, rule, stream))
}

/// Fills each place with a random one of the unused pieces. If that piece would make a match, the next unused piece
/// that makes none is taken. Returns `None` if no unused piece fits a place.
fn attempt(
    before: &ColourGrid,
    mut grid: ColourGrid,
    cells: CellSet,
    rule: MatchRule,
    stream: &mut Stream,
) -> Option<Order> {
    let mut origins = [Place::new(0, 0); MAX_SIDE * MAX_SIDE];
    origins.iter_mut().zip(cells.places()).for_each(|(origin, place)| *origin = place);
    let count = cells.count();
    for (index, place) in cells.places().enumerate() {
        let unused = &mut origins[index..count];
        let start = stream.below(unused.len());
        let forbidden = grid.matching_colours(place, rule);
        let fits = |&candidate: &usize| before.get(unused[candidate]) & forbidden == 0;
        let candidate = (start..unused.len()).chain(0..start).find(fits)?;
        unused.swap(0, candidate);
        grid.set(place, before.get(unused[0]));
    }
    Some(Order { cells, origins })
}
