//! Settles a grid one round at a time, and reports which tiles were removed and which fell.

use std::collections::BTreeMap;
use std::iter::FusedIterator;

use fearless_simd::Level;

use super::board::Grid;
use super::engine::RoundRunner;
use super::rules::Rules;

/// An iterator that plays one round on its grid for each item. If it is dropped early, the grid stays as it was
/// after the last round played.
///
/// ```
/// use matchfall::grid::Grid;
///
/// let mut grid = Grid::from_rows([[7, 0, 0], [2, 2, 2]])?;
/// let mut cascade = grid.cascade();
///
/// let round = cascade.next().unwrap();
/// let removed: Vec<_> = round.crushed.iter().map(|crush| (crush.row, crush.column)).collect();
/// assert_eq!(removed, [(1, 0), (1, 1), (1, 2)]);
/// let fall = round.falls[0];
/// assert_eq!((fall.tile, fall.column, fall.from_row, fall.to_row), (7, 0, 0, 1));
///
/// assert_eq!(cascade.grid().to_rows(), [[0, 0, 0], [7, 0, 0]]);
/// assert!(cascade.next().is_none());
/// # Ok::<(), matchfall::grid::ShapeError>(())
/// ```
pub struct Cascade<'a> {
    grid: &'a mut Grid,
    runner: RoundRunner,
    /// Whether a round has been played. Before the first round, any tile may have empty cells below it.
    started: bool,
}

/// One round of a [`Cascade`]: first the tiles in `crushed` are removed together, and then the tiles in `falls`
/// fall.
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
    /// The tiles that were removed, row by row from the top left.
    pub crushed: Vec<Crush>,
    /// The tiles that fell, column by column from the left and lowest first, so that each lands on a cell
    /// that is already empty.
    pub falls: Vec<Fall>,
}

/// A tile that was removed in a [`Round`].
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
    /// The kind of the tile.
    pub tile: u32,
    /// The row that the tile was in.
    pub row: usize,
    /// The column that the tile was in.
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
    /// The kind of the tile.
    pub tile: u32,
    /// The column in which the tile fell.
    pub column: usize,
    /// The row that the tile left.
    pub from_row: usize,
    /// The row that the tile landed in.
    pub to_row: usize,
}

impl Grid {
    /// Settles the grid one [`Round`] at a time, so that a game can animate each round. See [`Cascade`].
    pub fn cascade(&mut self) -> Cascade<'_> {
        self.cascade_with(Rules::default())
    }

    /// Settles the grid one [`Round`] at a time under the given [`Rules`].
    pub fn cascade_with(&mut self, rules: Rules) -> Cascade<'_> {
        let runner = RoundRunner::new(&self.planes, rules.min_run());
        Cascade { grid: self, runner, started: false }
    }
}

impl Cascade<'_> {
    /// The grid after the latest round.
    pub fn grid(&self) -> &Grid {
        self.grid
    }

    /// Appends the falls that happen in `column` when the tiles in `removed_rows` are removed. The rows must be in
    /// ascending order.
    fn append_falls(&self, column: usize, mut removed_rows: Vec<usize>, falls: &mut Vec<Fall>) {
        let lowest_removed = removed_rows.last().copied().filter(|_| self.started);
        let mut landing_row = lowest_removed.map_or(self.grid.rows(), |row| row + 1);
        for row in (0..landing_row).rev() {
            let tile = self.grid.tile(row, column);
            if tile == 0 && self.started {
                break;
            }
            if tile != 0 && removed_rows.pop_if(|next| *next == row).is_none() {
                landing_row -= 1;
                if landing_row != row {
                    falls.push(Fall { tile, column, from_row: row, to_row: landing_row });
                }
            }
        }
    }
}

impl Iterator for Cascade<'_> {
    type Item = Round;

    fn next(&mut self) -> Option<Round> {
        let mut cells = self.runner.cells_to_remove(Level::new(), &self.grid.planes);
        if cells.is_empty() {
            return None;
        }
        cells.sort_unstable();

        let mut round = Round::default();
        let mut removed_by_column: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        if !self.started {
            removed_by_column.extend((0..self.grid.columns()).map(|column| (column, Vec::new())));
        }
        for (row, column) in cells {
            round.crushed.push(Crush { tile: self.grid.tile(row, column), row, column });
            removed_by_column.entry(column).or_default().push(row);
        }
        for (column, removed_rows) in removed_by_column {
            self.append_falls(column, removed_rows, &mut round.falls);
        }
        self.runner.play_round(Level::new(), &mut self.grid.planes);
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
