//! The threads that help one search. They are its own, so that none outlives it.

use std::sync::mpsc::{self, TryRecvError};
use std::sync::{Arc, Mutex, OnceLock};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::ChargeWork;
use crate::Limit;

/// Less work than this is done before a sleeping thread would wake.
const MIN_SHARED_WORK: usize = 50_000;

/// Threads start only after this much work that they could have shared, so that a quick search starts none.
const WORK_BEFORE_START: usize = 500_000;

pub struct Crew {
    size: usize,
    missed_work: usize,
    helpers: Option<Helpers>,
}

#[derive(Clone)]
pub struct Helpers(Arc<ThreadPool>);

impl Crew {
    pub fn new(size: usize) -> Self {
        Self { size: size.min(super::BudgetTracker::MAX_THREADS - 1), missed_work: 0, helpers: None }
    }

    pub fn call_for(&mut self, work: usize) -> Option<Helpers> {
        if self.size == 0 || work < MIN_SHARED_WORK {
            return None;
        }
        self.missed_work = self.missed_work.saturating_add(work);
        if self.helpers.is_none() && self.missed_work >= WORK_BEFORE_START {
            // If the system has no threads to give, the caller's does all the work.
            match ThreadPoolBuilder::new().num_threads(self.size).build() {
                Ok(pool) => self.helpers = Some(Helpers(Arc::new(pool))),
                Err(_) => self.size = 0,
            }
        }
        self.helpers.clone()
    }
}

impl Helpers {
    /// The caller's thread takes jobs too, and it alone calls `tick`. The first limit stops them all.
    pub fn share<Job>(
        &self,
        jobs: impl Iterator<Item = Job> + Send,
        run: impl Fn(Job, ChargeWork) -> Result<(), Limit> + Sync,
        tick: ChargeWork,
    ) -> Result<(), Limit> {
        let wanted = jobs.size_hint().1.unwrap_or(usize::MAX).saturating_sub(1);
        let (jobs, limit) = (Mutex::new(jobs), OnceLock::new());
        let go_on = || limit.get().copied().map_or(Ok(()), Err);
        let stop_at = |outcome: Result<(), Limit>| outcome.unwrap_or_else(|struck| _ = limit.set(struck));
        let work = |tick: ChargeWork| {
            let mut next = std::iter::from_fn(|| jobs.lock().ok()?.next());
            stop_at(next.try_for_each(|job| go_on().and_then(|()| run(job, tick))));
        };
        // Nothing is sent. The channel closes when the last helper is done.
        let (busy, done) = mpsc::channel::<()>();
        self.0.in_place_scope(|scope| {
            for busy in std::iter::repeat_n(busy, self.0.current_num_threads().min(wanted)) {
                scope.spawn(move |_| {
                    work(&mut |_| go_on());
                    drop(busy);
                });
            }
            work(&mut |work| go_on().and_then(|()| tick(work)));
            // The wait is short, and the watcher must be heard during it.
            while go_on().is_ok() && done.try_recv() == Err(TryRecvError::Empty) {
                const WORK_PER_YIELD: usize = 1000;
                std::thread::yield_now();
                stop_at(tick(WORK_PER_YIELD));
            }
        });
        go_on()
    }
}
