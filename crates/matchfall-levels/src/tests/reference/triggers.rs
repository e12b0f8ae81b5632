//! Triggers and countdowns.

use crate::model::place::Place;
use crate::rules::thing::{Item, Slot, ThingId};
use crate::rules::trigger::{Action, Targets, When};
use crate::tests::reference::game::{Places, ReferenceGame};

impl ReferenceGame {
    /// Returns whether a trigger that can unsettle the board has fired.
    pub fn react(&mut self) -> bool {
        let mut has_fired = false;
        for (id, noted) in std::mem::take(&mut self.turn.noted) {
            for trigger in self.thing(id).triggers.clone() {
                let index =
                    [When::Hit, When::Removed, When::Match].iter().position(|&when| when == trigger.when);
                if let Some(cells) = index.map(|index| &noted[index]).filter(|cells| !cells.is_empty()) {
                    has_fired |= trigger.action != Action::Flood;
                    self.fire(
                        id,
                        &trigger.action,
                        &cells.iter().flat_map(|&place| self.footprint(id, place)).collect(),
                    );
                }
            }
        }
        has_fired
    }

    pub fn end_move(&mut self) -> bool {
        let mut acting = Vec::new();
        for (id, thing) in self.rules.clone().things().iter().enumerate() {
            let is_held = |place| {
                thing.slot == Slot::Piece
                    && self.footprint(id, place).iter().any(|&cell| self.is_covered(cell))
            };
            let active = self.cells_of(id).into_iter().filter(|&place| !is_held(place));
            let (counting, expired): (Places, Places) =
                active.partition(|&place| thing.is_countdown && self.hits(id, place) > 1);
            counting.into_iter().for_each(|place| self.set_hits(id, place, self.hits(id, place) - 1));
            acting.push(expired);
        }
        let mut has_fired = false;
        for (id, cells) in acting.into_iter().enumerate() {
            for trigger in self.thing(id).triggers.clone() {
                let cells =
                    Places::from_iter(cells.iter().copied().filter(|&place| self.hits(id, place) > 0));
                let is_skipped = trigger.unless_hit && self.turn.hit_things.contains(&id);
                if trigger.when == When::Move
                    && self.moves_made.is_multiple_of(trigger.every)
                    && !is_skipped
                    && !cells.is_empty()
                {
                    has_fired = true;
                    self.fire(id, &trigger.action, &cells);
                }
            }
        }
        has_fired
    }

    fn fire(&mut self, id: ThingId, action: &Action, cells: &Places) {
        let copy = Item { thing: Some(id), colour: None, hits: self.thing(id).max_hits() };
        let ordered = self.select(|place| cells.contains(&place));
        // Things of several cells act row by row, and the others in rule order.
        let mut things = Vec::from_iter(ordered.iter().map(|&place| self.footprint(id, place)));
        if self.thing(id).is_large() {
            things.sort();
            things.dedup();
        }
        match *action {
            Action::Spread(targets) => self.scatter(copy, targets, cells),
            Action::Spawn(item, targets) => things.iter().for_each(|one| self.scatter(item, targets, one)),
            Action::Flood => {
                let mut reached = Vec::from_iter(cells & &self.turn.struck);
                let mut visited = 0;
                while let Some(&place) = reached.get(visited) {
                    let new = self
                        .neighbours(place)
                        .into_iter()
                        .filter(|next| self.turn.struck.contains(next) && !reached.contains(next));
                    reached.extend(Vec::from_iter(new));
                    visited += 1;
                    if self.has_room(copy, place) {
                        self.put(copy, place);
                    }
                }
            }
            Action::Become(item) => {
                for place in ordered {
                    if self.piece(place).primed.is_some() {
                        continue;
                    }
                    if self.hits(id, place) > 0 {
                        self.set_hits(id, place, 0);
                    }
                    let is_piece = item.thing.is_none_or(|id| self.thing(id).slot == Slot::Piece);
                    if self.has_room(item, place) || is_piece && self.is_empty(place) {
                        self.put(item, place);
                    }
                }
            }
            Action::Move(direction) => {
                for from in self.select(|place| cells.contains(&place) && self.hits(id, place) > 0) {
                    let near = direction.map_or(self.neighbours(from), |towards| {
                        Vec::from_iter(self.step(from, towards.offset()))
                    });
                    let free = self.select(|to| {
                        near.contains(&to) && self.piece(to).thing.is_none() && !self.is_covered(to)
                    });
                    if let Some(to) = if direction.is_none() && !free.is_empty() {
                        self.pick(&free)
                    } else {
                        free.first().copied()
                    } {
                        self.move_pieces(&[[from, to], [to, from]]);
                    }
                }
            }
            Action::Blast(ref blast) => {
                for one in things {
                    let at = self.select(|place| one.contains(&place))[0];
                    let primed = Places::from_iter(self.select(|place| self.piece(place).primed.is_some()));
                    let tiles = self.tiles_for(blast, &[at], &primed);
                    let mut pending = std::mem::take(&mut self.turn.pending);
                    self.add_blast(&mut pending, blast, at, &tiles, &[]);
                    self.turn.pending = pending;
                }
            }
            Action::Lose => self.turn.is_doomed = true,
        }
    }

    fn has_room(&self, item: Item, place: Place) -> bool {
        let has_tile = self.is_tile_like(place) && self.piece(place).primed.is_none();
        match item.thing.map(|id| self.thing(id)).filter(|thing| thing.slot != Slot::Piece) {
            None => {
                has_tile && !self.is_covered(place) && item.thing.is_none_or(|id| self.hits(id, place) == 0)
            }
            Some(thing) => {
                let is_taken =
                    self.squares[&place].layers.keys().any(|&other| self.thing(other).layer == thing.layer);
                !is_taken && (has_tile || thing.slot == Slot::Floor)
            }
        }
    }

    fn put(&mut self, item: Item, place: Place) {
        match item.thing.filter(|&id| self.thing(id).slot != Slot::Piece) {
            Some(id) => self.set_hits(id, place, item.hits),
            None => self.add_piece(Item { colour: item.colour.or(self.piece(place).colour), ..item }, place),
        }
        item.thing.into_iter().for_each(|id| self.count_made(id));
    }

    fn scatter(&mut self, item: Item, targets: Targets, sources: &Places) {
        let is_near =
            |place| targets.is_anywhere || self.neighbours(place).iter().any(|other| sources.contains(other));
        let mut cells = self.select(|place| {
            is_near(place) && self.has_room(item, place) && !self.has_any(targets.avoids, place)
        });
        for _ in 0..cells.len().min(targets.count.into()) {
            let place = self.pick(&cells).unwrap();
            cells.retain(|&other| other != place);
            self.put(item, place);
        }
    }
}
