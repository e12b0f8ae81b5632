//! Fires the triggers of things. The things act in the order of their names, and those of one kind in rule order.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::program::Scratch;
use crate::engine::custom::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::model::event::{Cause, Event};
use crate::model::place::Direction;
use crate::rules::thing::{Item, Slot, ThingId};
use crate::rules::trigger::{Action, Targets, Trigger, When};

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Fires the triggers for what has been hit, removed or matched over since the last call. Returns whether any
    /// fired.
    #[inline(always)]
    pub(super) fn react(&mut self) -> bool {
        let program = self.program;
        let mut has_fired = false;
        for &id in &program.reactive {
            let [hit, removed, matched] = [Scratch::Hit, Scratch::Removed, Scratch::Matched]
                .map(|which| std::mem::take(self.state.scratch(program, id, which)));
            for trigger in &program.thing(id).triggers {
                let cells = match trigger.when {
                    When::Hit => hit,
                    When::Removed => removed,
                    When::Match => matched,
                    When::Move => CellSet::NONE,
                };
                if cells.any() {
                    // Spreading under the pieces cannot unsettle the board, and some levels do it in every round.
                    has_fired |= trigger.action != Action::Flood;
                    self.fire(id, &trigger.action, program.whole_things(id, cells));
                }
            }
        }
        has_fired
    }

    /// The cells of a thing that act at the end of a move. A cover stops the piece under it.
    #[inline(always)]
    fn active_cells(&self, id: ThingId) -> CellSet {
        let cells = self.state.cells(self.program, id);
        if self.program.thing(id).slot != Slot::Piece {
            return cells;
        }
        cells - self.program.whole_things(id, cells & self.state.covered(self.program))
    }

    /// Those of a thing's cells whose countdown, if it has one, is at its end.
    #[inline(always)]
    fn expired(&self, id: ThingId, cells: CellSet) -> CellSet {
        match self.state.planes_of(self.program, id) {
            [_, counting, ..] if self.program.thing(id).is_countdown => cells - *counting,
            _ => cells,
        }
    }

    #[inline(always)]
    fn is_due(&self, id: ThingId, trigger: &Trigger) -> bool {
        trigger.when == When::Move
            && (trigger.every == 1 || self.state.moves_made.is_multiple_of(trigger.every))
            && !(trigger.unless_hit && self.hit_things.contains(id))
    }

    /// The number of triggers that would add blockers if the move ended now, or `None` if the game would be lost.
    #[inline(always)]
    pub fn threats(&self) -> Option<usize> {
        let mut count = 0;
        for &id in &self.program.timed {
            if self.expired(id, self.active_cells(id)).any() {
                for trigger in
                    self.program.thing(id).triggers.iter().filter(|trigger| self.is_due(id, trigger))
                {
                    match trigger.action {
                        Action::Lose => return None,
                        Action::Spread(_) | Action::Spawn(..) => count += 1,
                        _ => {}
                    }
                }
            }
        }
        (!self.is_doomed).then_some(count)
    }

    /// Runs the countdowns and the triggers of the end of a move. Returns whether any trigger fired.
    #[inline(always)]
    pub(super) fn end_move(&mut self) -> bool {
        let program = self.program;
        // Only the things that are there now act, and not those that another trigger makes in this step.
        for &id in &program.timed {
            let active = self.active_cells(id);
            let expired = self.expired(id, active);
            *self.state.scratch(program, id, Scratch::Pending) = expired;
            if (active - expired).any() {
                let before = self.snapshot();
                self.take_hit_point(id, active - expired, false);
                self.report_changes(before, Cause::Countdown, id);
            }
        }
        let mut has_fired = false;
        for &id in &program.timed {
            for trigger in &program.thing(id).triggers {
                let cells =
                    *self.state.scratch(program, id, Scratch::Pending) & self.state.cells(program, id);
                if cells.any() && self.is_due(id, trigger) {
                    has_fired = true;
                    self.fire(id, &trigger.action, cells);
                }
            }
        }
        has_fired
    }

    /// Runs one action for the things of one kind that fill these cells.
    #[inline(never)]
    fn fire(&mut self, id: ThingId, action: &Action, cells: CellSet) {
        let program = self.program;
        let thing = program.thing(id);
        let copy = Item { thing: Some(id), colour: None, hits: thing.max_hits() };
        let large =
            program.plans[id].footprints.iter().copied().filter(|&footprint| (footprint & cells).any());
        let each_thing = large.chain(cells.places().map(CellSet::of).take_while(|_| !thing.is_large()));
        let before = self.snapshot();
        let (cause, points) = match *action {
            Action::Spread(targets)
                if Sink::IS_ENABLED && thing.has_standard_events() && thing.signs == "%" =>
            {
                let old = self.state.cells(program, id);
                let points = self.scatter(copy, targets, cells);
                for at in (self.state.cells(program, id) - old).places() {
                    self.events.emit(|| Event::Spread { at });
                }
                return self.add_score(points);
            }
            Action::Spread(targets) => (Cause::Spread, self.scatter(copy, targets, cells)),
            Action::Flood => (Cause::Spread, self.flood(id, cells)),
            Action::Spawn(item, targets) => {
                (Cause::Spawn, each_thing.map(|one| self.scatter(item, targets, one)).sum())
            }
            Action::Become(item) => (Cause::Become, self.replace(id, item, cells)),
            Action::Move(direction) => return self.walk(id, direction, cells),
            Action::Blast(ref blast) => {
                for at in each_thing.filter_map(CellSet::first) {
                    let primed = self.state.union(&program.lists.primed);
                    let colour = self.blast_colour(blast, [at; 2], primed);
                    let tiles =
                        colour.map_or(CellSet::NONE, |colour| self.state.tiles.of_colour(colour) - primed);
                    let mut pending = self.pending;
                    self.add_blast(&mut pending, blast, at, id, [tiles, CellSet::NONE]);
                    self.pending = pending;
                }
                return;
            }
            Action::Lose => return self.is_doomed = true,
        };
        self.report_changes(before, cause, id);
        self.add_score(points);
    }

    /// The cells on which a trigger can put an item. A piece needs a tile or special to replace, and a cover needs one
    /// to hold.
    fn room_for(&self, item: Item) -> CellSet {
        let (program, state) = (self.program, &*self.state);
        let tile_like = state.tile_like(program) - state.union(&program.lists.primed);
        let Some(id) = item.thing else { return tile_like - state.covered(program) };
        let thing = program.thing(id);
        let in_layer =
            || state.cells_of_any(program, program.rules().select(|other| other.layer == thing.layer));
        match thing.slot {
            Slot::Piece => tile_like - state.covered(program) - state.cells(program, id),
            Slot::Cover => tile_like - in_layer(),
            Slot::Floor => program.playable - in_layer(),
        }
    }

    /// Puts an item on one cell. A piece that matches keeps the colour of the tile that it replaces. Returns the points.
    fn put(&mut self, item: Item, cell: CellSet) -> u64 {
        match item.thing.filter(|&id| self.program.thing(id).slot != Slot::Piece) {
            Some(id) => self.state.add_thing(self.program, id, item.hits, cell),
            None => {
                let tiles = self.state.tiles;
                let colour = item.colour.or((tiles.cells & cell).first().map(|place| tiles.colour(place)));
                self.state.remove_pieces(self.program, cell);
                self.add_piece(Item { colour, ..item }, cell);
            }
        }
        item.thing.map_or(0, |id| self.count_made(id, 1))
    }

    /// Puts items on random cells beside the `sources`, or anywhere.
    fn scatter(&mut self, item: Item, targets: Targets, sources: CellSet) -> u64 {
        let near = if targets.is_anywhere { CellSet::ALL } else { sources.neighbours() };
        let mut cells = (self.room_for(item) & near) - self.state.cells_of_any(self.program, targets.avoids);
        let mut points = 0;
        for _ in 0..cells.count().min(targets.count.into()) {
            let cell = self.state.pick_cell(cells);
            cells -= cell;
            points += self.put(item, cell);
        }
        points
    }

    /// Spreads a floor to the cleared cells that are connected to its own cleared cells.
    fn flood(&mut self, id: ThingId, sources: CellSet) -> u64 {
        let mut reached = sources & self.struck;
        while (reached.neighbours() & (self.struck - reached)).any() {
            reached |= reached.neighbours() & self.struck;
        }
        let hits = self.program.thing(id).max_hits();
        let cells = reached & self.room_for(Item { thing: Some(id), colour: None, hits });
        self.state.add_thing(self.program, id, hits, cells);
        self.count_made(id, cells.count())
    }

    /// Removes a thing from some cells, and puts an item on each that has room for it. An empty cell has room too.
    fn replace(&mut self, id: ThingId, item: Item, cells: CellSet) -> u64 {
        let program = self.program;
        let cells = cells - self.state.union(&program.lists.primed);
        self.take_hit_point(id, cells, true);
        let is_piece = item.thing.is_none_or(|id| program.thing(id).slot == Slot::Piece);
        let empty = program.playable - self.state.all_pieces(program) - self.state.covered(program);
        let room = self.room_for(item) | if is_piece { empty } else { CellSet::NONE };
        (cells & room).places().map(|place| self.put(item, CellSet::of(place))).sum()
    }

    /// Lets each piece change places with a neighbouring plain tile or empty cell.
    fn walk(&mut self, id: ThingId, direction: Option<Direction>, cells: CellSet) {
        let program = self.program;
        for from in (cells & self.state.cells(program, id)).places() {
            let things =
                self.state.cells_of_any(program, program.rules().select(|thing| thing.slot != Slot::Floor));
            let near = match direction {
                Some(direction) => from.offset(direction.offset()).into_iter().collect(),
                None => CellSet::of(from).neighbours(),
            };
            let free = (near & program.playable) - things;
            let chosen = if direction.is_none() && free.any() { self.state.pick_cell(free) } else { free };
            if let Some(to) = chosen.first() {
                self.state.move_pieces(program, [[from, to], [to, from]].into_iter());
                self.events.emit(|| Event::Swap { cells: [from.min(to), from.max(to)] });
            }
        }
    }
}
