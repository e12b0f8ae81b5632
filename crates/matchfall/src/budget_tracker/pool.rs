//! The worker threads of one search. Each search has its own pool, so that no thread outlives the search.

use std::sync::mpsc::{self, TryRecvError};
use std::sync::{Arc, Mutex, OnceLock};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::charge::ChargeWork;
use crate::budget::Limit;

/// Less work than this is not shared, because it would be finished before a sleeping thread wakes.
const MIN_SHARED_WORK: usize = 50_000;

/// The threads start only after this much work that could have been shared, so a quick search starts no threads.
const WORK_BEFORE_START: usize = 500_000;

/// The work that is charged each time the caller's thread yields while it waits for the workers.
const WORK_PER_YIELD: usize = 1000;

/// A thread pool that starts its threads only when they are worth starting.
pub struct LazyPool {
    /// The number of threads, not counting the caller's thread.
    worker_count: usize,
    /// The total work so far that was large enough to share.
    shareable_work: usize,
    workers: Option<Workers>,
}

/// A handle to the running threads.
#[derive(Clone)]
pub struct Workers(Arc<ThreadPool>);

impl LazyPool {
    pub fn new(worker_count: usize) -> Self {
        Self { worker_count, shareable_work: 0, workers: None }
    }

    /// The workers to share this much work with, or `None` if the caller should do the work alone.
    pub fn workers_for(&mut self, work: usize) -> Option<Workers> {
        if self.worker_count == 0 || work < MIN_SHARED_WORK {
            return None;
        }
        self.shareable_work = self.shareable_work.saturating_add(work);
        if self.workers.is_none() && self.shareable_work >= WORK_BEFORE_START {
            // If the system cannot start threads, the caller's thread does all the work.
            match ThreadPoolBuilder::new().num_threads(self.worker_count).build() {
                Ok(pool) => self.workers = Some(Workers(Arc::new(pool))),
                Err(_) => self.worker_count = 0,
            }
        }
        self.workers.clone()
    }
}

impl Workers {
    /// Runs the jobs on the workers and on the caller's thread. Only the caller's thread calls `charge`. The first
    /// limit that is reached stops all the threads.
    pub fn run_jobs<Job>(
        &self,
        jobs: impl Iterator<Item = Job> + Send,
        run: impl Fn(Job, ChargeWork) -> Result<(), Limit> + Sync,
        charge: ChargeWork,
    ) -> Result<(), Limit> {
        let max_useful_workers = jobs.size_hint().1.unwrap_or(usize::MAX).saturating_sub(1);
        let jobs = Mutex::new(jobs);
        let first_limit = OnceLock::new();
        let check_limit = || first_limit.get().copied().map_or(Ok(()), Err);
        let record_limit = |result: Result<(), Limit>| {
            if let Err(limit) = result {
                _ = first_limit.set(limit);
            }
        };
        let run_remaining_jobs = |charge: ChargeWork| {
            let mut remaining = std::iter::from_fn(|| jobs.lock().ok()?.next());
            record_limit(remaining.try_for_each(|job| check_limit().and_then(|()| run(job, charge))));
        };
        // Nothing is sent on this channel. It closes when the last worker has finished and dropped its sender.
        let (sender, receiver) = mpsc::channel::<()>();
        self.0.in_place_scope(|scope| {
            for sender in std::iter::repeat_n(sender, self.0.current_num_threads().min(max_useful_workers)) {
                scope.spawn(move |_| {
                    run_remaining_jobs(&mut |_| check_limit());
                    drop(sender);
                });
            }
            run_remaining_jobs(&mut |work| check_limit().and_then(|()| charge(work)));
            // Poll and do not block: the wait is short, and the watcher must still be called during it.
            while check_limit().is_ok() && receiver.try_recv() == Err(TryRecvError::Empty) {
                std::thread::yield_now();
                record_limit(charge(WORK_PER_YIELD));
            }
        });
        check_limit()
    }
}
