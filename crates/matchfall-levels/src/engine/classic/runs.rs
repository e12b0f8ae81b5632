//! Finds runs and matches, and the specials that they make. A *run* is three or more tiles of one colour in a line. A
//! *match* is a group of runs that share tiles.

use crate::engine::cell_set::CellSet;
use crate::engine::classic::planes::Planes;
use crate::model::cell::Power;
use crate::model::place::Place;

/// The runs of three on a board. Each is stored as its left or lowest tile. A longer run is stored as several
/// overlapping runs of three.
#[derive(Clone, Copy)]
pub struct Runs {
    horizontal: CellSet,
    vertical: CellSet,
}

impl Runs {
    /// Finds all the runs on a board.
    #[inline(always)]
    pub fn find(planes: &Planes) -> Self {
        let right = planes.coloured().same_colour_at::<1, 0>();
        let above = planes.coloured().same_colour_at::<0, 1>();
        Self {
            horizontal: right & right.shifted_from::<1, 0>(),
            vertical: above & above.shifted_from::<0, 1>(),
        }
    }

    /// The tiles whose right neighbour is in the same run, and the tiles whose upper neighbour is in the same run.
    #[inline(always)]
    fn links(self) -> [CellSet; 2] {
        [
            self.horizontal | self.horizontal.shifted_from::<-1, 0>(),
            self.vertical | self.vertical.shifted_from::<0, -1>(),
        ]
    }

    /// The tiles in horizontal runs, and the tiles in vertical runs.
    #[inline(always)]
    fn lines(self) -> [CellSet; 2] {
        let [right, above] = self.links();
        [right | right.shifted_from::<-1, 0>(), above | above.shifted_from::<0, -1>()]
    }

    /// All the tiles that are in runs.
    #[inline(always)]
    pub fn cells(self) -> CellSet {
        let [horizontal, vertical] = self.lines();
        horizontal | vertical
    }

    /// The starts of the runs that are at least one tile longer. For runs of three, this gives the runs of four.
    #[inline(always)]
    fn longer(self) -> Self {
        Self {
            horizontal: self.horizontal & self.horizontal.shifted_from::<1, 0>(),
            vertical: self.vertical & self.vertical.shifted_from::<0, 1>(),
        }
    }

    /// The tiles that are in both a horizontal and a vertical run.
    #[inline(always)]
    fn crossings(self) -> CellSet {
        let [horizontal, vertical] = self.lines();
        horizontal & vertical
    }

    /// At least one cell of each match that makes a special.
    #[inline(always)]
    pub fn special_match_cells(self) -> CellSet {
        let fours = self.longer();
        fours.horizontal | fours.vertical | self.crossings()
    }

    /// Each match that contains one of the `start_cells`. A flood fill along the runs finds each match once.
    pub fn matches(self, mut start_cells: CellSet) -> impl Iterator<Item = CellSet> {
        let [right, above] = self.links();
        std::iter::from_fn(move || {
            let mut cells = CellSet::of(start_cells.first()?);
            let mut before = CellSet::NONE;
            while cells != before {
                before = cells;
                cells |= (cells & right).shifted_from::<-1, 0>() | cells.shifted_from::<1, 0>() & right;
                cells |= (cells & above).shifted_from::<0, -1>() | cells.shifted_from::<0, 1>() & above;
            }
            start_cells -= cells;
            Some(cells)
        })
    }

    /// The place and the power of the special that the match in `cells` makes. The match must have more than three
    /// tiles. The special cannot appear on an `occupied` cell, so there may be none.
    pub fn special_for_match(
        self,
        cells: CellSet,
        swapped: CellSet,
        occupied: CellSet,
    ) -> Option<(Place, Power)> {
        let match_runs = Self { horizontal: self.horizontal & cells, vertical: self.vertical & cells };
        let crossings = match_runs.crossings();
        let fives = match_runs.longer().longer();
        // A run of four makes a striped tile that clears the line at a right angle to the run.
        let power = if (fives.horizontal | fives.vertical).any() {
            Power::Bomb
        } else if crossings.any() {
            Power::Wrapped
        } else if match_runs.horizontal.any() {
            Power::Column
        } else {
            Power::Row
        };
        let free = cells - occupied;
        let middle = || {
            cells
                .places()
                .nth((cells.count() - 1) / 2)
                .filter(|&place| !crossings.any() && free.contains(place))
        };
        let place = (swapped & free)
            .first()
            .or_else(|| (crossings & free).first())
            .or_else(middle)
            .or_else(|| free.first());
        Some((place?, power))
    }
}
