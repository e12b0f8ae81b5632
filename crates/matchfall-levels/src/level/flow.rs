//! The paths along which pieces fall, and the cells where they enter and leave.

use crate::model::board::Board;
use crate::model::layer::{BLANK, EXITS, FLOW, MARK, SPAWNERS};
use crate::model::place::{Direction, MAX_SIDE, Place};
use crate::rules::tables::Gravity;

/// One value for each cell.
#[derive(Clone)]
pub struct PlaceMap<T>([[T; MAX_SIDE]; MAX_SIDE]);

impl<T: Copy> PlaceMap<T> {
    #[inline]
    pub fn new(value: T) -> Self {
        Self([[value; MAX_SIDE]; MAX_SIDE])
    }
}

impl<T> std::ops::Index<Place> for PlaceMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, place: Place) -> &T {
        &self.0[usize::from(place.row)][usize::from(place.column)]
    }
}

impl<T> std::ops::IndexMut<Place> for PlaceMap<T> {
    #[inline]
    fn index_mut(&mut self, place: Place) -> &mut T {
        &mut self.0[usize::from(place.row)][usize::from(place.column)]
    }
}

pub struct Flow {
    /// Whether every piece falls straight down, with no portal.
    pub is_downward: bool,
    pub direction: PlaceMap<Option<Direction>>,
    /// The cell that a piece falls to next.
    pub next: PlaceMap<Option<Place>>,
    /// Each spawner with its sign, in rule order.
    pub spawners: Vec<(Place, u8)>,
    pub exits: Vec<Place>,
}

impl Flow {
    pub fn new(board: &Board, gravity: Gravity, portals: &[[Place; 2]]) -> Self {
        let cells = Vec::from_iter(board.places().filter(|&place| !board.is_hole(place)));
        let mut direction = PlaceMap::new(None);
        let mut next = PlaceMap::new(None);
        // The places in a line from a cell to the edge of the board, without the cell itself.
        let line = |from: Place, towards: Direction| {
            let step = move |place: &Place| place.offset(towards.offset()).filter(|&to| board.contains(to));
            std::iter::successors(step(&from), step)
        };
        for &place in &cells {
            direction[place] = Direction::from_sign(board.byte(FLOW, place)).or(gravity.direction);
            let reach = if gravity.holes_block { 1 } else { MAX_SIDE };
            next[place] = direction[place]
                .and_then(|towards| line(place, towards).take(reach).find(|&to| !board.is_hole(to)));
        }
        for &[from, to] in portals {
            next[from] = Some(to);
        }

        let mut is_fed = PlaceMap::new(false);
        for to in cells.iter().filter_map(|&place| next[place]) {
            is_fed[to] = true;
        }
        let uses_edge = gravity.always_from_edge || board.is_blank(SPAWNERS);
        let is_at_edge = |place| {
            let is_first = |towards: Direction| line(place, towards.opposite()).next().is_none();
            !is_fed[place] && (!gravity.holes_block || direction[place].is_none_or(is_first))
        };
        let spawner = |&place: &Place| match board.byte(SPAWNERS, place) {
            BLANK => (uses_edge && is_at_edge(place)).then_some((place, MARK)),
            sign => Some((place, sign)),
        };
        let draws_exits = !board.is_blank(EXITS);
        let is_exit = |&place: &Place| {
            if draws_exits {
                return board.byte(EXITS, place) != BLANK;
            }
            let is_last = |towards| line(place, towards).all(|to| board.is_hole(to));
            next[place].is_none() && direction[place].is_some_and(is_last)
        };
        Self {
            is_downward: portals.is_empty()
                && cells.iter().all(|&place| direction[place] == Some(Direction::Down)),
            spawners: cells.iter().filter_map(spawner).collect(),
            exits: cells.iter().copied().filter(is_exit).collect(),
            direction,
            next,
        }
    }

    /// A place, and then each place that a piece falls to from there.
    #[inline]
    pub fn path_from(&self, place: Place) -> impl Iterator<Item = Place> {
        std::iter::successors(Some(place), |&place| self.next[place])
    }

    /// A cell on a loop, around which a piece would fall for ever.
    pub fn find_loop(&self, board: &Board) -> Option<Place> {
        board.places_by_row().find_map(|place| self.path_from(place).nth(MAX_SIDE * MAX_SIDE))
    }
}
