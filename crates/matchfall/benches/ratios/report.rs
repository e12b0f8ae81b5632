//! Measures times, and prints the benchmark's report.

use std::time::{Duration, Instant};

/// Each comparison has at least this many runs, and continues until `TIME_PER_ROW` has passed.
const MIN_RUNS: usize = 3;
const TIME_PER_ROW: Duration = Duration::from_millis(1500);

pub struct Report {
    /// An FNV-1a hash of every answer, which is the same on every machine.
    signature: u64,
    missed_targets: usize,
}

impl Report {
    /// Prints the processor and its SIMD level, and starts an empty report.
    pub fn start() -> Self {
        let processors = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
        let level = format!("{:?}", fearless_simd::Level::new());
        let level = level.split('(').next().unwrap_or_default();
        println!("{}, {level}", model.map_or(std::env::consts::ARCH, |(_, name)| name));
        Self { signature: 0xcbf2_9ce4_8422_2325, missed_targets: 0 }
    }

    pub fn add_to_signature(&mut self, answer: &str) {
        for byte in answer.bytes() {
            self.signature = (self.signature ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    /// Counts and prints a missed target if `is_met` is false.
    pub fn check_target(&mut self, is_met: bool) {
        if !is_met {
            self.missed_targets += 1;
            println!("    MISSED");
        }
    }

    pub fn compare(
        &mut self,
        label: &str,
        items: usize,
        target: Option<f64>,
        baseline: impl FnMut(),
        fast: impl FnMut(),
    ) {
        self.compare_named(["plain", "matchfall"], label, items, target, baseline, fast);
    }

    /// Times two functions that each process `items` items, and prints their times per item and the ratio. `target`
    /// is the ratio to reach. The functions run alternately, so that a busy machine slows both, and the fastest run
    /// of each is used.
    pub fn compare_named(
        &mut self,
        [slow_name, fast_name]: [&str; 2],
        label: &str,
        items: usize,
        target: Option<f64>,
        mut baseline: impl FnMut(),
        mut fast: impl FnMut(),
    ) {
        let start = Instant::now();
        let mut runs = 0;
        let mut best = [Duration::MAX; 2];
        while runs < MIN_RUNS || start.elapsed() < TIME_PER_ROW {
            best = [best[0].min(time(&mut baseline)), best[1].min(time(&mut fast))];
            runs += 1;
        }
        let ratio = best[0].div_duration_f64(best[1]);
        let target_text = target.map_or_else(String::new, |target| format!("  target {target}"));
        let [baseline, fast] = best.map(|time| time / items as u32);
        let times = format!("{slow_name} {baseline:>9.2?}  {fast_name} {fast:>9.2?}");
        println!("  {label:<50} {times} {ratio:>7.1} times{target_text}");
        self.check_target(target.is_none_or(|target| ratio >= target));
    }

    pub fn finish(self) {
        println!(
            "\nanswers agree, signature {:016x}, targets missed: {}",
            self.signature, self.missed_targets
        );
    }
}

pub fn time(label: impl FnOnce()) -> Duration {
    let start = Instant::now();
    label();
    start.elapsed()
}
