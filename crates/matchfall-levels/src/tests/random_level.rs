//! Levels with any mix of features.

use crate::dice::Roll;
use crate::rules::{Goals, Rules};
use crate::{Board, Colour, Content, Level, Power, Refill, Swaps};

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// For a plain search, with goals that a few moves may meet.
    Small,
    Usual,
    Large,
}

pub fn random_level(roll: &mut Roll, size: Size) -> Level {
    let [least, spread, goal] = [[3, 2, 1], [1, 9, 8], [13, 4, 40]][size as usize];
    let colours = if size == Size::Small {
        3 + roll.below(2)
    } else {
        [1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8][roll.below(14)]
    };
    let colours = if size == Size::Large { colours.max(4) } else { colours };
    let mut rules = Rules::new(colours as u8);
    rules.weights[roll.below(colours)] += roll.below(3) as u16;
    rules.moves = (roll.below(2) == 0).then(|| 1 + roll.below(40) as u32);
    rules.refill = if roll.below(3) == 0 { Refill::None } else { Refill::Random };
    rules.swaps = if roll.below(5) == 0 { Swaps::Sideways } else { Swaps::Matching };
    rules.specials = roll.below(4) > 0;
    while rules.goals == Goals::default() {
        match roll.below(5) {
            0 => rules.goals.jelly = true,
            1 => rules.goals.clear = !rules.refills(),
            2 => rules.goals.ingredients = (1 + roll.below(goal.min(4))) as u32,
            3 => rules.goals.score = (goal * 100 * (1 + roll.below(10 * goal))) as u64,
            _ => {}
        }
        rules.goals.collect[roll.below((colours + 1).min(8))] =
            (roll.below(2) * goal * (1 + roll.below(7))) as u32;
    }

    // Each feature is absent from about half the levels, and in up to a quarter of the cells of the others.
    let [holes, empty, frosting, chocolate, ingredients, drawn, specials, jelly, locks] =
        [0; 9].map(|_| roll.below(2) * roll.below(25));
    let mut board = Board::new((least + roll.below(spread)) as u8, (least + roll.below(spread)) as u8);
    for (index, place) in board.places().enumerate() {
        let (colour, layers) = (Colour(roll.below((colours + 1).min(8)) as u8), 1 + roll.below(5) as u8);
        let (power, jelly_layers) = (Power::ALL[roll.below(4)], 1 + roll.below(2) as u8);
        let (mut has, cell) = (|percent| roll.below(100) < percent, board.at_mut(place));
        cell.content = match () {
            () if index > 0 && has(holes) => continue,
            () if has(empty) => Content::Empty,
            () if has(frosting) => Content::Frosting(layers),
            () if has(chocolate / 2) => Content::Chocolate,
            () if has(ingredients / 2) => Content::Ingredient,
            () if has(4 * drawn) => Content::Tile(colour),
            () => Content::Undealt,
        };
        cell.jelly = if has(2 * jelly) { jelly_layers } else { 0 };
        cell.is_locked = cell.is_tile() && has(locks);
        cell.power = (cell.is_tile() && has(2 * specials)).then_some(power);
        if cell.power == Some(Power::Bomb) {
            cell.content = Content::Bomb;
        }
    }
    Level { name: String::new(), board, rules }
}
