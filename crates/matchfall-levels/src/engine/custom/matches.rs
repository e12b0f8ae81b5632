//! Finds the matches on a board: lines, squares and connected groups.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::state::COLOUR_BITS;
use crate::engine::tiles::Tiles;
use crate::rules::tables::{MatchRule, Shape, ShapeRule};

/// Some matches, stored as the links between their tiles. Tiles that are linked belong to one match.
#[derive(Clone, Copy, Default)]
pub struct Matches {
    /// The tiles that are linked to their right neighbour.
    right: CellSet,
    /// The tiles that are linked to the neighbour above.
    above: CellSet,
}

impl Matches {
    /// Links every two neighbours of one colour.
    #[inline(always)]
    pub fn of_neighbours(tiles: Tiles<COLOUR_BITS>) -> Self {
        Self { right: tiles.same_colour_at::<1, 0>(), above: tiles.same_colour_at::<0, 1>() }
    }

    #[inline(always)]
    pub fn find(tiles: Tiles<COLOUR_BITS>, rule: MatchRule) -> Self {
        let all = Self::of_neighbours(tiles);
        let mut found = match rule.line {
            0 => Self::default(),
            // The constant lets the compiler unroll the usual case.
            3 => all.lines(3),
            length => all.lines(length),
        };
        if rule.square {
            let corners = all.square_corners();
            found.right |= corners | corners.shifted_from::<0, -1>();
            found.above |= corners | corners.shifted_from::<-1, 0>();
        }
        if rule.group > 0 {
            let groups = all.groups(rule.group);
            found.right |= groups.right;
            found.above |= groups.above;
        }
        found
    }

    /// The links that are in lines of at least this many tiles.
    #[inline(always)]
    fn lines(self, length: u8) -> Self {
        let mut lines = self;
        for _ in 2..length {
            lines.right &= lines.right.shifted_from::<1, 0>();
            lines.above &= lines.above.shifted_from::<0, 1>();
        }
        // Only the first link of each line is left. Now the others are added again.
        for _ in 2..length {
            lines.right |= lines.right.shifted_from::<-1, 0>();
            lines.above |= lines.above.shifted_from::<0, -1>();
        }
        lines
    }

    /// The lower left tile of each 2 by 2 square.
    #[inline(always)]
    fn square_corners(self) -> CellSet {
        self.right & self.above & self.right.shifted_from::<0, 1>()
    }

    /// The links that are in connected groups of at least this many tiles.
    #[inline(always)]
    pub fn groups(self, size: u8) -> Self {
        if size <= 2 {
            return self;
        }
        let mut large = CellSet::NONE;
        for group in self.each(self.cells()) {
            if group.count() >= size.into() {
                large |= group;
            }
        }
        self.within(large)
    }

    /// The links of whole matches that fill these cells.
    #[inline(always)]
    pub fn within(self, cells: CellSet) -> Self {
        Self { right: self.right & cells, above: self.above & cells }
    }

    /// The tiles that have a link along a row, and those that have one along a column.
    #[inline(always)]
    fn rows_and_columns(self) -> [CellSet; 2] {
        [self.right | self.right.shifted_from::<-1, 0>(), self.above | self.above.shifted_from::<0, -1>()]
    }

    /// All the tiles of the matches.
    #[inline(always)]
    pub fn cells(self) -> CellSet {
        let [rows, columns] = self.rows_and_columns();
        rows | columns
    }

    /// The tiles that are in both a row and a column of three or more.
    #[inline(always)]
    pub fn crossings(self) -> CellSet {
        let [rows, columns] = self.lines(3).rows_and_columns();
        rows & columns
    }

    /// At least one tile of each match that has a line of four or a crossing.
    #[inline(always)]
    pub fn large_match_cells(self) -> CellSet {
        let fours = self.lines(4);
        fours.right | fours.above | self.crossings()
    }

    /// The tiles that are linked to some tiles, directly or through others, and those tiles themselves.
    #[inline(always)]
    pub fn connected_to(self, mut cells: CellSet) -> CellSet {
        let mut before = CellSet::NONE;
        while cells != before {
            before = cells;
            cells |= (cells & self.right).shifted_from::<-1, 0>() | cells.shifted_from::<1, 0>() & self.right;
            cells |= (cells & self.above).shifted_from::<0, -1>() | cells.shifted_from::<0, 1>() & self.above;
        }
        cells
    }

    /// Each match that contains one of the `start_cells`.
    #[inline(always)]
    pub fn each(self, start_cells: CellSet) -> EachMatch {
        EachMatch { matches: self, start_cells }
    }

    /// Whether one match has a shape.
    #[inline(always)]
    pub fn has_shape(self, rule: &ShapeRule) -> bool {
        let is_large_enough = || self.cells().count() >= rule.size.into();
        match rule.shape {
            Shape::Line => self.lines(rule.size).cells().any(),
            Shape::Row => self.lines(rule.size).right.any(),
            Shape::Column => self.lines(rule.size).above.any(),
            Shape::Cross => self.crossings().any() && is_large_enough(),
            Shape::Square => self.square_corners().any() && is_large_enough(),
            Shape::Group => is_large_enough(),
        }
    }
}

pub struct EachMatch {
    matches: Matches,
    start_cells: CellSet,
}

impl Iterator for EachMatch {
    type Item = CellSet;

    #[inline(always)]
    fn next(&mut self) -> Option<CellSet> {
        let cells = self.matches.connected_to(CellSet::of(self.start_cells.first()?));
        self.start_cells -= cells;
        Some(cells)
    }
}
