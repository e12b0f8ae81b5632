//! The deal in the reference engine.

use crate::engine::dealer::MAX_BACKTRACKS_PER_TILE;
use crate::model::board::Board;
use crate::model::cell::Content;
use crate::model::colour::Colour;
use crate::rng::{ColourWeights, Stream};

pub fn deal(undealt: &Board, weights: [u16; Colour::COUNT], stream: &mut Stream) -> Option<Board> {
    let places =
        Vec::from_iter(undealt.places().filter(|&place| undealt.at(place).content == Content::Undealt));
    let mut board = undealt.clone();
    // For each tile, the weights of the colours that it has not tried yet.
    let mut untried = vec![weights; places.len() + 1];
    let mut index = 0;
    let mut backtracks_left = MAX_BACKTRACKS_PER_TILE * places.len();
    while let Some(&place) = places.get(index) {
        let choices = ColourWeights::new(untried[index]);
        if choices.total() == 0 {
            board.at_mut(place).content = Content::Undealt;
            index = index.checked_sub(1)?;
            backtracks_left = backtracks_left.checked_sub(1)?;
            continue;
        }
        let colour = stream.pick_colour(&choices);
        untried[index][colour.index()] = 0;
        if !board.would_make_run(place, colour) {
            board.at_mut(place).content = Content::Tile(colour);
            index += 1;
            untried[index] = weights;
        }
    }
    Some(board)
}
