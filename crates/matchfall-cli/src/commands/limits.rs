//! The flags that limit the time and the memory of a search.

use std::time::Duration;

use matchfall::{Budget, Progress};
use matchfall_api::SearchLimits;
use matchfall_learn::words::count;
use matchfall_view::words::describe_bounds;

use crate::flags::{parse_seconds, parse_size};
use crate::interrupt;
use crate::progress::ProgressLine;

#[derive(clap::Args)]
pub struct LimitFlags {
    /// Stop searching a board after this many seconds [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Stop before the search uses more memory than this, such as 512M or 4G
    #[arg(
        long,
        value_name = "SIZE",
        default_value = "1G",
        value_parser = parse_size,
        allow_negative_numbers = true
    )]
    pub memory_limit: usize,
}

impl LimitFlags {
    /// Makes a budget whose time starts now. The search also stops when `should_continue` returns false.
    pub fn budget<'a>(&self, should_continue: impl Fn(&Progress) -> bool + 'a) -> Budget<'a> {
        SearchLimits { time: self.time_limit, memory: self.memory_limit }.watched_budget(should_continue)
    }

    /// Runs a search that Ctrl-C can stop, and shows its current bounds on a terminal.
    pub fn search<T>(&self, threads: usize, search: impl FnOnce(Budget) -> T) -> T {
        let progress =
            ProgressLine::new().with_hint("Ctrl-C stops the search and shows the best result so far.");
        let budget = self.budget(|state| {
            progress.show(|| match state.upper {
                Some(_) => format!("searching: {}", describe_bounds(state.lower, state.upper)),
                None => format!("searching: at least {}, no solution yet", count(state.lower, "move")),
            });
            !interrupt::was_pressed()
        });
        interrupt::catch(|| search(budget.with_threads(threads)))
    }
}
