//! The spawners of a level and their tables, compiled for drawing pieces quickly.

use crate::level::definition::Level;
use crate::level::flow::Flow;
use crate::model::colour::Colour;
use crate::model::place::{MAX_SIDE, Place};
use crate::rules::spawn::SpawnEntry;
use crate::rules::tables::Tables;
use crate::rules::thing::Item;

pub struct SpawnPlan {
    /// In rule order.
    pub spawners: Vec<Spawner>,
    /// For each column, the index of its first spawner. The last entry is the number of spawners.
    pub column_starts: [usize; MAX_SIDE + 1],
    /// The tables that the spawners use, in the order of their signs.
    pub tables: Vec<Table>,
    /// Whether any entry has a `min` or an `every`.
    pub has_forced_entries: bool,
    /// The number of a game's counters, including those of its goals.
    pub counters: usize,
}

pub struct Spawner {
    pub place: Place,
    pub table: usize,
    /// The counter of the pieces that it has drawn, if its table has an `every_piece`.
    pub counter: Option<usize>,
}

pub struct Table {
    pub entries: Vec<Entry>,
    /// What a draw by weight can give. Each choice has its colour, if it needs one.
    pub choices: Vec<Choice>,
    /// For each choice, the sum of its weight and those of all earlier choices.
    pub cumulative: Vec<u32>,
    /// Whether a choice may be unavailable.
    pub is_limited: bool,
}

pub struct Entry {
    pub rule: SpawnEntry,
    /// The counter of the pieces that have entered, if the entry has a `total`.
    pub total_counter: Option<usize>,
    /// The counter that holds the move of the last forced entry, if the entry has an `every`.
    pub move_counter: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub item: Item,
    pub entry: usize,
    pub weight: u32,
}

impl SpawnPlan {
    pub fn new(level: &Level, rules: &Tables, flow: &Flow, first_counter: usize) -> Self {
        let mut counters = first_counter;
        let mut counter_if = |is_needed: bool| {
            counters += usize::from(is_needed);
            is_needed.then(|| counters - 1)
        };
        let mut signs = Vec::from_iter(flow.spawners.iter().map(|&(_, sign)| sign));
        signs.sort_unstable();
        signs.dedup();
        let tables = Vec::from_iter(signs.iter().map(|sign| {
            Table::new(level, rules, rules.spawners.get(sign).unwrap_or(&rules.spawn), &mut counter_if)
        }));
        let spawners = Vec::from_iter(flow.spawners.iter().map(|&(place, sign)| {
            let table = signs.partition_point(|&other| other < sign);
            let has_cycle = tables[table].entries.iter().any(|entry| entry.rule.cycle.is_some());
            Spawner { place, table, counter: counter_if(has_cycle) }
        }));
        let is_forced = |entry: &Entry| entry.rule.min > 0 || entry.rule.every.is_some();
        Self {
            column_starts: std::array::from_fn(|column| {
                spawners.partition_point(|spawner| usize::from(spawner.place.column) < column)
            }),
            has_forced_entries: tables.iter().flat_map(|table| &table.entries).any(is_forced),
            spawners,
            tables,
            counters,
        }
    }
}

impl Table {
    fn new(
        level: &Level,
        rules: &Tables,
        listed: &[SpawnEntry],
        counter_if: &mut impl FnMut(bool) -> Option<usize>,
    ) -> Self {
        let weights = level.settings.weights.map(u32::from);
        let total: u32 = weights.iter().sum();
        // A table that does not mention plain tiles has them at the level's own weights.
        let tiles = SpawnEntry::new(Item { thing: None, colour: None, hits: 1 }, total);
        let tiles = listed.iter().all(|entry| entry.item.thing.is_some()).then_some(&tiles);
        let usable = tiles.into_iter().chain(listed).filter(|entry| level.can_spawn(entry, rules));
        let entries = Vec::from_iter(usable.map(|&rule| Entry {
            rule,
            total_counter: counter_if(rule.total.is_some()),
            move_counter: counter_if(rule.every.is_some()),
        }));

        let mut choices = Vec::new();
        for (entry, &Entry { rule: SpawnEntry { item, weight, .. }, .. }) in entries.iter().enumerate() {
            if item.colour.is_none() && item.thing.is_none_or(|id| rules.things[id].has_colour()) {
                choices.extend(Colour::extended().map(|colour| Choice {
                    item: Item { colour: Some(colour), ..item },
                    entry,
                    weight: weight * weights[colour.index()],
                }));
            } else {
                choices.push(Choice { item, entry, weight: weight * total });
            }
        }
        choices.retain(|choice| choice.weight > 0);
        let sums = choices.iter().scan(0, |sum, choice| {
            *sum += choice.weight;
            Some(*sum)
        });
        Self {
            cumulative: sums.collect(),
            is_limited: choices.is_empty()
                || choices.iter().any(|choice| entries[choice.entry].rule.is_limited()),
            entries,
            choices,
        }
    }
}
