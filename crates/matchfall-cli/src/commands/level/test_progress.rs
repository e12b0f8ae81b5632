//! Shows the progress of `matchfall level test`, with an estimate of the time left.

use std::time::{Duration, Instant};

use indicatif::HumanDuration;
use matchfall::Progress;
use matchfall::internal::terminal_safe;
use matchfall_view::words::with_commas;

use crate::progress::ProgressLine;

pub struct TestProgress {
    pub line: ProgressLine,
    start: Instant,
    size: Size,
}

#[derive(Clone, Copy)]
struct Size {
    levels: u64,
    games_per_level: u64,
}

impl TestProgress {
    pub fn new(levels: u64, games_per_level: u64) -> Self {
        let line = ProgressLine::with_total(games_per_level.saturating_mul(levels))
            .with_hint("Ctrl-C stops the test. Use --games or --max-moves to make it shorter.");
        Self { line, start: Instant::now(), size: Size { levels, games_per_level } }
    }

    /// Returns the function that shows the progress of the level with this index, which starts now.
    pub fn start_level(&self, index: u64, file: &str) -> impl Fn(&Progress) + use<'_> {
        let Size { levels, games_per_level } = self.size;
        let time_before = self.start.elapsed();
        let label = format!("level {} of {levels}: {}", index + 1, terminal_safe(file));
        move |&Progress { games, .. }| {
            self.line.show_at(index.saturating_mul(games_per_level).saturating_add(games), || {
                match self.size.time_left(index, time_before, games, self.start.elapsed() - time_before) {
                    Some(time) => {
                        format!("{} games, {:#} left, {label}", with_commas(games), HumanDuration(time))
                    }
                    None => format!("no game has ended yet, {label}"),
                }
            });
        }
    }
}

impl Size {
    /// Estimates the time left when `games` of the level at `index` have taken `time_in_level`, and the earlier levels
    /// have taken `time_before`. One level can be a million times slower than another, so there is no estimate until
    /// a game of this level has ended.
    fn time_left(
        self,
        index: u64,
        time_before: Duration,
        games: u64,
        time_in_level: Duration,
    ) -> Option<Duration> {
        let whole_level = time_in_level.as_secs_f64() * self.games_per_level as f64 / games as f64;
        let mean_level = (time_before.as_secs_f64() + whole_level) / (index + 1) as f64;
        let later_levels = mean_level * (self.levels - index - 1) as f64;
        let seconds = (whole_level - time_in_level.as_secs_f64() + later_levels).clamp(1.0, 1e12);
        (games > 0).then(|| Duration::from_secs_f64(seconds))
    }
}

#[test]
fn the_estimate_follows_the_speed_of_the_current_level() {
    let seconds_left = |games| {
        let size = Size { levels: 3, games_per_level: 100 };
        size.time_left(1, Duration::from_secs(2), games, Duration::from_secs(10)).map(|time| time.as_secs())
    };
    assert_eq!([0, 1, 100].map(seconds_left), [None, Some(990 + 501), Some(6)]);
}
