//! How far a game is from its goals.

use crate::{Colour, Game, Goal};

/// A guess at the work that is left, in which clearing a wanted tile is worth 40. Only the order matters.
pub fn cost(game: &Game) -> i64 {
    let (planes, rows) = (&game.planes, i64::from(game.size[0]));
    let of_goal = |(goal, left): (Goal, u64)| match (goal, left as i64) {
        (Goal::Jelly, left) => 150 * left,
        (Goal::Collect(_), left) => 40 * left,
        (Goal::Score, left) => left / 2,
        (Goal::Clear, left) => 40 * left + 200 * strays(game) as i64,
        (Goal::Ingredients, left) => {
            let fallen = planes.ingredients().places().take(left as usize).map(|place| i64::from(place.row));
            120 * ((rows + 2) * left - fallen.sum::<i64>())
        }
    };
    let blockers = planes.frosting_layers() + (planes.locks | planes.chocolate).count();
    let specials = planes.specials().count() + 2 * planes.bombs().count();
    game.goals().map(of_goal).sum::<i64>() + 50 * blockers as i64 - 70 * specials as i64
}

/// The number of colours with too few tiles for a run.
fn strays(game: &Game) -> usize {
    Colour::all().filter(|&colour| matches!(game.planes.of_colour(colour).count(), 1 | 2)).count()
}

/// The most that some tiles of one colour can add to its goal. The tile that a special replaces counts, and the special
/// counts again. That takes three more tiles to go, lose a lock or go off once, which each does at most once.
pub fn most_collected(game: &Game, tiles: usize) -> usize {
    if game.rules.specials && tiles > 3 { 2 * tiles } else { tiles }
}

/// Whether a count shows that a game can never be won. A proof rests on this, so each case must be certain.
pub fn is_hopeless(game: &Game) -> bool {
    let planes = &game.planes;
    let is_out_of_reach = |(goal, left): (Goal, u64)| match goal {
        Goal::Collect(colour) => {
            let can_enter = game.rules.refills() && game.rules.weights[colour.index()] > 0;
            !can_enter && (most_collected(game, planes.of_colour(colour).count()) as u64) < left
        }
        _ if game.rules.refills() => false,
        Goal::Ingredients => (planes.ingredients().count() as u64) < left,
        // Only a run can take a tile where there is no blast and no chocolate.
        Goal::Clear => {
            !game.rules.specials && !(planes.specials() | planes.chocolate).any() && strays(game) > 0
        }
        Goal::Jelly | Goal::Score => false,
    };
    game.goals().any(is_out_of_reach)
}
