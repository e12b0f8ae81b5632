//! Falling, refilling, sliding under blockers, and collecting ingredients.

use crate::engine::cell_set::{CellSet, set_bits};
use crate::engine::classic::points;
use crate::engine::classic::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::model::event::Event;
use crate::model::place::{MAX_SIDE, Place};

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Moves, collects and adds pieces until nothing can move.
    #[inline(always)]
    pub(super) fn fall(&mut self) {
        let fixed = self.game.planes.fixed();
        // New tiles cannot fall straight into the cells below a blocker.
        let below_blockers = fixed.and_below();
        loop {
            let empty = self.fall_straight(fixed);
            if self.collect_ingredients() {
                continue;
            }
            if self.game.rules.refills() && self.refill(empty - below_blockers) {
                continue;
            }
            if !self.slide(empty & below_blockers) {
                return;
            }
        }
    }

    /// Lets every piece fall straight down as far as it can. Returns the cells that are empty afterwards.
    #[inline(always)]
    fn fall_straight(&mut self, fixed: CellSet) -> CellSet {
        let planes = &mut self.game.planes;
        let playable = self.game.playable;
        let open = playable - fixed;
        let before = planes.all_pieces() - fixed;
        // The current cells of the pieces that are free to fall.
        let mut loose = before;
        loop {
            // Every stack that stands on an empty cell drops by one.
            let falling = loose.stacks_from((open - loose).raised(1) & loose);
            if falling.any() {
                planes.shift(falling, |cells| cells.lowered(1));
                loose = (loose - falling) | falling.lowered(1);
                continue;
            }
            // A piece above a hole falls to the next playable cell below the hole, if that cell is empty.
            let mut over_hole = loose & self.game.above_holes;
            // The distance to try. The hole is one row below, so the first possible cell is two rows below.
            let mut rows = 2;
            let settled = loose;
            while over_hole.any() {
                let falling = over_hole & (open - loose).raised(rows);
                planes.shift(falling, |cells| cells.lowered(rows));
                loose = (loose - falling) | falling.lowered(rows);
                over_hole -= playable.raised(rows);
                rows += 1;
            }
            if loose == settled {
                break;
            }
        }
        if Sink::IS_ENABLED && loose != before {
            // The pieces of a column keep their order.
            let paths = before.places().zip(loose.places()).filter(|(from, to)| from != to).map(Into::into);
            self.events.emit(|| Event::Fall { paths: paths.collect() });
        }
        open - loose
    }

    /// Removes the ingredients that are at the bottom of their columns. Returns whether there were any.
    #[inline(always)]
    fn collect_ingredients(&mut self) -> bool {
        let cells = self.game.planes.ingredients() & self.game.playable.lowest();
        if !cells.any() {
            return false;
        }
        self.game.planes.remove(cells);
        self.events.emit(|| Event::Collect { cells: cells.to_vec() });
        if self.is_scoring {
            self.game.ingredients = self.game.ingredients.saturating_add(cells.count() as u32);
            self.add_score(points::INGREDIENT * cells.count() as u64);
        }
        true
    }

    /// Fills some empty cells with new pieces. Returns whether an ingredient entered.
    #[inline(always)]
    fn refill(&mut self, cells: CellSet) -> bool {
        let game = &mut *self.game;
        if self.is_dealing {
            game.planes.add_undealt(cells);
            return false;
        }
        let mut tiles = cells;
        let needs_ingredient = self.is_scoring && game.needs_ingredient() && cells.any();
        if needs_ingredient {
            let entry = game.pick_cell(cells.highest());
            game.planes.add_ingredients(entry);
            tiles -= entry;
        }
        let mut unfilled = tiles;
        while unfilled.any() {
            // Each column that still has an empty cell gets one tile, in its lowest empty cell.
            let lowest_cells = unfilled.lowest();
            let mut colours = [0; MAX_SIDE];
            for column in set_bits(lowest_cells.columns()).map(|column| column as usize % MAX_SIDE) {
                colours[column] = game.rng.next_tile(column, &game.colour_weights).0.into();
            }
            game.planes
                .add_tiles(lowest_cells, [0, 1, 2].map(|bit| lowest_cells.in_columns_with(colours, bit)));
            unfilled -= lowest_cells;
        }
        if Sink::IS_ENABLED && cells.any() {
            let pieces = cells.places().map(|place| (place, game.planes.cell(place).content));
            self.events.emit(|| Event::Enter { pieces: pieces.collect() });
        }
        needs_ingredient
    }

    /// Slides one piece diagonally into one of the empty `cells`: from the upper left if possible, and otherwise from
    /// the upper right. Returns whether a piece moved.
    #[inline(always)]
    fn slide(&mut self, cells: CellSet) -> bool {
        if !cells.any() {
            return false;
        }
        let planes = &mut self.game.planes;
        let loose = planes.all_pieces() - planes.locks;
        let (to, from_left) = match (
            (cells & loose.shifted_from::<-1, 1>()).first(),
            (cells & loose.shifted_from::<1, 1>()).first(),
        ) {
            (Some(to), _) => (to, true),
            (None, Some(to)) => (to, false),
            (None, None) => return false,
        };
        let from = Place::new(to.row - 1, if from_left { to.column - 1 } else { to.column + 1 });
        planes.shift(CellSet::of(from), |cell| {
            if from_left { cell.shifted_from::<-1, 1>() } else { cell.shifted_from::<1, 1>() }
        });
        self.events.emit(|| Event::Fall { paths: vec![[from, to]] });
        true
    }
}
