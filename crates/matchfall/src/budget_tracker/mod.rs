//! A budget being spent.

#[cfg(feature = "threads")]
mod crew;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::{Budget, Limit, Progress};

/// Counts work done, in units of roughly a nanosecond, and says whether to stop.
pub type ChargeWork<'a> = &'a mut dyn FnMut(usize) -> Result<(), Limit>;

pub struct BudgetTracker<'a> {
    budget: Budget<'a>,
    pub progress: Progress,
    work: usize,
    /// The calls of the watcher that are left before the tracker stops by itself.
    calls_left: u64,
    games: Option<&'a AtomicU64>,
    #[cfg(feature = "threads")]
    crew: crew::Crew,
}

impl<'a> BudgetTracker<'a> {
    const WORK_PER_CALL: usize = 1 << 20;

    /// No more than this ever start, the caller's included.
    pub const MAX_THREADS: usize = 256;

    pub fn new(budget: Budget<'a>) -> Self {
        Self {
            #[cfg(feature = "threads")]
            crew: crew::Crew::new(budget.threads - 1),
            budget,
            progress: Progress::default(),
            work: 0,
            calls_left: u64::MAX,
            games: None,
        }
    }

    /// Also stops after about this much work on the caller's thread, as if the watcher had said to.
    #[must_use]
    pub fn with_work(self, work: usize) -> Self {
        Self { calls_left: (work / Self::WORK_PER_CALL) as u64, ..self }
    }

    /// Tells the watcher of a count that every thread adds to.
    #[must_use]
    pub fn with_games(self, games: &'a AtomicU64) -> Self {
        Self { games: Some(games), ..self }
    }

    pub fn threads(&self) -> usize {
        self.budget.threads
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Limit> {
        self.work += work;
        if self.work < Self::WORK_PER_CALL {
            return Ok(());
        }
        self.calls_left =
            self.calls_left.checked_sub((self.work / Self::WORK_PER_CALL) as u64).ok_or(Limit::Watcher)?;
        self.work = 0;
        self.progress.games = self.games.map_or(0, |games| games.load(Ordering::Relaxed));
        match self.budget.watcher.as_mut().map(|watcher| watcher(&self.progress)) {
            Some(ControlFlow::Break(())) => Err(Limit::Watcher),
            _ => Ok(()),
        }
    }

    /// Does each job, on several threads if the budget has them and about this much `work` is worth it.
    #[cfg_attr(not(feature = "threads"), expect(unused_variables))]
    pub fn share<Job>(
        &mut self,
        mut jobs: impl Iterator<Item = Job> + Send,
        work: usize,
        run: impl Fn(Job, ChargeWork) -> Result<(), Limit> + Sync,
    ) -> Result<(), Limit> {
        #[cfg(feature = "threads")]
        if let Some(helpers) = self.crew.call_for(work) {
            return helpers.share(jobs, run, &mut |work| self.spend(work));
        }
        jobs.try_for_each(|job| run(job, &mut |work| self.spend(work)))
    }

    /// Checks that `bytes` more would fit.
    pub fn fits(&self, bytes: usize) -> Result<(), Limit> {
        if bytes <= self.budget.memory { Ok(()) } else { Err(Limit::Memory) }
    }

    /// Sets `bytes` aside for the rest of the search.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Limit> {
        self.budget.memory = self.budget.memory.checked_sub(bytes).ok_or(Limit::Memory)?;
        Ok(())
    }
}
