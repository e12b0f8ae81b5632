//! What a round does to floors, covers and the pieces that are not tiles.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::program::Scratch;
use crate::engine::custom::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::model::event::{Cause, Event};
use crate::rules::thing::{Slot, ThingId};

/// The cells that one round hits, by the cause.
pub struct Hits {
    pub matched: CellSet,
    /// The cells whose neighbours are hit.
    pub splashing: CellSet,
    pub blasted: CellSet,
    /// The cells whose tile or special is hit, and the bare floors that count as such.
    pub cleared: CellSet,
    /// The cells that had a cover when the round began.
    pub covered: CellSet,
}

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Works out where each thing loses a hit point. This comes before any change, so that a thing that is removed in
    /// this round still protects what is under it.
    #[inline(always)]
    pub(super) fn aim(&mut self, hits: &Hits) {
        let program = self.program;
        let beside = hits.splashing.neighbours();
        for list in &program.damageable {
            for &id in list {
                let thing = program.thing(id);
                let (mut matched, mut beside, mut cleared) = (hits.matched, beside, hits.cleared);
                if let Some(colour) = thing.only {
                    let tiles = self.state.tiles.of_colour(colour);
                    (matched, beside, cleared) =
                        (matched & tiles, (hits.splashing & tiles).neighbours(), cleared & tiles);
                }
                let damage = thing.damage;
                let by = |is_cause: bool, cells| if is_cause { cells } else { CellSet::NONE };
                let reached = by(damage.by_match, matched)
                    | by(damage.beside, beside)
                    | by(damage.blast, hits.blasted)
                    | by(damage.clear, cleared);
                let protected = self.state.cells_of_any(program, thing.under)
                    | by(thing.slot != Slot::Cover, hits.covered);
                let cells = (reached & self.state.cells(program, id)) - protected;
                *self.state.scratch(program, id, Scratch::Pending) = cells;
            }
        }
    }

    /// Takes a hit point from the things that [`Turn::aim`] chose, in one of the lists of `Program::damageable`.
    /// Returns the points for them.
    #[inline(always)]
    pub(super) fn damage(&mut self, list: usize) -> u64 {
        let program = self.program;
        let mut points = 0;
        let mut standard = CellSet::NONE;
        for &id in &program.damageable[list] {
            let cells = *self.state.scratch(program, id, Scratch::Pending);
            if !cells.any() {
                continue;
            }
            let cells = program.whole_things(id, cells);
            let is_standard = Sink::IS_ENABLED && program.thing(id).has_standard_events();
            let before = if is_standard { None } else { self.snapshot() };
            let removed = self.take_hit_point(id, cells, program.thing(id).is_countdown);
            points += self.record(id, cells, removed);
            self.report_changes(before, Cause::Damage, id);
            if is_standard {
                standard |= cells;
            }
        }
        if Sink::IS_ENABLED && standard.any() {
            let cells = standard.to_vec();
            self.events.emit(|| match list {
                0 => Event::Jelly { cells },
                1 => Event::Unlock { cells },
                _ => Event::Crack { cells },
            });
        }
        points
    }

    /// Takes one hit point, or all of them, from a thing in some of its cells. Returns the cells where it is gone.
    #[inline(always)]
    pub(super) fn take_hit_point(&mut self, id: ThingId, cells: CellSet, takes_all: bool) -> CellSet {
        // Each plane loses the cells that the plane above it did not have.
        let mut above = CellSet::NONE;
        let mut removed = CellSet::NONE;
        for plane in self.state.planes_of_mut(self.program, id).iter_mut().rev() {
            removed = cells - above;
            above = if takes_all { CellSet::NONE } else { *plane };
            *plane -= removed;
        }
        removed
    }

    /// Removes the things that nothing hides any more. Returns the points for them.
    #[inline(always)]
    pub(super) fn reveal(&mut self) -> u64 {
        let program = self.program;
        let mut points = 0;
        for &id in &program.revealed {
            let cells = self.state.cells(program, id);
            let hidden =
                program.whole_things(id, cells & self.state.cells_of_any(program, program.thing(id).under));
            if (cells - hidden).any() {
                let before = self.snapshot();
                let removed = self.take_hit_point(id, cells - hidden, true);
                points += self.record(id, CellSet::NONE, removed);
                self.report_changes(before, Cause::Damage, id);
            }
        }
        points
    }

    /// Counts the things of one kind that were hit and removed, and notes them for their triggers. Returns the points.
    #[inline(always)]
    pub(super) fn record(&mut self, id: ThingId, hit: CellSet, removed: CellSet) -> u64 {
        let program = self.program;
        let thing = program.thing(id);
        if !(self.counts && (hit | removed).any()) {
            return 0;
        }
        self.hit_things.insert(id);
        if !thing.triggers.is_empty() {
            *self.state.scratch(program, id, Scratch::Hit) |= hit;
            *self.state.scratch(program, id, Scratch::Removed) |= removed;
        }
        let count = program.count_things(id, removed);
        for &goal in &program.plans[id].removal_goals {
            self.state.advance_goal(program, goal, count);
        }
        let hit_points =
            if thing.points.hit > 0 { thing.points.hit * program.count_things(id, hit) as u64 } else { 0 };
        hit_points + thing.points.removed * count as u64
    }
}
