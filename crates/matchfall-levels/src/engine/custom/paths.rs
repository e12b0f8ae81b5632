//! The steps of a fall on a board with portals or with other directions of gravity. They move one piece at a time.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::gravity::Terrain;
use crate::engine::custom::refill::Vacancies;
use crate::engine::custom::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::level::flow::PlaceMap;
use crate::model::event::Event;
use crate::model::place::{MAX_SIDE, Place};
use crate::rules::tables::Diagonal;

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Lets each piece in rule order fall as far as it can, until none moves. Returns the cells that are then empty.
    #[inline(never)]
    pub(super) fn fall_along_paths(&mut self, terrain: &Terrain) -> CellSet {
        let flow = &self.program.flow;
        let mut empty = terrain.open - self.state.all_pieces(self.program);
        // For each piece that has moved, the place where it started.
        let mut origins = PlaceMap::new(None);
        let mut has_moved = true;
        while std::mem::take(&mut has_moved) {
            for from in (terrain.open - empty).places() {
                let ahead = flow.path_from(from).skip(1).filter(|&place| !terrain.passable.contains(place));
                if let Some(to) = ahead.take_while(|&place| empty.contains(place)).last() {
                    origins[to] = origins[from].take().or(Some(from));
                    empty ^= CellSet::of(from) | CellSet::of(to);
                    has_moved = true;
                }
            }
        }
        let mut paths = [[Place::new(0, 0); 2]; MAX_SIDE * MAX_SIDE];
        let moved = (terrain.open - empty).places().filter_map(|to| Some([origins[to]?, to]));
        let count = paths.iter_mut().zip(moved).map(|(slot, path)| *slot = path).count();
        self.move_and_report(paths[..count].iter().copied());
        empty
    }

    fn move_and_report(&mut self, paths: impl Iterator<Item = [Place; 2]> + Clone) {
        if paths.clone().next().is_some() {
            self.state.move_pieces(self.program, paths.clone());
            self.events.emit(|| Event::Fall { paths: paths.collect() });
        }
    }

    #[inline(never)]
    pub(super) fn supplied_along_paths(&self, stops: CellSet) -> CellSet {
        let flow = &self.program.flow;
        let path =
            |&(spawner, _): &(Place, u8)| flow.path_from(spawner).take_while(|&place| !stops.contains(place));
        flow.spawners.iter().flat_map(path).collect()
    }

    /// Gives each empty cell to the first spawner whose path reaches it with no other spawner in between.
    #[inline(never)]
    pub(super) fn list_vacancies_along_paths(&self, mut cells: CellSet, vacancies: &mut Vacancies) {
        let program = self.program;
        let passable = self.state.union(&program.lists.passable) - self.state.covered(program);
        for (index, &(spawner, _)) in program.flow.spawners.iter().enumerate() {
            let is_own = |&place: &Place| place == spawner || !program.spawner_cells.contains(place);
            let path = program.flow.path_from(spawner).take_while(is_own);
            let start = vacancies.as_slice().len();
            for place in path.filter(|&place| !passable.contains(place)) {
                if !cells.contains(place) {
                    break;
                }
                cells -= CellSet::of(place);
                vacancies.push(index, place);
            }
            // The first piece to enter falls the furthest.
            vacancies.as_slice()[start..].reverse();
        }
    }

    /// Slides pieces diagonally into some of the `targets`, from cells that have the same direction. Returns whether a
    /// piece moved.
    #[inline(never)]
    pub(super) fn slide_across_paths(&mut self, targets: CellSet, loose: CellSet) -> bool {
        let (flow, gravity) = (&self.program.flow, &self.program.rules().gravity);
        let limit = if gravity.diagonal == Diagonal::Single { 1 } else { usize::MAX };
        for side in if gravity.prefers_right { [1, -1] } else { [-1, 1] } {
            let path = move |to: Place| {
                let [down, right] = flow.direction[to]?.offset();
                let from = to.offset(if down == 0 { [side, -right] } else { [-down, side] })?;
                (loose.contains(from) && flow.direction[from] == flow.direction[to]).then_some([from, to])
            };
            let paths = targets.places().filter_map(path).take(limit);
            if paths.clone().next().is_some() {
                self.move_and_report(paths);
                return true;
            }
        }
        false
    }
}
