//! Turns a user's time and memory limits into a budget. The solvers read no clock, so the clock is read here.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use matchfall::{Budget, Progress};
// The standard library's clock does not work in WebAssembly.
use web_time::Instant;

#[derive(Clone, Copy)]
pub struct SearchLimits {
    /// `None` is no limit.
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: usize,
}

impl SearchLimits {
    /// A number of seconds that is too large for a `Duration`, such as infinity, is no limit.
    pub fn from_seconds(seconds: Option<f64>, memory: usize) -> Self {
        Self { time: seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)).ok()), memory }
    }

    /// A budget whose time starts now.
    pub fn budget(self) -> Budget<'static> {
        self.watched_budget(|_| true)
    }

    /// A budget whose time starts now, and which also stops the search when `should_continue` returns false.
    pub fn watched_budget<'a>(self, mut should_continue: impl FnMut(&Progress) -> bool + 'a) -> Budget<'a> {
        let start = Instant::now();
        Budget::default().with_memory(self.memory).with_watcher(move |progress| {
            if should_continue(progress) && self.time.is_none_or(|limit| start.elapsed() < limit) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }
}

/// A budget of about `milliseconds` for a playtest of `games` games. It counts work and reads no clock. It also stops
/// as soon as the games so far show that the others cannot be finished in time.
pub fn playtest_budget(milliseconds: u64, games: u64) -> Budget<'static> {
    // Games differ in length, so the forecast assumes that some more games are about to end, and must be far above the
    // limit. The margin is wider at first, when little is known.
    const SPARE_GAMES: u64 = 16;
    const FIRST_MARGIN: u64 = 200;
    const LAST_MARGIN: u64 = 2;
    let mut calls = 0;
    Budget::default().with_watcher(move |progress| {
        calls += 1;
        let forecast = games.saturating_mul(calls) / (progress.games + SPARE_GAMES);
        let is_hopeless = forecast > (FIRST_MARGIN / calls).max(LAST_MARGIN) * milliseconds;
        if calls > milliseconds || is_hopeless { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

/// A budget of about some milliseconds that several playtests share. It counts work and reads no clock.
pub struct SharedBudget(Cell<u64>);

impl SharedBudget {
    pub fn new(milliseconds: u64) -> Self {
        Self(milliseconds.into())
    }

    pub fn part(&self) -> Budget<'_> {
        Budget::default().with_watcher(|_| match self.0.replace(self.0.get().saturating_sub(1)) {
            0 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        })
    }
}

#[cfg(test)]
mod tests {
    use matchfall::Limit;
    use matchfall_levels::{Level, Playtest, PlaytestError, examples};

    use super::*;

    /// Why the search of a level that is far too hard to prove stops.
    fn limit_reached(budget: Budget) -> Option<Limit> {
        let level: Level = examples().last().unwrap().text.parse().unwrap();
        level.start(0).unwrap().solve_within(budget).limit()
    }

    #[test]
    fn a_playtest_that_cannot_finish_is_stopped_long_before_its_limit() {
        let level: Level = examples()[1].text.parse().unwrap();
        let run = |milliseconds, games| {
            let report = Playtest::default().run(&level, 0..games, playtest_budget(milliseconds, games));
            report.map(|report| report.games())
        };
        // Using up this budget would take a day.
        assert_eq!(run(100_000_000, 1 << 50), Err(PlaytestError::Stopped(Limit::Watcher)));
        assert_eq!(run(10, 1_000), Err(PlaytestError::Stopped(Limit::Watcher)));
        assert_eq!(run(200, 1_000), Ok(1_000));
    }

    #[test]
    fn each_limit_stops_a_search() {
        let unlimited = SearchLimits::from_seconds(Some(f64::INFINITY), Budget::DEFAULT_MEMORY);
        assert_eq!(unlimited.time, None);
        assert_eq!(limit_reached(unlimited.watched_budget(|_| false)), Some(Limit::Watcher));
        assert_eq!(
            limit_reached(SearchLimits { time: Some(Duration::ZERO), ..unlimited }.budget()),
            Some(Limit::Watcher)
        );
        assert_eq!(limit_reached(SearchLimits { memory: 0, ..unlimited }.budget()), Some(Limit::Memory));
    }
}
