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
    bar: OnceLock<ProgressBar>,
}

impl Spinner {
    pub fn new() -> Self {
        Self { start: Instant::now(), on_terminal: std::io::stderr().is_terminal(), bar: OnceLock::new() }
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        if self.on_terminal && self.start.elapsed() >= DELAY {
            let bar = self.bar.get_or_init(|| {
                let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")
                    .expect("the template is valid");
                ProgressBar::new_spinner().with_style(style).with_elapsed(DELAY)
            });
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
