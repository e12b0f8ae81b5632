//! New pieces, which the spawners draw from their tables.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::spawn_plan::{Entry, Spawner, Table};
use crate::engine::custom::state::{COLOUR_BITS, UNDEALT_COLOUR};
use crate::engine::custom::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::model::event::Event;
use crate::model::layer::POWER;
use crate::model::place::{MAX_SIDE, Place};
use crate::rng::{ColourWeights, Stream};
use crate::rules::thing::Item;

/// The cells to fill, each with the index of its spawner. A spawner's cells are together, with the furthest first.
pub struct Vacancies {
    cells: [(u8, Place); MAX_SIDE * MAX_SIDE],
    count: usize,
}

impl Vacancies {
    #[inline(always)]
    pub fn new() -> Self {
        Self { cells: [(0, Place::new(0, 0)); MAX_SIDE * MAX_SIDE], count: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, spawner: usize, place: Place) {
        self.cells[self.count] = (spawner as u8, place);
        self.count += 1;
    }

    #[inline(always)]
    pub fn as_slice(&mut self) -> &mut [(u8, Place)] {
        &mut self.cells[..self.count]
    }
}

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Fills the vacancies, which are these `cells`. Returns whether a new piece has landed on its exit.
    #[inline(always)]
    pub(super) fn refill(&mut self, vacancies: &mut Vacancies, cells: CellSet) -> bool {
        let program = self.program;
        if self.is_dealing {
            self.state.add_tiles(cells, UNDEALT_COLOUR);
            return false;
        }
        if program.spawning.has_forced_entries && self.counts {
            self.force_entries(vacancies);
        }
        // Plain tiles are gathered in ordinary words first, which is faster than one vector for each.
        let mut lanes = [[0_u16; MAX_SIDE]; COLOUR_BITS];
        let mut plain = cells - self.state.all_pieces(program);
        for &(spawner, place) in &*vacancies.as_slice() {
            let item = self.draw(&program.spawning.spawners[usize::from(spawner)]);
            match item {
                Item { thing: None, colour: Some(colour), .. } => {
                    for (bit, lanes) in lanes.iter_mut().enumerate() {
                        let value = u16::from(colour.0) >> bit & 1;
                        lanes[usize::from(place.column) % MAX_SIDE] |= value << (15 - place.row % 16);
                    }
                }
                _ => {
                    plain -= CellSet::of(place);
                    self.add_piece(item, CellSet::of(place));
                }
            }
        }
        self.state.tiles.cells |= plain;
        for (plane, lanes) in self.state.tiles.bits.iter_mut().zip(lanes) {
            *plane |= CellSet::from_lanes(lanes);
        }
        if Sink::IS_ENABLED {
            self.report_entries(cells);
        }
        (self.state.union(&program.lists.exiting) & cells & program.exits).any()
    }

    fn report_entries(&mut self, cells: CellSet) {
        let board = self.state.board(self.program);
        self.events
            .emit(|| Event::Enter { pieces: cells.places().map(|at| (at, board.at(at).content)).collect() });
        for at in cells.places().filter(|&at| board.at(at).power.is_some()) {
            self.events.emit(|| Event::special(at, board.at(at).content, board.sign(POWER, at)));
        }
    }

    /// Puts a piece on an empty cell. It gets a random colour if it needs one.
    #[inline(never)]
    pub(super) fn add_piece(&mut self, item: Item, cell: CellSet) {
        if item.thing.is_none_or(|id| self.program.thing(id).matches) {
            let colour = item.colour.unwrap_or_else(|| self.random_colour());
            self.state.add_tiles(cell, colour);
        }
        if let Some(id) = item.thing {
            self.state.add_thing(self.program, id, item.hits, cell);
        }
    }

    /// The next piece of a spawner.
    #[inline(always)]
    fn draw(&mut self, spawner: &Spawner) -> Item {
        let table = &self.program.spawning.tables[spawner.table];
        let mut stream = self.state.rng.next_in_column(usize::from(spawner.place.column) % MAX_SIDE);
        match table.cumulative.last() {
            Some(&total) if !table.is_limited && spawner.counter.is_none() => {
                let drawn = stream.below(total as usize) as u32;
                let mut index = 0;
                for &sum in &table.cumulative {
                    index += usize::from(sum <= drawn);
                }
                table.choices[index].item
            }
            _ => self.draw_with_conditions(spawner, table, &mut stream),
        }
    }

    #[inline(never)]
    fn draw_with_conditions(&mut self, spawner: &Spawner, table: &Table, stream: &mut Stream) -> Item {
        if let Some(counter) = spawner.counter.filter(|_| self.counts) {
            let number = self.state.counters[counter].wrapping_add(1);
            self.state.counters[counter] = number;
            let is_due = |entry: &&Entry| {
                entry
                    .rule
                    .cycle
                    .is_some_and(|[first, period]| number >= first && (number - first).is_multiple_of(period))
            };
            if let Some(entry) = table.entries.iter().filter(is_due).find(|entry| self.may_enter(entry)) {
                return self.take_from(entry, entry.rule.item);
            }
        }
        let available = (0..)
            .zip(&table.entries)
            .fold(0_u64, |set, (bit, entry)| set | u64::from(self.may_enter(entry)) << bit);
        let choices = || table.choices.iter().filter(|choice| available >> choice.entry & 1 == 1);
        let total: u32 = choices().map(|choice| choice.weight).sum();
        if total == 0 {
            let colour = stream.pick_colour(&ColourWeights::new(self.program.level.settings.weights));
            return Item { thing: None, colour: Some(colour), hits: 1 };
        }
        let mut rest = stream.below(total as usize) as u32;
        let is_drawn = |weight: u32| rest.checked_sub(weight).map(|less| rest = less).is_none();
        let index = choices().map(|choice| choice.weight).position(is_drawn).unwrap_or(0);
        let choice = choices().nth(index).unwrap_or(&table.choices[0]);
        self.take_from(&table.entries[choice.entry], choice.item)
    }

    /// Counts a piece of an entry as having entered, and returns it.
    pub(super) fn take_from(&mut self, entry: &Entry, item: Item) -> Item {
        if let Some(counter) = entry.total_counter {
            self.state.counters[counter] += 1;
        }
        item
    }

    pub(super) fn on_board(&self, entry: &Entry) -> u32 {
        entry.rule.item.thing.map_or(0, |id| self.state.count(self.program, id) as u32)
    }

    /// Whether the limits of an entry let one more enter.
    pub(super) fn may_enter(&self, entry: &Entry) -> bool {
        let rule = &entry.rule;
        let Some(id) = rule.item.thing.filter(|_| rule.is_limited()) else { return true };
        let on_board = self.on_board(entry);
        let is_needed = |&goal: &usize| self.state.remaining(self.program, goal) > on_board.into();
        rule.max.is_none_or(|max| on_board < max)
            && rule
                .total
                .zip(entry.total_counter)
                .is_none_or(|(total, counter)| self.state.counters[counter] < total)
            && (!rule.is_for_goal || self.program.plans[id].removal_goals.iter().any(is_needed))
    }

    /// Adds the pieces that a `min` or an `every` calls for, and takes their cells out of the vacancies. Each takes the
    /// cell nearest to a random spawner.
    #[inline(never)]
    fn force_entries(&mut self, vacancies: &mut Vacancies) {
        let plan = &self.program.spawning;
        let mut taken = CellSet::NONE;
        for (index, table) in plan.tables.iter().enumerate() {
            for entry in &table.entries {
                loop {
                    let moves_made = self.state.moves_made;
                    let is_due = |&(every, counter): &(u32, usize)| {
                        moves_made >= self.state.counters[counter].saturating_add(every)
                    };
                    let due = entry.rule.every.zip(entry.move_counter).filter(is_due);
                    if due.is_none() && self.on_board(entry) >= entry.rule.min || !self.may_enter(entry) {
                        break;
                    }
                    let nearest =
                        vacancies.as_slice().chunk_by(|one, other| one.0 == other.0).filter_map(<[_]>::last);
                    let own =
                        nearest.filter(|(spawner, _)| plan.spawners[usize::from(*spawner)].table == index);
                    let cells = own.map(|&(_, place)| place).collect::<CellSet>() - taken;
                    if !cells.any() {
                        break;
                    }
                    let cell = self.state.pick_cell(cells);
                    let item = self.take_from(entry, entry.rule.item);
                    self.add_piece(item, cell);
                    taken |= cell;
                    if let Some((_, counter)) = due {
                        self.state.counters[counter] = moves_made;
                    }
                }
            }
        }
        if taken.any() {
            let all = std::mem::replace(vacancies, Vacancies::new());
            for &(spawner, place) in
                all.cells[..all.count].iter().filter(|(_, place)| !taken.contains(*place))
            {
                vacancies.push(spawner.into(), place);
            }
        }
    }
}
