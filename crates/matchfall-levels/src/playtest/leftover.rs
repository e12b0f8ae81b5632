//! The things that can remain on the board when a game is lost.

use std::fmt;

use crate::engine::cell_set::CellSet;
use crate::engine::game::{Engine, Game};
use crate::level::definition::Level;
use crate::level::usage::Usage;
use crate::model::goal::Goal;
use crate::rules::thing::{Slot, ThingSet};

/// Something that can remain on a cell when a game of version 1 is lost. It displays as a noun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Leftover {
    /// Jelly with one or two layers.
    Jelly,
    /// Frosting, chocolate or a lock.
    Blockers,
    /// An ingredient that did not reach the bottom.
    Ingredients,
    /// A tile, in a level whose goal is to clear every tile.
    Tiles,
}

impl Leftover {
    pub(super) const ALL: [Self; 4] = [Self::Jelly, Self::Blockers, Self::Ingredients, Self::Tiles];
}

/// What one heat map of a report counts.
pub struct HeatMap {
    pub name: String,
    subject: Subject,
}

enum Subject {
    Standard(Leftover),
    Things(ThingSet),
    /// The cells that a floor has not spread to.
    Missing(ThingSet),
}

impl HeatMap {
    /// The heat maps of a level. Their order is part of the saved report's format.
    pub fn all(level: &Level) -> Vec<Self> {
        let standard = |kind: Leftover| Self { name: kind.to_string(), subject: Subject::Standard(kind) };
        let Some(rule_set) = &level.rule_set else { return Leftover::ALL.map(standard).into() };
        let rules = rule_set.tables();
        let used = Usage::new(level, rules).all();
        let mut names =
            Vec::from_iter(used.iter().map(|id| rules.things[id].family.unwrap_or(rules.things[id].name)));
        names.sort_unstable();
        names.dedup();
        let mut maps = Vec::new();
        for name in names {
            let things = rules.called(name);
            let has = |test: fn(&_) -> bool| things.iter().any(|id| test(&rules.things[id]));
            let is_to_be_made = level.settings.goals.iter().any(|&(goal, _)| goal == Goal::Make(name));
            if is_to_be_made && has(|thing| thing.slot == Slot::Floor) {
                maps.push(Self { name: format!("missing {name}"), subject: Subject::Missing(things) });
            } else if has(|thing| !thing.is_special() && (thing.is_removable() || !thing.triggers.is_empty()))
            {
                maps.push(Self { name: name.to_string(), subject: Subject::Things(things) });
            }
        }
        maps.push(standard(Leftover::Tiles));
        maps
    }

    /// The cells of a game of the level that count.
    pub fn cells(&self, game: &Game) -> CellSet {
        let has_clear_goal = || game.goals().any(|(goal, _)| goal == Goal::Clear);
        match (&game.0, &self.subject) {
            (Engine::Classic(game), Subject::Standard(Leftover::Jelly)) => game.planes.jelly[0],
            (Engine::Classic(game), Subject::Standard(Leftover::Blockers)) => game.planes.fixed(),
            (Engine::Classic(game), Subject::Standard(Leftover::Ingredients)) => game.planes.ingredients(),
            (Engine::Classic(game), _) if game.rules.goals.clear => game.planes.clearable(),
            (Engine::Custom(game), &Subject::Things(things)) => {
                game.state.cells_of_any(&game.program, things)
            }
            (Engine::Custom(game), &Subject::Missing(things)) => {
                game.program.playable - game.state.cells_of_any(&game.program, things)
            }
            (Engine::Custom(game), _) if has_clear_goal() => game.state.tile_like(&game.program),
            _ => CellSet::NONE,
        }
    }
}

impl fmt::Display for Leftover {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["jelly", "blockers", "ingredients", "tiles"][*self as usize].fmt(formatter)
    }
}
