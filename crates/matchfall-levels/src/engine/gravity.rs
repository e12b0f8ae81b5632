//! Falling, refilling, sliding under blockers, and collecting ingredients.

use super::Turn;
use super::cells::{Cells, bits};
use crate::event::Listener;
use crate::{Event, MAX_SIDE};

impl<L: Listener> Turn<'_, L> {
    /// Goes on until nothing can move.
    #[inline(always)]
    pub(super) fn fall(&mut self) {
        let fixed = self.game.planes.fixed();
        let cut_off = fixed.and_below();
        loop {
            let empty = self.fall_straight(fixed);
            if self.collect() {
                continue;
            }
            if self.game.rules.refills() && self.refill(empty - cut_off) {
                continue;
            }
            if !self.slide(empty & cut_off) {
                return;
            }
        }
    }

    /// Returns the cells that are then empty.
    #[inline(always)]
    fn fall_straight(&mut self, fixed: Cells) -> Cells {
        let (planes, floor) = (&mut self.game.planes, self.game.floor);
        let (open, before) = (floor - fixed, planes.all_pieces() - fixed);
        let mut loose = before;
        loop {
            // Every stack that stands on an empty cell drops by one.
            let falling = loose.stacks_from((open - loose).raised(1) & loose);
            if falling.any() {
                planes.shift(falling, |cells| cells.lowered(1));
                loose = (loose - falling) | falling.lowered(1);
                continue;
            }
            let (mut over_hole, mut rows, settled) = (loose & self.game.brinks, 2, loose);
            while over_hole.any() {
                let falling = over_hole & (open - loose).raised(rows);
                planes.shift(falling, |cells| cells.lowered(rows));
                loose = (loose - falling) | falling.lowered(rows);
                over_hole -= floor.raised(rows);
                rows += 1;
            }
            if loose == settled {
                break;
            }
        }
        if L::LISTENS && loose != before {
            // The pieces of a column keep their order.
            let paths = before.places().zip(loose.places()).filter(|(from, to)| from != to).map(Into::into);
            self.listener.tell(|| Event::Fall { paths: paths.collect() });
        }
        open - loose
    }

    /// Returns whether any ingredient left.
    #[inline(always)]
    fn collect(&mut self) -> bool {
        let cells = self.game.planes.ingredients() & self.game.floor.lowest();
        if !cells.any() {
            return false;
        }
        self.game.planes.remove(cells);
        self.listener.tell(|| Event::Collect { cells: cells.list() });
        if self.counts {
            self.game.ingredients = self.game.ingredients.saturating_add(cells.count() as u32);
            self.score(super::points::INGREDIENT * cells.count() as u64);
        }
        true
    }

    /// Returns whether an ingredient entered.
    #[inline(always)]
    fn refill(&mut self, cells: Cells) -> bool {
        let game = &mut *self.game;
        if self.is_dealing {
            game.planes.add_undealt(cells);
            return false;
        }
        let mut tiles = cells;
        let wants_ingredient = self.counts && game.wants_ingredient() && cells.any();
        if wants_ingredient {
            let entry = game.pick(cells.highest());
            game.planes.add_ingredients(entry);
            tiles -= entry;
        }
        let mut left = tiles;
        while left.any() {
            // Each column that has room takes one tile, which comes to rest on the lowest cell.
            let (layer, mut colours) = (left.lowest(), [0; MAX_SIDE]);
            for column in bits(layer.columns()).map(|column| column as usize % MAX_SIDE) {
                colours[column] = game.dice.tile(column, &game.bag).0.into();
            }
            game.planes.add_tiles(layer, [0, 1, 2].map(|bit| layer.in_columns_with(colours, bit)));
            left -= layer;
        }
        if L::LISTENS && cells.any() {
            let pieces = cells.places().map(|place| (place, game.planes.cell(place).content));
            self.listener.tell(|| Event::Enter { pieces: pieces.collect() });
        }
        wants_ingredient
    }

    /// Fills one of some cells from its upper left, or if none can be, from its upper right.
    #[inline(always)]
    fn slide(&mut self, cells: Cells) -> bool {
        if !cells.any() {
            return false;
        }
        let planes = &mut self.game.planes;
        let loose = planes.all_pieces() - planes.locks;
        let (to, from_left) =
            match ((cells & loose.at::<-1, 1>()).first(), (cells & loose.at::<1, 1>()).first()) {
                (Some(to), _) => (to, true),
                (None, Some(to)) => (to, false),
                (None, None) => return false,
            };
        let from = crate::Place::new(to.row - 1, if from_left { to.column - 1 } else { to.column + 1 });
        planes.shift(Cells::of(from), |cell| if from_left { cell.at::<-1, 1>() } else { cell.at::<1, 1>() });
        self.listener.tell(|| Event::Fall { paths: vec![[from, to]] });
        true
    }
}
