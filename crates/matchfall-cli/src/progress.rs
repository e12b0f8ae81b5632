//! Shows the progress of long work on standard error, if that is a terminal.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Nothing is shown for work that ends sooner than this.
const DELAY: Duration = Duration::from_millis(300);

/// A spinner or a progress bar with a message. It is erased when it is dropped.
pub struct ProgressLine {
    start: Instant,
    on_terminal: bool,
    /// The total amount of work, if it is known.
    total: Option<u64>,
    /// A second line, which says how to stop the work.
    hint: Option<&'static str>,
    bar: OnceLock<ProgressBar>,
}

impl ProgressLine {
    /// Makes a spinner, for an unknown amount of work.
    pub fn new() -> Self {
        Self {
            start: Instant::now(),
            on_terminal: std::io::stderr().is_terminal(),
            total: None,
            hint: None,
            bar: OnceLock::new(),
        }
    }

    /// Makes a progress bar, for a known amount of work.
    pub fn with_total(total: u64) -> Self {
        let mut progress = Self::new();
        progress.total = Some(total);
        progress
    }

    /// Adds a second line, which says how to stop the work.
    pub fn with_hint(mut self, hint: &'static str) -> Self {
        self.hint = Some(hint);
        self
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        self.show_at(0, message);
    }

    /// Shows that `done` units of the total are finished. `message` is called only if the line is visible.
    pub fn show_at(&self, done: u64, message: impl FnOnce() -> String) {
        if self.on_terminal && self.start.elapsed() >= DELAY {
            let bar = self.bar.get_or_init(|| {
                let (bar, template) = match self.total {
                    Some(total) => (ProgressBar::new(total), "{bar:12} {percent:>3}% {elapsed} {wide_msg}"),
                    None => (ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}"),
                };
                let template = self.hint.map_or(template.into(), |hint| format!("{template}\n{hint}"));
                let style = ProgressStyle::with_template(&template).expect("the template is valid");
                bar.with_style(style).with_elapsed(self.start.elapsed())
            });
            bar.set_position(done);
            bar.set_message(message());
            bar.tick();
        }
    }

    /// Hides the line while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
