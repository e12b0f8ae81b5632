//! One round of a cascade: what the runs and blasts remove, and the specials that the matches make.

use crate::engine::cell_set::CellSet;
use crate::engine::classic::blasts::Blasts;
use crate::engine::classic::points;
use crate::engine::classic::runs::Runs;
use crate::engine::classic::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::model::cell::Power;
use crate::model::colour::Colour;
use crate::model::event::Event;

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Clears the runs, and every cell that a blast reaches. `blasts` holds the blast of a swapped pair of specials,
    /// if there is one. A new special appears on a `swapped` cell if possible.
    #[inline(always)]
    pub(super) fn clear_round(&mut self, runs: Runs, mut blasts: Blasts, swapped: CellSet) {
        let matched = runs.cells();
        // The separate matches are needed only for events, so the search for them is skipped if events are off.
        for cells in runs.matches(if Sink::IS_ENABLED { matched } else { CellSet::NONE }) {
            let colour = self.game.planes.colour(cells.to_vec()[0]);
            self.events.emit(|| Event::Match { colour, cells: cells.to_vec() });
        }
        self.set_off(&mut blasts, matched);

        let planes = &self.game.planes;
        let hit = matched | blasts.area;
        let unlocked_hits = (hit & planes.clearable()) - planes.locks;
        let cleared = unlocked_hits - blasts.primed;
        let mut points = points::TILE * u64::from(self.rounds) * cleared.count() as u64;
        self.events.emit(|| Event::Clear { cells: cleared.to_vec() });
        if self.is_scoring {
            self.count_colours(cleared);
            points += self.remove_jelly(unlocked_hits | blasts.bare_jelly);
        }
        let mut to_remove = cleared;
        if self.game.rules.specials && runs.special_match_cells().any() {
            points += self.make_specials(runs, swapped, matched - cleared, &mut to_remove);
        }
        self.game.planes.remove(to_remove);
        self.game.planes.prime(blasts.primed);
        if self.game.planes.fixed().any() {
            self.break_blockers(hit, matched.neighbours() | blasts.area);
        }
        self.add_score(points);
    }

    /// Counts the cleared tiles towards the goals that collect colours.
    #[inline(always)]
    fn count_colours(&mut self, cleared: CellSet) {
        let game = &mut *self.game;
        if game.rules.goals.collect != [0; Colour::COUNT] {
            for colour in Colour::all().filter(|colour| game.rules.goals.collect[colour.index()] > 0) {
                let count = &mut game.collected[colour.index()];
                let goal = game.rules.goals.collect[colour.index()];
                *count = goal.min(*count + (game.planes.of_colour(colour) & cleared).count() as u32);
            }
        }
    }

    /// Removes one layer of jelly from each of the cells that has any. Returns the points for the jelly.
    #[inline(always)]
    fn remove_jelly(&mut self, cells: CellSet) -> u64 {
        let [any_jelly, double_jelly] = &mut self.game.planes.jelly;
        let removed = *any_jelly & cells;
        if !removed.any() {
            return 0;
        }
        *any_jelly -= removed - *double_jelly;
        *double_jelly -= removed;
        self.events.emit(|| Event::Jelly { cells: removed.to_vec() });
        points::JELLY * removed.count() as u64
    }

    /// Turns one tile of each large match into a special, and takes that tile out of `to_remove`. No special appears
    /// on a `staying` cell, whose tile is locked or primed. Returns the points for the specials.
    #[inline(never)]
    fn make_specials(
        &mut self,
        runs: Runs,
        swapped: CellSet,
        staying: CellSet,
        to_remove: &mut CellSet,
    ) -> u64 {
        let mut points = 0;
        for cells in runs.matches(runs.special_match_cells()) {
            let Some((at, power)) = runs.special_for_match(cells, swapped, staying) else { continue };
            self.game.planes.set_power(CellSet::of(at), power);
            *to_remove -= CellSet::of(at);
            points += if matches!(power, Power::Row | Power::Column) {
                points::STRIPED
            } else {
                points::OTHER_SPECIAL
            };
            self.events.emit(|| Event::special(at, self.game.planes.cell(at).content, power.sign()));
        }
        points
    }

    /// Removes the locks that are `hit`, and damages the frosting and chocolate in `adjacent_hits`: the cells next to
    /// a match or inside a blast.
    #[inline(always)]
    fn break_blockers(&mut self, hit: CellSet, adjacent_hits: CellSet) {
        let planes = &mut self.game.planes;
        let unlocked = planes.locks & hit;
        let frosting = planes.frosted() & adjacent_hits;
        let chocolate = planes.chocolate & adjacent_hits;
        planes.locks -= unlocked;
        planes.remove_frosting_layer(frosting);
        planes.chocolate -= chocolate;
        self.removed_chocolate |= chocolate.any();
        if Sink::IS_ENABLED && unlocked.any() {
            self.events.emit(|| Event::Unlock { cells: unlocked.to_vec() });
        }
        if Sink::IS_ENABLED && (frosting | chocolate).any() {
            self.events.emit(|| Event::Crack { cells: (frosting | chocolate).to_vec() });
        }
    }
}
