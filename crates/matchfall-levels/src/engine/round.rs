//! One round of clearing: runs and blasts, what they take, and what they make.

use super::Turn;
use super::blasts::Blasts;
use super::cells::Cells;
use super::points;
use super::runs::Runs;
use crate::event::Listener;
use crate::{Colour, Event, Power};

impl<L: Listener> Turn<'_, L> {
    /// Clears the runs and all that `blasts` have reached so far. A special prefers to appear on a `swapped` cell.
    #[inline(always)]
    pub(super) fn clear(&mut self, runs: Runs, mut blasts: Blasts, swapped: Cells) {
        let matched = runs.cells();
        for cells in runs.matches(if L::LISTENS { matched } else { Cells::NONE }) {
            let colour = self.game.planes.colour(cells.list()[0]);
            self.listener.tell(|| Event::Match { colour, cells: cells.list() });
        }
        self.set_off(&mut blasts, matched);

        let (planes, hit) = (&self.game.planes, matched | blasts.area);
        let freed = (hit & planes.clearable()) - planes.locks;
        let cleared = freed - blasts.primed;
        let mut points = points::TILE * u64::from(self.rounds) * cleared.count() as u64;
        self.listener.tell(|| Event::Clear { cells: cleared.list() });
        if self.counts {
            self.count_colours(cleared);
            points += self.take_jelly(freed | blasts.bare_jelly);
        }
        let mut gone = cleared;
        if self.game.rules.specials && runs.signs_of_specials().any() {
            points += self.make_specials(runs, swapped, matched - cleared, &mut gone);
        }
        self.game.planes.remove(gone);
        self.game.planes.prime(blasts.primed);
        if self.game.planes.fixed().any() {
            self.break_blockers(hit, matched.beside() | blasts.area);
        }
        self.score(points);
    }

    #[inline(always)]
    fn count_colours(&mut self, cleared: Cells) {
        let game = &mut *self.game;
        if game.rules.goals.collect != [0; Colour::COUNT] {
            for colour in Colour::all().filter(|colour| game.rules.goals.collect[colour.index()] > 0) {
                let (count, wanted) =
                    (&mut game.collected[colour.index()], game.rules.goals.collect[colour.index()]);
                *count = wanted.min(*count + (game.planes.of_colour(colour) & cleared).count() as u32);
            }
        }
    }

    #[inline(always)]
    fn take_jelly(&mut self, cells: Cells) -> u64 {
        let [one, two] = &mut self.game.planes.jelly;
        let taken = *one & cells;
        if !taken.any() {
            return 0;
        }
        *one -= taken - *two;
        *two -= taken;
        self.listener.tell(|| Event::Jelly { cells: taken.list() });
        points::JELLY * taken.count() as u64
    }

    /// Turns one tile of each such match into its special, and takes it out of those that are `gone`.
    #[inline(never)]
    fn make_specials(&mut self, runs: Runs, swapped: Cells, staying: Cells, gone: &mut Cells) -> u64 {
        let mut points = 0;
        for cells in runs.matches(runs.signs_of_specials()) {
            let Some((at, power)) = runs.special(cells, swapped, staying) else { continue };
            self.game.planes.empower(Cells::of(at), power);
            *gone -= Cells::of(at);
            points += if matches!(power, Power::Row | Power::Column) {
                points::STRIPED
            } else {
                points::OTHER_SPECIAL
            };
            self.listener.tell(|| Event::Special { at, content: self.game.planes.cell(at).content, power });
        }
        points
    }

    #[inline(always)]
    fn break_blockers(&mut self, hit: Cells, shaken: Cells) {
        let planes = &mut self.game.planes;
        let (unlocked, frosting, chocolate) =
            (planes.locks & hit, planes.frosted() & shaken, planes.chocolate & shaken);
        planes.locks -= unlocked;
        planes.crack(frosting);
        planes.chocolate -= chocolate;
        self.took_chocolate |= chocolate.any();
        if L::LISTENS && unlocked.any() {
            self.listener.tell(|| Event::Unlock { cells: unlocked.list() });
        }
        if L::LISTENS && (frosting | chocolate).any() {
            self.listener.tell(|| Event::Crack { cells: (frosting | chocolate).list() });
        }
    }
}
