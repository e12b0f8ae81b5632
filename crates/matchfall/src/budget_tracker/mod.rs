//! Tracks what a search has used of its [`Budget`], calls the watcher, and shares jobs among threads.

mod charge;
#[cfg(feature = "threads")]
mod pool;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

pub use charge::ChargeWork;

use crate::budget::{Budget, Limit, Progress};

/// The state of a [`Budget`] during one search. Work is measured in units of about one nanosecond.
pub struct BudgetTracker<'a> {
    budget: Budget<'a>,
    /// What the watcher receives at its next call. The search keeps this up to date.
    pub progress: Progress,
    /// The work done since the last call of the watcher.
    unreported_work: usize,
    /// The number of watcher calls left before the tracker itself stops the search.
    watcher_calls_left: u64,
    /// A counter of finished games, which is copied into `progress`.
    games: Option<&'a AtomicU64>,
    #[cfg(feature = "threads")]
    pool: pool::LazyPool,
}

impl<'a> BudgetTracker<'a> {
    /// About one millisecond of work.
    const WORK_PER_WATCHER_CALL: usize = 1 << 20;

    /// The most threads that a search uses, including the caller's thread.
    pub const MAX_THREADS: usize = 256;

    /// Starts to track `budget`.
    pub fn new(budget: Budget<'a>) -> Self {
        Self {
            #[cfg(feature = "threads")]
            pool: pool::LazyPool::new(budget.threads.min(Self::MAX_THREADS) - 1),
            budget,
            progress: Progress::default(),
            unreported_work: 0,
            watcher_calls_left: u64::MAX,
            games: None,
        }
    }

    /// Also stops the search after about this much work on the caller's thread. The limit is reported as
    /// [`Limit::Watcher`].
    #[must_use]
    pub fn with_work(self, work: usize) -> Self {
        Self { watcher_calls_left: (work / Self::WORK_PER_WATCHER_CALL) as u64, ..self }
    }

    /// Reports a counter of finished games to the watcher. Any thread may add to the counter.
    #[must_use]
    pub fn with_games(self, games: &'a AtomicU64) -> Self {
        Self { games: Some(games), ..self }
    }

    /// The number of threads that the budget allows, including the caller's thread.
    pub fn threads(&self) -> usize {
        self.budget.threads
    }

    /// Records work, and calls the watcher if enough work has been done. Returns an error if the search must stop.
    pub fn spend(&mut self, work: usize) -> Result<(), Limit> {
        self.unreported_work += work;
        if self.unreported_work < Self::WORK_PER_WATCHER_CALL {
            return Ok(());
        }
        self.watcher_calls_left = self
            .watcher_calls_left
            .checked_sub((self.unreported_work / Self::WORK_PER_WATCHER_CALL) as u64)
            .ok_or(Limit::Watcher)?;
        self.unreported_work = 0;
        self.progress.games = self.games.map_or(0, |games| games.load(Ordering::Relaxed));
        match self.budget.watcher.as_mut().map(|watcher| watcher(&self.progress)) {
            Some(ControlFlow::Break(())) => Err(Limit::Watcher),
            _ => Ok(()),
        }
    }

    /// Calls `run` for each job. `work` is an estimate for all the jobs together. They run on several threads if
    /// the budget allows that and the work is large enough. The second argument of `run` is a function that the job
    /// calls to record its work, as with [`Self::spend`].
    #[cfg_attr(not(feature = "threads"), expect(unused_variables))]
    pub fn run_jobs<Job>(
        &mut self,
        mut jobs: impl Iterator<Item = Job> + Send,
        work: usize,
        run: impl Fn(Job, ChargeWork) -> Result<(), Limit> + Sync,
    ) -> Result<(), Limit> {
        #[cfg(feature = "threads")]
        if let Some(workers) = self.pool.workers_for(work) {
            return workers.run_jobs(jobs, run, &mut |work| self.spend(work));
        }
        jobs.try_for_each(|job| run(job, &mut |work| self.spend(work)))
    }

    /// Checks that `bytes` fit in the memory that is not reserved.
    pub fn check_memory(&self, bytes: usize) -> Result<(), Limit> {
        if bytes <= self.budget.memory { Ok(()) } else { Err(Limit::Memory) }
    }

    /// Reserves `bytes` of the memory limit for the rest of the search.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Limit> {
        self.budget.memory = self.budget.memory.checked_sub(bytes).ok_or(Limit::Memory)?;
        Ok(())
    }
}
