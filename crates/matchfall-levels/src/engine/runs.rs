//! The runs on a board, the matches that they form, and the specials that those make.

use super::cells::Cells;
use super::planes::Planes;
use crate::{Place, Power};

/// Each run of three, by its left or lowest tile. A longer run is several of them.
#[derive(Clone, Copy)]
pub struct Runs {
    across: Cells,
    up: Cells,
}

impl Runs {
    #[inline(always)]
    pub fn find(planes: &Planes) -> Self {
        let (right, above) = (planes.alike::<1, 0>(), planes.alike::<0, 1>());
        Self { across: right & right.at::<1, 0>(), up: above & above.at::<0, 1>() }
    }

    /// The tiles of a run that have another of it to their right, and those that have one above.
    #[inline(always)]
    fn links(self) -> [Cells; 2] {
        [self.across | self.across.at::<-1, 0>(), self.up | self.up.at::<0, -1>()]
    }

    /// The tiles in runs across, and those in runs up.
    #[inline(always)]
    fn lines(self) -> [Cells; 2] {
        let [right, above] = self.links();
        [right | right.at::<-1, 0>(), above | above.at::<0, -1>()]
    }

    #[inline(always)]
    pub fn cells(self) -> Cells {
        let [across, up] = self.lines();
        across | up
    }

    /// Those that start a run of one more.
    #[inline(always)]
    fn longer(self) -> Self {
        Self { across: self.across & self.across.at::<1, 0>(), up: self.up & self.up.at::<0, 1>() }
    }

    #[inline(always)]
    fn crossings(self) -> Cells {
        let [across, up] = self.lines();
        across & up
    }

    /// At least one cell of each match that makes a special.
    #[inline(always)]
    pub fn signs_of_specials(self) -> Cells {
        let fours = self.longer();
        fours.across | fours.up | self.crossings()
    }

    /// The matches that hold any of some cells, each once.
    pub fn matches(self, mut seeds: Cells) -> impl Iterator<Item = Cells> {
        let [right, above] = self.links();
        std::iter::from_fn(move || {
            let (mut cells, mut before) = (Cells::of(seeds.first()?), Cells::NONE);
            while cells != before {
                before = cells;
                cells |= (cells & right).at::<-1, 0>() | cells.at::<1, 0>() & right;
                cells |= (cells & above).at::<0, -1>() | cells.at::<0, 1>() & above;
            }
            seeds -= cells;
            Some(cells)
        })
    }

    /// What a match of more than three makes, and where. It can appear on no cell that is `taken`.
    pub fn special(self, cells: Cells, swapped: Cells, taken: Cells) -> Option<(Place, Power)> {
        let own = Self { across: self.across & cells, up: self.up & cells };
        let (crossings, fives) = (own.crossings(), own.longer().longer());
        let power = match () {
            () if (fives.across | fives.up).any() => Power::Bomb,
            () if crossings.any() => Power::Wrapped,
            () if own.across.any() => Power::Column,
            () => Power::Row,
        };
        let free = cells - taken;
        let middle = || {
            cells.places().nth((cells.count() - 1) / 2).filter(|&place| !crossings.any() && free.has(place))
        };
        let place = (swapped & free)
            .first()
            .or_else(|| (crossings & free).first())
            .or_else(middle)
            .or_else(|| free.first());
        Some((place?, power))
    }
}
