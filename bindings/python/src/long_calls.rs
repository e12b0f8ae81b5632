//! Long calls, which let other Python threads run and stop on Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use matchfall::{Budget, Progress};
use matchfall_api::SearchLimits;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// A look at Python may wait 5 ms for another thread's turn to end, so it must be seldom.
const REST: Duration = Duration::from_millis(50);

/// Seconds, bytes and threads.
#[derive(Clone, Copy, FromPyObject)]
pub struct Limits(pub Option<f64>, pub Option<usize>, pub Option<u16>);

/// Looks now and then for a signal, from work that has let go of Python.
pub struct SignalPoll(Instant);

impl SignalPoll {
    pub fn new() -> Self {
        Self(Instant::now())
    }

    pub fn poll(&mut self, also: impl FnOnce(Python<'_>) -> PyResult<()>) -> PyResult<()> {
        if self.0.elapsed() < REST {
            return Ok(());
        }
        let seen = Python::try_attach(|py| py.check_signals().and_then(|()| also(py)));
        self.0 = Instant::now();
        seen.unwrap_or_else(|| Err(PyRuntimeError::new_err("Python is shutting down")))
    }
}

impl Limits {
    pub fn run<T: Send>(self, py: Python<'_>, work: impl FnOnce(Budget) -> T + Send) -> PyResult<T> {
        self.run_watched(py, |_, _| Ok(()), work)
    }

    /// An error of `watch` stops the work.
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
            let result = work(budget.with_threads(threads.map_or_else(cores, usize::from)));
            status.map(|()| result)
        })
    }
}

/// Asking takes longer than a small search does.
fn cores() -> usize {
    static CORES: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

/// For bounded work that takes no budget. After Ctrl-C it ends by itself, with no one waiting.
pub fn aside<T: Send + 'static>(py: Python<'_>, work: impl FnOnce() -> T + Send + 'static) -> PyResult<T> {
    /// That of a program's main thread, since the algorithms recurse.
    const STACK: usize = 8 << 20;
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new().stack_size(STACK).spawn(move || _ = sender.send(work()))?;
    py.detach(move || {
        let mut signals = SignalPoll::new();
        loop {
            match receiver.recv_timeout(REST) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => signals.poll(|_| Ok(()))?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the work panicked"));
                }
            }
        }
    })
}
