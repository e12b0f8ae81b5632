//! The deal, on a plain array.

use crate::dice::{Bag, Roll};
use crate::engine::RETREATS_PER_TILE;
use crate::{Board, Colour, Content};

pub fn deal(undealt: &Board, weights: [u16; Colour::COUNT], roll: &mut Roll) -> Option<Board> {
    let places =
        Vec::from_iter(undealt.places().filter(|&place| undealt.at(place).content == Content::Undealt));
    let (mut board, mut left) = (undealt.clone(), vec![weights; places.len() + 1]);
    let (mut index, mut retreats) = (0, RETREATS_PER_TILE * places.len());
    while let Some(&place) = places.get(index) {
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
