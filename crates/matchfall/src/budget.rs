//! The limits that a caller sets on a long search, and the progress that the search reports.

use std::fmt;
use std::ops::ControlFlow;

/// The limits on a search, and a way to watch its progress.
///
/// A *watcher* is a function that the search calls regularly and that can stop the search. The library does not
/// read the clock, so a time limit is a watcher that checks the time.
///
/// ```
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// use matchfall::{Budget, chain::Puzzle};
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let budget = Budget::default().with_memory(64 << 20).with_watcher(|progress| {
///     eprintln!("at least {} moves", progress.lower);
///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// assert_eq!(Puzzle::new("WWRRBBWW", "WRBRW")?.solve_within(budget).min(), Some(2));
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
pub struct Budget<'a> {
    pub(crate) memory: usize,
    pub(crate) threads: usize,
    pub(crate) watcher: Option<Watcher<'a>>,
}

type Watcher<'a> = Box<dyn FnMut(&Progress) -> ControlFlow<()> + 'a>;

impl<'a> Budget<'a> {
    /// The default memory limit in bytes: 1 GiB.
    pub const DEFAULT_MEMORY: usize = 1 << 30;

    /// Limits the memory of the search's tables, in bytes.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Lets the search use this many threads, including the caller's thread. The default is one. The extra threads
    /// start only when there is enough work to share, and the solution is the same for any number of threads.
    ///
    /// This has no effect without the crate's `threads` feature, which is on by default.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = threads.max(1);
        self
    }

    /// Sets a function to call about every millisecond, on the caller's thread. The search stops when it
    /// returns `Break`.
    #[must_use]
    pub fn with_watcher(mut self, watcher: impl FnMut(&Progress) -> ControlFlow<()> + 'a) -> Self {
        self.watcher = Some(Box::new(watcher));
        self
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self { memory: Self::DEFAULT_MEMORY, threads: 1, watcher: None }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Budget")
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// What a search knows so far. A [`Budget`]'s watcher receives it.
///
/// ```
/// use std::ops::ControlFlow;
///
/// // Give up when it is proven that ten moves are not enough.
/// let budget = matchfall::Budget::default().with_watcher(|progress| {
///     if progress.lower > 10 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
/// });
/// assert_eq!(matchfall::chain::Puzzle::new("RR", "R")?.solve_within(budget).min(), Some(1));
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No solution has fewer moves than this.
    pub lower: usize,
    /// The number of moves in the best solution found so far.
    pub upper: Option<usize>,
    /// The number of games that a playtest has finished. It is 0 in a search.
    pub games: u64,
}

/// Which part of a [`Budget`] ended a search early.
///
/// ```
/// use matchfall::{Budget, Limit, chain::Puzzle};
///
/// let solution = Puzzle::unlimited("RWRWRW")?.solve_within(Budget::default().with_memory(0));
/// assert_eq!(solution.limit(), Some(Limit::Memory));
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The watcher asked the search to stop.
    Watcher,
    /// The search needed more memory than the limit allows.
    Memory,
}
