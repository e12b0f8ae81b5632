//! Which things of its rules a level can ever have.

use crate::level::definition::Level;
use crate::model::goal::Goal;
use crate::model::layer::{BLANK, MARK, SPAWNERS};
use crate::rules::spawn::SpawnEntry;
use crate::rules::tables::Tables;
use crate::rules::thing::{Thing, ThingSet};
use crate::rules::trigger::Action;

pub struct Usage {
    /// The things on the drawn board.
    pub drawn: ThingSet,
    /// The things that can enter from a spawner.
    pub spawned: ThingSet,
    /// The things that a match or a trigger can make.
    pub made: ThingSet,
}

impl Usage {
    pub fn new(level: &Level, rules: &Tables) -> Self {
        let board = &level.board;
        let is_drawn =
            |thing: &Thing| board.places_with(thing.layer, |sign| thing.hits_of(sign).is_some()).next();
        let drawn = rules.select(|thing| is_drawn(thing).is_some());
        let entries = level.spawn_entries(rules).filter(|entry| level.can_spawn(entry, rules));
        let spawned: ThingSet = entries.filter_map(|entry| entry.item.thing).collect();
        let shapes = rules.shapes.iter().filter(|_| level.settings.specials);
        let mut usage = Self { drawn, spawned, made: shapes.flat_map(|shape| shape.makes.clone()).collect() };
        loop {
            let before = usage.made;
            for id in usage.all().iter() {
                for action in rules.things[id].triggers.iter().map(|trigger| &trigger.action) {
                    let copy = matches!(action, Action::Spread(_) | Action::Flood).then_some(id);
                    let made = action.item().and_then(|item| item.thing).or(copy);
                    usage.made = usage.made.union(made.into_iter().collect());
                }
            }
            if usage.made == before {
                return usage;
            }
        }
    }

    pub fn all(&self) -> ThingSet {
        self.drawn.union(self.spawned).union(self.made)
    }

    /// Whether any thing of the level may make a random choice.
    pub fn is_random(&self, rules: &Tables) -> bool {
        let is_random_action = |action: &Action| match action {
            Action::Blast(blast) => blast.is_random(),
            Action::Move(direction) => direction.is_none(),
            Action::Become(item) => {
                item.colour.is_none() && item.thing.is_none_or(|id| rules.things[id].has_colour())
            }
            Action::Spread(_) | Action::Spawn(..) => true,
            Action::Flood | Action::Lose => false,
        };
        let is_random_thing = |thing: &Thing| {
            thing.blast.as_ref().is_some_and(|blast| blast.is_random())
                || thing.triggers.iter().any(|trigger| is_random_action(&trigger.action))
        };
        let has = |set: ThingSet| set.iter().any(|id| self.all().contains(id));
        has(rules.select(is_random_thing))
            || rules.shapes.iter().any(|shape| shape.makes.len() > 1 && self.made.contains(shape.makes[0]))
            || rules
                .combinations
                .iter()
                .any(|combination| combination.blast.is_random() && has(combination.first))
    }
}

impl Level {
    /// The entries of the spawn tables that the level's spawners may use.
    pub(crate) fn spawn_entries<'r>(&self, rules: &'r Tables) -> impl Iterator<Item = &'r SpawnEntry> {
        let is_drawn = |sign: u8| self.board.places_with(SPAWNERS, |other| other == sign).next().is_some();
        let uses_default = rules.gravity.always_from_edge
            || is_drawn(MARK)
            || self.board.places_with(SPAWNERS, |sign| sign != BLANK).next().is_none();
        let own = rules.spawners.iter().filter(move |&(&sign, _)| is_drawn(sign)).map(|(_, table)| table);
        own.chain(uses_default.then_some(&rules.spawn)).flatten().filter(|_| self.settings.refills())
    }

    /// Whether an entry of a spawn table can ever enter in this level.
    pub(crate) fn can_spawn(&self, entry: &SpawnEntry, rules: &Tables) -> bool {
        let counts_it = |&(goal, _): &(Goal, u64)| {
            let thing = entry.item.thing.map(|id| &rules.things[id]);
            matches!(goal, Goal::Remove(_) | Goal::Ingredients)
                && goal.counted_name().zip(thing).is_some_and(|(name, thing)| thing.is_called(name))
        };
        let has_a_reason =
            entry.weight > 0 || entry.min > 0 || entry.every.is_some() || entry.cycle.is_some();
        has_a_reason
            && entry.max != Some(0)
            && entry.total != Some(0)
            && (!entry.is_for_goal || self.settings.goals.iter().any(counts_it))
    }
}
