//! The deal, which gives each undealt tile a random colour so that none of those tiles is in a match.

use crate::engine::cell_set::CellSet;
use crate::engine::colour_grid::ColourGrid;
use crate::engine::tiles::Tiles;
use crate::model::place::{MAX_SIDE, Place};
use crate::rng::{ColourWeights, Stream};
use crate::rules::tables::MatchRule;

/// A deal gives up after this many backtracking steps per tile, because a fresh deal is then more likely to succeed.
pub const MAX_BACKTRACKS_PER_TILE: usize = 4;

/// An undealt tile.
#[derive(Clone, Copy)]
struct Slot {
    place: Place,
    /// The colours that this tile has drawn since the previous tile last changed, with one bit per colour.
    tried: u16,
}

/// Deals the tiles column by column from the left, and each column from the bottom up. Returns the bits of their
/// colours.
///
/// If every colour would put a tile in a match, the deal backtracks to the previous tile. Two colours could almost never
/// fill a board otherwise. Returns `None` after too much backtracking.
#[inline(always)]
pub fn deal<const BITS: usize, const COLOURS: usize>(
    drawn: Tiles<BITS>,
    undealt: CellSet,
    weights: [u16; COLOURS],
    rule: MatchRule,
    stream: &mut Stream,
) -> Option<[CellSet; BITS]> {
    let mut grid = ColourGrid::new(drawn);
    let mut slots = [Slot { place: Place::new(0, 0), tried: 0 }; MAX_SIDE * MAX_SIDE];
    let slots = &mut slots[..undealt.count()];
    slots.iter_mut().zip(undealt.places()).for_each(|(slot, place)| slot.place = place);

    let all_colours = ColourWeights::new(weights);
    let mut next = 0;
    let mut backtracks_left = MAX_BACKTRACKS_PER_TILE * slots.len();
    while let Some(slot) = slots.get_mut(next) {
        let forbidden = grid.matching_colours(slot.place, rule);
        let mut untried =
            if slot.tried == 0 { all_colours } else { ColourWeights::without(weights, slot.tried) };
        let mut chosen = 0;
        while untried.total() > 0 {
            let colour = 1 << stream.pick_colour(&untried).0;
            slot.tried |= colour;
            if colour & forbidden == 0 {
                chosen = colour;
                break;
            }
            untried = ColourWeights::without(weights, slot.tried);
        }
        grid.set(slot.place, chosen);
        if chosen == 0 {
            slot.tried = 0;
            next = next.checked_sub(1)?;
            backtracks_left = backtracks_left.checked_sub(1)?;
        } else {
            next += 1;
        }
    }

    // In a `CellSet`, row 0 is bit 15.
    let mut lanes = [[0_u16; MAX_SIDE]; BITS];
    for &Slot { place, .. } in &*slots {
        let colour = grid.get(place).trailing_zeros() as u16;
        for (bit, lanes) in lanes.iter_mut().enumerate() {
            lanes[usize::from(place.column)] |= (colour >> bit & 1) << (15 - place.row);
        }
    }
    Some(lanes.map(CellSet::from_lanes))
}
