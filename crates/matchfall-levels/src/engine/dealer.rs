//! The deal: a colour for each undealt tile, such that none is in a run.

use super::cells::Cells;
use super::planes::Planes;
use crate::dice::{Bag, Roll};
use crate::{Colour, MAX_SIDE, Place};

/// A deal that has taken this many colours back, for each tile, is in a corner that a fresh one may avoid.
pub const RETREATS_PER_TILE: usize = 4;

/// The board is an array with two spare cells on every side, so that no look at a neighbour needs a check.
const SIDE: usize = MAX_SIDE + 4;

fn index(place: Place) -> usize {
    (usize::from(place.column) + 2) * SIDE + usize::from(place.row) + 2
}

#[derive(Clone, Copy)]
struct Slot {
    place: Place,
    /// The colours that it has drawn since the tile before it last changed, one bit each.
    tried: u8,
}

/// Where no colour is left for a tile, it goes back to the one before, without which two colours could never
/// fill a board. After too many such steps it gives up.
pub fn deal(undealt: &Planes, weights: [u16; Colour::COUNT], roll: &mut Roll) -> Option<Planes> {
    // Each cell has the bit of its colour, so the colours that would make a run are a few ANDs.
    let mut colours = [0_u8; SIDE * SIDE];
    for place in (undealt.tiles() - undealt.flagged()).places() {
        colours[index(place)] = 1 << undealt.colour(place).0;
    }
    let mut slots = [Slot { place: Place::new(0, 0), tried: 0 }; MAX_SIDE * MAX_SIDE];
    let slots = &mut slots[..undealt.flagged().count()];
    slots.iter_mut().zip(undealt.flagged().places()).for_each(|(slot, place)| slot.place = place);

    let (full, mut next, mut retreats) = (Bag::new(weights), 0, RETREATS_PER_TILE * slots.len());
    while let Some(slot) = slots.get_mut(next) {
        let here = index(slot.place);
        let pairs = |step: usize| {
            let (before, after) = (colours[here - step], colours[here + step]);
            before & (colours[here - 2 * step] | after) | after & colours[here + 2 * step]
        };
        let barred = pairs(1) | pairs(SIDE);
        let mut bag = if slot.tried == 0 { full } else { Bag::without(weights, slot.tried) };
        colours[here] = 0;
        while bag.total() > 0 {
            let colour = 1 << roll.colour(&bag).0;
            slot.tried |= colour;
            if colour & barred == 0 {
                colours[here] = colour;
                break;
            }
            bag = Bag::without(weights, slot.tried);
        }
        if colours[here] == 0 {
            slot.tried = 0;
            (next, retreats) = (next.checked_sub(1)?, retreats.checked_sub(1)?);
        } else {
            next += 1;
        }
    }

    let mut lanes = [[0_u16; MAX_SIDE]; 3];
    for &Slot { place, .. } in &*slots {
        let colour = colours[index(place)].trailing_zeros() as u16;
        for (bit, lanes) in lanes.iter_mut().enumerate() {
            lanes[usize::from(place.column)] |= (colour >> bit & 1) << (15 - place.row);
        }
    }
    let mut dealt = *undealt;
    dealt.deal(lanes.map(Cells::from_lanes));
    Some(dealt)
}
