//! Runs long calls with the GIL released, so that other Python threads can run. Ctrl-C stops such a call.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use matchfall::{Budget, Progress};
use matchfall_api::SearchLimits;
use matchfall_balance::Play;
use matchfall_levels::PlaytestError;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::playtest::DealError;

/// Taking the GIL can block for 5 ms, so signals are polled rarely.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// The limits on a call, which Python passes as a tuple: seconds, bytes of memory and threads.
#[derive(Clone, Copy, FromPyObject)]
pub struct CallLimits(pub Option<f64>, pub Option<usize>, pub Option<u16>);

/// Checks for signals such as Ctrl-C, from work that has released the GIL.
pub struct SignalPoll {
    last_poll: Instant,
}

impl SignalPoll {
    pub fn new() -> Self {
        Self { last_poll: Instant::now() }
    }

    /// If `POLL_INTERVAL` has passed, takes the GIL, checks for signals and calls `on_poll`.
    pub fn poll(&mut self, on_poll: impl FnOnce(Python<'_>) -> PyResult<()>) -> PyResult<()> {
        if self.last_poll.elapsed() < POLL_INTERVAL {
            return Ok(());
        }
        let result = Python::try_attach(|py| py.check_signals().and_then(|()| on_poll(py)));
        self.last_poll = Instant::now();
        result.unwrap_or_else(|| Err(PyRuntimeError::new_err("Python is shutting down")))
    }
}

impl CallLimits {
    /// Releases the GIL, and calls `work` with a budget that has these limits.
    pub fn run<T: Send>(self, py: Python<'_>, work: impl FnOnce(Budget) -> T + Send) -> PyResult<T> {
        self.run_watched(py, |_, _| Ok(()), work)
    }

    /// Like `run`, but also reports progress to `watch`. If `watch` returns an error, the work stops.
    pub fn run_watched<T: Send>(
        self,
        py: Python<'_>,
        watch: impl Fn(Python<'_>, &Progress) -> PyResult<()> + Send,
        work: impl FnOnce(Budget) -> T + Send,
    ) -> PyResult<T> {
        let Self(seconds, memory, threads) = self;
        py.detach(move || {
            let mut signals = SignalPoll::new();
            let mut status = Ok(());
            let limits = SearchLimits::from_seconds(seconds, memory.unwrap_or(Budget::DEFAULT_MEMORY));
            let budget = limits.watched_budget(|progress| {
                if status.is_ok() {
                    status = signals.poll(|py| watch(py, progress));
                }
                status.is_ok()
            });
            let result = work(budget.with_threads(threads.map_or_else(core_count, usize::from)));
            status.map(|()| result)
        })
    }
}

/// Releases the GIL, and calls `work` with a function that plays games. Ctrl-C stops those games.
pub fn run_playtests<T: Send>(
    py: Python<'_>,
    threads: Option<u16>,
    work: impl FnOnce(Play) -> Result<T, PlaytestError> + Send,
) -> PyResult<T> {
    py.detach(move || {
        let mut signals = SignalPoll::new();
        let mut status = Ok(());
        let result = work(&mut |playtest, level, games| {
            let budget = Budget::default()
                .with_threads(threads.map_or_else(core_count, usize::from))
                .with_watcher(|_| {
                    if status.is_ok() {
                        status = signals.poll(|_| Ok(()));
                    }
                    if status.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
            playtest.run(level, games, budget)
        });
        status?;
        result.map_err(|error| DealError::new_err(error.to_string()))
    })
}

/// The number of cores. It is cached, because asking the system takes longer than a small search.
fn core_count() -> usize {
    static CORE_COUNT: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *CORE_COUNT
}

/// Runs work that takes no budget, but is certain to end, on a thread of its own. After Ctrl-C this function returns
/// at once, and the thread finishes in the background.
pub fn run_on_thread<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().spawn(move || _ = sender.send(work()))?;
    py.detach(move || {
        let mut signals = SignalPoll::new();
        loop {
            match receiver.recv_timeout(POLL_INTERVAL) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => signals.poll(|_| Ok(()))?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the work panicked"));
                }
            }
        }
    })
}
