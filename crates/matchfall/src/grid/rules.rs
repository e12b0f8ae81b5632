//! The rules for settling a grid, and the outcome of settling it.

/// The rules that a grid settles under. By default, a run is three or more equal tiles.
///
/// ```
/// use matchfall::grid::{Grid, Rules};
///
/// let fours = Rules::default().with_min_run(4).unwrap();
/// let mut grid = Grid::from_rows([[1, 1, 1, 3], [2, 2, 2, 2]])?;
/// assert_eq!(grid.settle_with(fours).crushed, 4);
/// # Ok::<(), matchfall::grid::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    min_run: usize,
}

impl Rules {
    /// Sets the length of the shortest run. Returns `None` if `min_run` is below 2.
    #[must_use]
    pub fn with_min_run(mut self, min_run: usize) -> Option<Self> {
        self.min_run = min_run;
        (min_run >= 2).then_some(self)
    }

    /// The length of the shortest run that is removed.
    pub fn min_run(&self) -> usize {
        self.min_run
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { min_run: 3 }
    }
}

/// What happened while a grid settled.
///
/// ```
/// let outcome = matchfall::grid::Grid::from_rows([[1], [1], [2], [2], [2], [1]])?.settle();
/// assert_eq!((outcome.rounds, outcome.crushed), (2, 6));
/// # Ok::<(), matchfall::grid::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The number of rounds that removed tiles.
    pub rounds: usize,
    /// The number of tiles removed.
    pub crushed: usize,
}
