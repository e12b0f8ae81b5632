//! Timing, and the lines that show it.

use std::time::{Duration, Instant};

/// Each contender runs at least this often and for about this long.
const MIN_RUNS: usize = 3;
const TIME_PER_ROW: Duration = Duration::from_millis(1500);

pub struct Report {
    /// An FNV-1a hash of every answer, which is the same on every machine.
    signature: u64,
    missed: usize,
}

impl Report {
    pub fn start() -> Self {
        let processors = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
        let level = format!("{:?}", fearless_simd::Level::new());
        let level = level.split('(').next().unwrap_or_default();
        println!("{}, {level}", model.map_or(std::env::consts::ARCH, |(_, name)| name));
        Self { signature: 0xcbf2_9ce4_8422_2325, missed: 0 }
    }

    pub fn sign(&mut self, answer: &str) {
        for byte in answer.bytes() {
            self.signature = (self.signature ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    /// Counts a target as missed, unless it `is_met`.
    pub fn expect(&mut self, is_met: bool) {
        if !is_met {
            self.missed += 1;
            println!("    MISSED");
        }
    }

    pub fn compare(
        &mut self,
        work: &str,
        items: usize,
        target: Option<f64>,
        plain: impl FnMut(),
        fast: impl FnMut(),
    ) {
        self.compare_named(["plain", "matchfall"], work, items, target, plain, fast);
    }

    /// Prints the time of each for one of `items`, and the ratio. The two take turns, so that a busy machine
    /// slows both, and the fastest run of each counts.
    pub fn compare_named(
        &mut self,
        [slow_name, fast_name]: [&str; 2],
        work: &str,
        items: usize,
        target: Option<f64>,
        mut plain: impl FnMut(),
        mut fast: impl FnMut(),
    ) {
        let (start, mut runs) = (Instant::now(), 0);
        let mut best = [Duration::MAX; 2];
        while runs < MIN_RUNS || start.elapsed() < TIME_PER_ROW {
            best = [best[0].min(time(&mut plain)), best[1].min(time(&mut fast))];
            runs += 1;
        }
        let ratio = best[0].div_duration_f64(best[1]);
        let verdict = target.map_or_else(String::new, |target| format!("  target {target}"));
        let [plain, fast] = best.map(|time| time / items as u32);
        println!(
            "  {work:<50} {slow_name} {plain:>9.2?}  {fast_name} {fast:>9.2?} {ratio:>7.1} times{verdict}"
        );
        self.expect(target.is_none_or(|target| ratio >= target));
    }

    pub fn finish(self) {
        println!("\nanswers agree, signature {:016x}, targets missed: {}", self.signature, self.missed);
    }
}

pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
