//! A line on standard error that shows that long work goes on.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner shows nothing.
const DELAY: Duration = Duration::from_millis(300);

pub struct Spinner {
    start: Instant,
    on_terminal: bool,
    /// The end of work that has a known one.
    total: Option<u64>,
    bar: OnceLock<ProgressBar>,
}

impl Spinner {
    pub fn new() -> Self {
        Self {
            start: Instant::now(),
            on_terminal: std::io::stderr().is_terminal(),
            total: None,
            bar: OnceLock::new(),
        }
    }

    /// With a bar, and the time that is left.
    pub fn toward(total: u64) -> Self {
        let mut spinner = Self::new();
        spinner.total = Some(total);
        spinner
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        self.show_at(0, message);
    }

    pub fn show_at(&self, done: u64, message: impl FnOnce() -> String) {
        if self.on_terminal && self.start.elapsed() >= DELAY {
            let bar = self.bar.get_or_init(|| {
                let (bar, template) = match self.total {
                    Some(total) => {
                        (ProgressBar::new(total), "{bar:24} {percent:>3}%, {eta} left, {wide_msg}")
                    }
                    None => (ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}"),
                };
                let style = ProgressStyle::with_template(template).expect("the template is valid");
                bar.with_style(style).with_elapsed(DELAY)
            });
            bar.set_position(done);
            bar.set_message(message());
            bar.tick();
        }
    }

    /// Takes the line away while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.bar.get().inspect(|bar| bar.finish_and_clear());
    }
}
