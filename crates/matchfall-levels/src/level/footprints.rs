//! Finds the things of several cells on a board. Each of their cells shows the thing's sign.

use crate::level::flow::PlaceMap;
use crate::model::board::Board;
use crate::model::place::Place;
use crate::rules::thing::Thing;

/// The cells of each thing of this kind, with its top left cell first. Rectangles of one size can cover an area in
/// only one way, so the signs are enough.
///
/// The error is the top left cell of a thing that is not whole.
pub fn footprints(board: &Board, thing: &Thing) -> Result<Vec<Vec<Place>>, Place> {
    let [rows, columns] = thing.size;
    let mut is_taken = PlaceMap::new(false);
    let mut found = Vec::new();
    for corner in board.places_by_row() {
        let sign = board.byte(thing.layer, corner);
        if is_taken[corner] || thing.hits_of(sign).is_none() {
            continue;
        }
        let row_at =
            |down| (0..columns).map(move |right| Place::new(corner.row + down, corner.column + right));
        let cells = Vec::from_iter((0..rows).flat_map(row_at));
        for &place in &cells {
            if !board.contains(place) || is_taken[place] || board.byte(thing.layer, place) != sign {
                return Err(corner);
            }
            is_taken[place] = true;
        }
        found.push(cells);
    }
    Ok(found)
}
