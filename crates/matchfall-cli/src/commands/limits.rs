//! The limits on a search.

use matchfall_api::SearchLimits;
use matchfall_learn::words::count;
use matchfall_view::words::bounds;
use std::time::Duration;

use matchfall::{Budget, Progress};

use crate::flags::{seconds, size};
use crate::progress::Spinner;

#[derive(clap::Args)]
pub struct Limits {
    /// Stop after this long on one board [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Stop before the search holds more memory than this, such as 512M or 4G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = size, allow_negative_numbers = true)]
    pub memory_limit: usize,
}

impl Limits {
    /// Its time starts now. `watch` returns whether to go on.
    pub fn budget<'a>(&self, watch: impl Fn(&Progress) -> bool + 'a) -> Budget<'a> {
        SearchLimits { time: self.time_limit, memory: self.memory_limit }.watched_budget(watch)
    }

    /// Runs a search, while a terminal shows its bounds.
    pub fn search<T>(&self, threads: usize, search: impl FnOnce(Budget) -> T) -> T {
        let spinner = Spinner::new();
        let budget = self.budget(|progress| {
            spinner.show(|| match progress.upper {
                Some(_) => format!("searching: {}", bounds(progress.lower, progress.upper)),
                None => format!("searching: at least {}", count(progress.lower, "move")),
            });
            true
        });
        search(budget.with_threads(threads))
    }
}
