//! The estimates for a game of version 1.

use crate::engine::classic::game::ClassicGame;
use crate::model::colour::Colour;
use crate::model::goal::Goal;

pub fn cost(game: &ClassicGame) -> i64 {
    let planes = &game.planes;
    let rows = i64::from(game.size[0]);
    let goal_cost = |(goal, remaining): (Goal, u64)| match (goal, remaining as i64) {
        (Goal::Jelly, remaining) => 150 * remaining,
        (Goal::Collect(_), remaining) => 40 * remaining,
        (Goal::Score, remaining) => remaining / 2,
        (Goal::Clear, remaining) => 40 * remaining + 200 * unmatchable_colours(game) as i64,
        (Goal::Ingredients, remaining) => {
            // An ingredient costs 120 for each row that it must still fall, with a little extra for being collected.
            let fallen =
                planes.ingredients().places().take(remaining as usize).map(|place| i64::from(place.row));
            120 * ((rows + 2) * remaining - fallen.sum::<i64>())
        }
        _ => 0,
    };
    let blockers = planes.frosting_layers() + (planes.locks | planes.chocolate).count();
    let specials = planes.specials().count() + 2 * planes.bombs().count();
    game.goals().map(goal_cost).sum::<i64>() + 50 * blockers as i64 - 70 * specials as i64
}

/// The number of colours that are on the board but have too few tiles for a run.
fn unmatchable_colours(game: &ClassicGame) -> usize {
    Colour::all().filter(|&colour| matches!(game.planes.of_colour(colour).count(), 1 | 2)).count()
}

/// An upper bound on what `tiles` tiles of one colour can add to the goal for that colour.
///
/// A tile can count more than once: it counts when a special replaces it, and the special counts again. But to make a
/// special, three other tiles must each be cleared, lose a lock or go off for the first time, and a tile does each of
/// those three things at most once. So the total is at most twice the number of tiles.
pub fn max_collectable(game: &ClassicGame, tiles: usize) -> usize {
    if game.rules.specials && tiles > 3 { 2 * tiles } else { tiles }
}

pub fn is_hopeless(game: &ClassicGame) -> bool {
    let planes = &game.planes;
    let is_out_of_reach = |(goal, remaining): (Goal, u64)| match goal {
        Goal::Collect(colour) => {
            let can_enter = game.rules.refills() && game.rules.weights[colour.index()] > 0;
            !can_enter && (max_collectable(game, planes.of_colour(colour).count()) as u64) < remaining
        }
        _ if game.rules.refills() => false,
        Goal::Ingredients => (planes.ingredients().count() as u64) < remaining,
        // Without blasts and chocolate, only a run can remove a tile.
        Goal::Clear => {
            !game.rules.specials
                && !(planes.specials() | planes.chocolate).any()
                && unmatchable_colours(game) > 0
        }
        _ => false,
    };
    game.goals().any(is_out_of_reach)
}
