//! Random levels with any mix of features.

use crate::engine::classic::rules::{Goals, Rules};
use crate::level::definition::Level;
use crate::model::board::Board;
use crate::model::cell::{Content, Power};
use crate::model::colour::Colour;
use crate::model::settings::{Refill, Settings, Swaps};
use crate::rng::Stream;

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// Small enough for an exhaustive search, with goals that a few moves may meet.
    Small,
    Usual,
    Large,
}

pub fn random_level(stream: &mut Stream, size: Size) -> Level {
    let rules = random_rules(stream, size);
    let board = random_board(stream, size, rules.colours.into());
    Level::unchecked(board, rules.settings(), None)
}

fn random_rules(stream: &mut Stream, size: Size) -> Rules {
    let goal_scale = match size {
        Size::Small => 1,
        Size::Usual => 8,
        Size::Large => 40,
    };
    let colours = if size == Size::Small {
        3 + stream.below(2)
    } else {
        [1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8][stream.below(14)]
    };
    let colours = if size == Size::Large { colours.max(4) } else { colours };
    let mut rules = Rules::new(&Settings::new(colours as u8));
    rules.weights[stream.below(colours)] += stream.below(3) as u16;
    rules.moves = (stream.below(2) == 0).then(|| 1 + stream.below(40) as u32);
    rules.refill = if stream.below(3) == 0 { Refill::None } else { Refill::Random };
    rules.swaps = if stream.below(5) == 0 { Swaps::Sideways } else { Swaps::Matching };
    rules.specials = stream.below(4) > 0;
    while rules.goals == Goals::default() {
        match stream.below(5) {
            0 => rules.goals.jelly = true,
            1 => rules.goals.clear = !rules.refills(),
            2 => rules.goals.ingredients = (1 + stream.below(goal_scale.min(4))) as u32,
            3 => rules.goals.score = (goal_scale * 100 * (1 + stream.below(10 * goal_scale))) as u64,
            _ => {}
        }
        rules.goals.collect[stream.below((colours + 1).min(8))] =
            (stream.below(2) * goal_scale * (1 + stream.below(7))) as u32;
    }

    rules
}

fn random_board(stream: &mut Stream, size: Size, colours: usize) -> Board {
    let sides = match size {
        Size::Small => 3..5,
        Size::Usual => 1..10,
        Size::Large => 13..17,
    };
    // Each feature is absent from about half the levels, and in up to a quarter of the cells of the others.
    let [holes, empty, frosting, chocolate, ingredients, drawn, specials, jelly, locks] =
        [0; 9].map(|_| stream.below(2) * stream.below(25));
    let rows = sides.start + stream.below(sides.len());
    let columns = sides.start + stream.below(sides.len());
    let mut board = Board::new(rows as u8, columns as u8);
    for (index, place) in board.places().enumerate() {
        let colour = Colour(stream.below((colours + 1).min(8)) as u8);
        let layers = 1 + stream.below(5) as u8;
        let power = Power::ALL[stream.below(4)];
        let jelly_layers = 1 + stream.below(2) as u8;
        let mut with_probability = |percent| stream.below(100) < percent;
        // A board must not be all holes, so the first cell is never a hole.
        if index > 0 && with_probability(holes) {
            continue;
        }
        let mut cell = board.at(place);
        cell.content = if with_probability(empty) {
            Content::Empty
        } else if with_probability(frosting) {
            Content::Frosting(layers)
        } else if with_probability(chocolate / 2) {
            Content::Chocolate
        } else if with_probability(ingredients / 2) {
            Content::Ingredient
        } else if with_probability(4 * drawn) {
            Content::Tile(colour)
        } else {
            Content::Undealt
        };
        cell.jelly = if with_probability(2 * jelly) { jelly_layers } else { 0 };
        cell.is_locked = cell.is_tile() && with_probability(locks);
        cell.power = (cell.is_tile() && with_probability(2 * specials)).then_some(power);
        if cell.power == Some(Power::Bomb) {
            cell.content = Content::Bomb;
        }
        board.set(place, cell);
    }
    board
}
