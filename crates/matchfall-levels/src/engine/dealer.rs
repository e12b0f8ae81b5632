//! The deal, which gives each undealt tile a random colour so that none of those tiles is in a run.

use crate::engine::cell_set::CellSet;
use crate::engine::planes::Planes;
use crate::model::colour::Colour;
use crate::model::place::{MAX_SIDE, Place};
use crate::rng::{ColourWeights, Stream};

/// A deal gives up after this many backtracking steps per tile, because a fresh deal is then more likely to succeed.
pub const MAX_BACKTRACKS_PER_TILE: usize = 4;

/// The board is stored as an array with two spare cells on every side, so that reading a neighbour needs no check for
/// the edge.
const PADDED_SIDE: usize = MAX_SIDE + 4;

fn padded_index(place: Place) -> usize {
    (usize::from(place.column) + 2) * PADDED_SIDE + usize::from(place.row) + 2
}

/// An undealt tile.
#[derive(Clone, Copy)]
struct Slot {
    place: Place,
    /// The colours that this tile has drawn since the previous tile last changed, with one bit per colour.
    tried: u8,
}

/// Deals the tiles column by column from the left, and each column from the bottom up.
///
/// If every colour would put a tile in a run, the deal backtracks to the previous tile.
/// Two colours could almost never fill a board otherwise. Returns `None` after too much backtracking.
pub fn deal(undealt: &Planes, weights: [u16; Colour::COUNT], stream: &mut Stream) -> Option<Planes> {
    // Each cell holds one bit for its colour, so a few ANDs find the colours that would make a run.
    let mut colours = [0_u8; PADDED_SIDE * PADDED_SIDE];
    for place in (undealt.tiles() - undealt.flagged()).places() {
        colours[padded_index(place)] = 1 << undealt.colour(place).0;
    }
    let mut slots = [Slot { place: Place::new(0, 0), tried: 0 }; MAX_SIDE * MAX_SIDE];
    let slots = &mut slots[..undealt.flagged().count()];
    slots.iter_mut().zip(undealt.flagged().places()).for_each(|(slot, place)| slot.place = place);

    let all_colours = ColourWeights::new(weights);
    let mut next = 0;
    let mut backtracks_left = MAX_BACKTRACKS_PER_TILE * slots.len();
    while let Some(slot) = slots.get_mut(next) {
        let here = padded_index(slot.place);
        // The colours that would complete a run here. A stride of 1 is along the column, and `PADDED_SIDE` is along
        // the row.
        let run_colours = |stride: usize| {
            let before = colours[here - stride];
            let after = colours[here + stride];
            before & (colours[here - 2 * stride] | after) | after & colours[here + 2 * stride]
        };
        let forbidden = run_colours(1) | run_colours(PADDED_SIDE);
        let mut untried =
            if slot.tried == 0 { all_colours } else { ColourWeights::without(weights, slot.tried) };
        colours[here] = 0;
        while untried.total() > 0 {
            let colour = 1 << stream.pick_colour(&untried).0;
            slot.tried |= colour;
            if colour & forbidden == 0 {
                colours[here] = colour;
                break;
            }
            untried = ColourWeights::without(weights, slot.tried);
        }
        if colours[here] == 0 {
            slot.tried = 0;
            next = next.checked_sub(1)?;
            backtracks_left = backtracks_left.checked_sub(1)?;
        } else {
            next += 1;
        }
    }

    // Convert the colours to three bit planes. In a `CellSet`, row 0 is bit 15.
    let mut lanes = [[0_u16; MAX_SIDE]; 3];
    for &Slot { place, .. } in &*slots {
        let colour = colours[padded_index(place)].trailing_zeros() as u16;
        for (bit, lanes) in lanes.iter_mut().enumerate() {
            lanes[usize::from(place.column)] |= (colour >> bit & 1) << (15 - place.row);
        }
    }
    let mut dealt = *undealt;
    dealt.deal(lanes.map(CellSet::from_lanes));
    Some(dealt)
}
