//! Falling, sliding, leaving by exits and closing columns. The steps here need a board on which everything falls
//! straight down, and `paths` has those for any other board.

use crate::engine::cell_set::{CellSet, set_bits};
use crate::engine::custom::refill::Vacancies;
use crate::engine::custom::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::engine::limits::MAX_FALL_STEPS;
use crate::model::event::Event;
use crate::model::place::{Direction, MAX_SIDE, Place};
use crate::rules::tables::Diagonal;

/// What stays the same while pieces fall.
pub struct Terrain {
    /// The cells whose content does not fall, or that a cover holds.
    pub fixed: CellSet,
    /// The fixed cells that pieces fall through.
    pub passable: CellSet,
    /// The cells where a falling piece can rest.
    pub open: CellSet,
}

impl<Sink: EventSink> Turn<'_, Sink> {
    #[inline(always)]
    fn terrain(&self) -> Terrain {
        let lists = &self.program.lists;
        let covered = self.state.covered(self.program);
        let fixed = self.state.union(&lists.anchored) | covered;
        Terrain {
            fixed,
            passable: self.state.union(&lists.passable) - covered,
            open: self.program.playable - fixed,
        }
    }

    /// Moves, removes and adds pieces until nothing can move. Returns false if that does not end.
    #[inline(always)]
    pub(super) fn fall(&mut self) -> bool {
        let program = self.program;
        let gravity = &program.rules().gravity;
        let is_downward = program.flow.is_downward;
        let mut terrain = self.terrain();
        let mut supplied = self.supplied_cells(&terrain);
        for _ in 0..MAX_FALL_STEPS {
            let mut empty =
                if is_downward { self.fall_straight(&terrain) } else { self.fall_along_paths(&terrain) };
            if self.use_exits() {
                terrain = self.terrain();
                supplied = self.supplied_cells(&terrain);
                continue;
            }
            let unfilled = empty & supplied;
            if self.refills && unfilled.any() {
                let mut vacancies = Vacancies::new();
                if is_downward {
                    self.list_vacancies(unfilled, &mut vacancies);
                } else {
                    self.list_vacancies_along_paths(unfilled, &mut vacancies);
                }
                if self.refill(&mut vacancies, unfilled) {
                    continue;
                }
                empty -= unfilled;
            }
            let targets = empty - supplied;
            let loose = terrain.open - empty;
            let has_slid = gravity.diagonal != Diagonal::Never
                && targets.any()
                && if is_downward {
                    self.slide(targets, loose)
                } else {
                    self.slide_across_paths(targets, loose)
                };
            if !(has_slid || gravity.closes.is_some_and(|side| self.close_columns(side, &terrain))) {
                return true;
            }
        }
        false
    }

    /// The cells that a piece could fall to from a spawner, if no other piece were in the way.
    #[inline(always)]
    fn supplied_cells(&self, terrain: &Terrain) -> CellSet {
        let program = self.program;
        let stops = (terrain.fixed - terrain.passable) | program.solid_holes;
        if !program.flow.is_downward {
            return self.supplied_along_paths(stops);
        }
        // Each step doubles the distance that the fill can go.
        let mut through = CellSet::ALL - stops;
        let mut supplied = program.spawner_cells & through;
        for rows in [1, 2, 4, 8] {
            supplied |= through & supplied.lowered(rows);
            through &= through.lowered(rows);
        }
        supplied
    }

    /// Lets every piece fall straight down as far as it can. Returns the cells that are empty afterwards.
    #[inline(always)]
    fn fall_straight(&mut self, terrain: &Terrain) -> CellSet {
        let (program, open) = (self.program, terrain.open);
        // Pieces jump over everything else: the holes that do not block, and the passable pieces.
        let solid = (program.playable - terrain.passable) | program.solid_holes;
        let above_gaps = solid - solid.raised(1) - solid.lowest();
        let before = self.state.all_pieces(program) & open;
        let mut loose = before;
        loop {
            // Every stack that stands on an empty cell drops by one.
            let falling = loose.stacks_from((open - loose).raised(1) & loose);
            if falling.any() {
                self.state.shift(program, falling, |cells| cells.lowered(1));
                loose = (loose - falling) | falling.lowered(1);
                continue;
            }
            let mut over_gap = loose & above_gaps;
            let mut rows = 2;
            let settled = loose;
            while over_gap.any() {
                let falling = over_gap & (open - loose).raised(rows);
                if falling.any() {
                    self.state.shift(program, falling, |cells| cells.lowered(rows));
                    loose = (loose - falling) | falling.lowered(rows);
                }
                over_gap -= solid.raised(rows);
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

    /// Removes the pieces that leave by exits. Returns whether there were any.
    #[inline(always)]
    fn use_exits(&mut self) -> bool {
        let program = self.program;
        let at_exits = self.state.union(&program.lists.exiting) & program.exits;
        let leaving = if at_exits.any() { at_exits - self.state.covered(program) } else { at_exits };
        if !leaving.any() {
            return false;
        }
        let mut points = 0;
        for &id in &program.exiting {
            points += self.record(id, CellSet::NONE, self.state.cells(program, id) & leaving);
        }
        self.state.remove_pieces(program, leaving);
        self.events.emit(|| Event::Collect { cells: leaving.to_vec() });
        self.add_score(points);
        true
    }

    /// Gives each empty cell to the nearest spawner above it.
    #[inline(always)]
    fn list_vacancies(&self, cells: CellSet, vacancies: &mut Vacancies) {
        let plan = &self.program.spawning;
        let lanes = cells.lanes();
        for column in set_bits(cells.columns()).map(|column| column as usize % MAX_SIDE) {
            let mut spawner = plan.column_starts[column];
            for row in set_bits(lanes[column].into()).map(|bit| 15 - bit as u8) {
                while plan.spawners[spawner].place.row > row {
                    spawner += 1;
                }
                vacancies.push(spawner, Place::new(row, column as u8));
            }
        }
    }

    /// Slides pieces diagonally into some of the `targets`. Returns whether a piece moved.
    #[inline(always)]
    fn slide(&mut self, targets: CellSet, loose: CellSet) -> bool {
        let gravity = &self.program.rules().gravity;
        let from_left = targets & loose.shifted_from::<-1, 1>();
        let from_right = targets & loose.shifted_from::<1, 1>();
        let is_from_left = from_left.any() && !(gravity.prefers_right && from_right.any());
        let mut cells = if is_from_left { from_left } else { from_right };
        let Some(first) = cells.first() else { return false };
        if gravity.diagonal == Diagonal::Single {
            cells = CellSet::of(first);
        }
        if is_from_left {
            self.state.shift(self.program, cells.shifted_from::<1, -1>(), CellSet::shifted_from::<-1, 1>);
        } else {
            self.state.shift(self.program, cells.shifted_from::<-1, -1>(), CellSet::shifted_from::<1, 1>);
        }
        let path = |to: Place| {
            [Place::new(to.row - 1, if is_from_left { to.column - 1 } else { to.column + 1 }), to]
        };
        self.events.emit(|| Event::Fall { paths: cells.places().map(path).collect() });
        true
    }

    /// Moves each column one step towards a side, if the column there is empty or moves too. A column moves only if
    /// all its pieces can. Returns whether any column moved.
    #[inline(never)]
    fn close_columns(&mut self, side: Direction, terrain: &Terrain) -> bool {
        let (pieces, open) = (self.state.all_pieces(self.program).lanes(), terrain.open.lanes());
        let columns = self.program.level.board.columns();
        let mut moving = [0; MAX_SIDE];
        for step in 1..columns {
            let (to, from) =
                if side == Direction::Left { (step - 1, step) } else { (columns - step, columns - step - 1) };
            if pieces[to] == moving[to] && pieces[from] & !(open[from] & open[to]) == 0 {
                moving[from] = pieces[from];
            }
        }
        let cells = CellSet::from_lanes(moving);
        if !cells.any() {
            return false;
        }
        if side == Direction::Left {
            self.state.shift(self.program, cells, CellSet::shifted_from::<1, 0>);
        } else {
            self.state.shift(self.program, cells, CellSet::shifted_from::<-1, 0>);
        }
        let path = |from: Place| Some([from, from.offset(side.offset())?]);
        self.events.emit(|| Event::Fall { paths: cells.places().filter_map(path).collect() });
        true
    }
}
