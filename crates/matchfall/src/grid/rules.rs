//! What a caller may choose about settling a grid, and what settling reports.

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
    /// The same rules with another shortest run, or `None` if `min_run` is below 2.
    #[must_use]
    pub fn with_min_run(mut self, min_run: usize) -> Option<Self> {
        self.min_run = min_run;
        (min_run >= 2).then_some(self)
    }

    /// The length of the shortest run that goes.
    pub fn min_run(&self) -> usize {
        self.min_run
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { min_run: 3 }
    }
}

/// What it took to settle a grid.
///
/// ```
/// let outcome = matchfall::grid::Grid::from_rows([[1], [1], [2], [2], [2], [1]])?.settle();
/// assert_eq!((outcome.rounds, outcome.crushed), (2, 6));
/// # Ok::<(), matchfall::grid::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The rounds that removed something.
    pub rounds: usize,
    /// The tiles removed.
    pub crushed: usize,
}
