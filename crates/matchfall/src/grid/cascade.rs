//! A grid settling round by round, with what went and what fell.

use std::collections::BTreeMap;
use std::iter::FusedIterator;

use fearless_simd::Level;

use super::engine::Rounds;
use super::{Grid, Rules};

/// An iterator that plays one round of its grid for each item. Dropping it leaves the grid as the last round
/// did.
///
/// ```
/// use matchfall::grid::Grid;
///
/// let mut grid = Grid::from_rows([[7, 0, 0], [2, 2, 2]])?;
/// let mut cascade = grid.cascade();
///
/// let round = cascade.next().unwrap();
/// let gone: Vec<_> = round.crushed.iter().map(|crush| (crush.row, crush.column)).collect();
/// assert_eq!(gone, [(1, 0), (1, 1), (1, 2)]);
/// let fall = round.falls[0];
/// assert_eq!((fall.tile, fall.column, fall.from_row, fall.to_row), (7, 0, 0, 1));
///
/// assert_eq!(cascade.grid().to_rows(), [[0, 0, 0], [7, 0, 0]]);
/// assert!(cascade.next().is_none());
/// # Ok::<(), matchfall::grid::ShapeError>(())
/// ```
pub struct Cascade<'a> {
    grid: &'a mut Grid,
    rounds: Rounds,
    /// Whether a round has been played. Until then, tiles may float anywhere.
    started: bool,
}

/// One round of a [`Cascade`]: first the tiles in `crushed` go together, and then those in `falls` fall.
///
/// ```
/// let mut grid = matchfall::grid::Grid::from_rows([[7, 0, 0], [2, 2, 2]])?;
/// let round = grid.cascade().next().unwrap();
/// assert_eq!((round.crushed.len(), round.falls.len()), (3, 1));
/// # Ok::<(), matchfall::grid::ShapeError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The tiles that went, row by row from the top left.
    pub crushed: Vec<Crush>,
    /// The tiles that fell, column by column from the left and lowest first, so that each lands on a cell
    /// that is already empty.
    pub falls: Vec<Fall>,
}

/// A tile that went in a [`Round`].
///
/// ```
/// let mut grid = matchfall::grid::Grid::from_rows([[7, 0, 0], [2, 2, 2]])?;
/// let crush = grid.cascade().next().unwrap().crushed[2];
/// assert_eq!((crush.tile, crush.row, crush.column), (2, 1, 2));
/// # Ok::<(), matchfall::grid::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crush {
    /// Its kind.
    pub tile: u32,
    /// The row that it was in.
    pub row: usize,
    /// The column that it was in.
    pub column: usize,
}

/// A tile that fell in a [`Round`].
///
/// ```
/// let mut grid = matchfall::grid::Grid::from_rows([[7, 0, 0], [2, 2, 2]])?;
/// let fall = grid.cascade().next().unwrap().falls[0];
/// assert_eq!((fall.tile, fall.from_row, fall.to_row), (7, 0, 1));
/// # Ok::<(), matchfall::grid::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fall {
    /// Its kind.
    pub tile: u32,
    /// The column that it fell down.
    pub column: usize,
    /// The row that it left.
    pub from_row: usize,
    /// The row that it landed in.
    pub to_row: usize,
}

impl<'a> Cascade<'a> {
    pub(super) fn new(grid: &'a mut Grid, rules: Rules) -> Self {
        let rounds = Rounds::new(&grid.planes, rules.min_run());
        Self { grid, rounds, started: false }
    }

    /// The grid as the latest round left it.
    pub fn grid(&self) -> &Grid {
        self.grid
    }

    /// The tiles that fall in a column when those in the rows `gone`, in ascending order, are taken out.
    fn falls(&self, column: usize, mut gone: Vec<usize>, falls: &mut Vec<Fall>) {
        let lowest = gone.last().copied().filter(|_| self.started);
        let mut floor = lowest.map_or(self.grid.rows(), |row| row + 1);
        for row in (0..floor).rev() {
            let tile = self.grid.tile(row, column);
            if tile == 0 && self.started {
                break;
            }
            if tile != 0 && gone.pop_if(|next| *next == row).is_none() {
                floor -= 1;
                if floor != row {
                    falls.push(Fall { tile, column, from_row: row, to_row: floor });
                }
            }
        }
    }
}

impl Iterator for Cascade<'_> {
    type Item = Round;

    fn next(&mut self) -> Option<Round> {
        let mut cells = self.rounds.preview(Level::new(), &self.grid.planes);
        if cells.is_empty() {
            return None;
        }
        cells.sort_unstable();

        let mut round = Round::default();
        let mut gone_by_column: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        if !self.started {
            gone_by_column.extend((0..self.grid.columns()).map(|column| (column, Vec::new())));
        }
        for (row, column) in cells {
            round.crushed.push(Crush { tile: self.grid.tile(row, column), row, column });
            gone_by_column.entry(column).or_default().push(row);
        }
        for (column, gone) in gone_by_column {
            self.falls(column, gone, &mut round.falls);
        }
        self.rounds.play(Level::new(), &mut self.grid.planes);
        self.started = true;
        Some(round)
    }
}

impl FusedIterator for Cascade<'_> {}

impl std::fmt::Debug for Cascade<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Cascade").field("grid", &self.grid).finish_non_exhaustive()
    }
}
