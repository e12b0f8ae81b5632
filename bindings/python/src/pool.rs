//! Threads for the steps of a vector environment. A step is shorter than starting a thread, and not much longer than
//! waking one, so the threads stay awake between steps that follow each other quickly.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rayon_core::{ThreadPool, ThreadPoolBuilder, Yield};

/// How long a worker looks for the next step before it sleeps.
const AWAKE_TIME: Duration = Duration::from_micros(500);

pub struct Pool {
    /// The number of threads, not counting the caller's.
    worker_count: usize,
    /// The id of the process that started the workers. They are `None` if the system could not start them.
    started: Option<(u32, Option<ThreadPool>)>,
    /// The number of workers that are looking for the next step.
    awake: Arc<AtomicUsize>,
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        Self { worker_count: threads - 1, started: None, awake: Arc::default() }
    }

    /// The caller's thread takes the jobs from the front and the workers from the back. So at the next step, most games
    /// are still in the cache of the core that steps them.
    pub fn run<Job>(&mut self, jobs: impl DoubleEndedIterator<Item = Job> + Send, run: impl Fn(Job) + Sync) {
        if self.worker_count > 0 && jobs.size_hint().0 > 1 {
            self.start();
        }
        let Some((_, Some(workers))) = &self.started else { return jobs.for_each(run) };
        let jobs = Mutex::new(jobs);
        let unfinished = AtomicUsize::new(self.worker_count);
        workers.in_place_scope(|scope| {
            for _ in 0..self.worker_count {
                scope.spawn(|_| {
                    let _count_down = CountDown(&unfinished);
                    std::iter::from_fn(|| jobs.lock().ok()?.next_back()).for_each(&run);
                });
            }
            std::iter::from_fn(|| jobs.lock().ok()?.next()).for_each(&run);
            // The scope would put this thread to sleep, and waking it takes longer than a job.
            while unfinished.load(Relaxed) > 0 {
                thread::yield_now();
            }
        });
        for _ in self.awake.load(Relaxed)..self.worker_count {
            self.awake.fetch_add(1, Relaxed);
            let awake = self.awake.clone();
            workers.spawn(move || stay_awake(&awake));
        }
    }

    fn start(&mut self) {
        let process = std::process::id();
        // A forked process has none of its parent's threads, and would wait for them for ever.
        std::mem::forget(self.started.take_if(|(owner, _)| *owner != process));
        if self.started.is_none() {
            self.awake = Arc::default();
            self.started =
                Some((process, ThreadPoolBuilder::new().num_threads(self.worker_count).build().ok()));
        }
    }
}

/// Counts down when it is dropped, so that a panic in a job cannot leave the caller waiting.
struct CountDown<'a>(&'a AtomicUsize);

impl Drop for CountDown<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

/// Runs the pool's jobs until there has been none for a while.
fn stay_awake(awake: &AtomicUsize) {
    let _count_down = CountDown(awake);
    let mut last_job = Instant::now();
    while last_job.elapsed() < AWAKE_TIME {
        match rayon_core::yield_now() {
            Some(Yield::Executed) => last_job = Instant::now(),
            _ => thread::yield_now(),
        }
    }
}
