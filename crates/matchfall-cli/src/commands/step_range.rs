//! The value of `--steps`.

use matchfall_learn::words::count;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Steps by their numbers, both ends included.
#[derive(Clone, Copy)]
pub struct Steps {
    first: usize,
    last: Option<usize>,
}

impl FromStr for Steps {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let number = |text: &str| {
            let number = (!text.is_empty()).then(|| text.parse()).transpose();
            number.map_err(|_| "expected steps such as 3..8, 3.., ..8 or 3")
        };
        let steps = Self { first: number(first)?.unwrap_or(1), last: number(last.trim_start_matches('='))? };
        match steps.last {
            Some(0) => Err("steps count from 1"),
            Some(last) if last < steps.first => Err("the first step comes after the last"),
            _ => Ok(steps),
        }
    }
}

impl Steps {
    /// Their indexes in a trace of `length` steps.
    pub fn within(self, length: usize, note: impl Fn(&str)) -> Result<RangeInclusive<usize>, String> {
        if self.first > length {
            return Err(format!(
                "--steps starts at step {}, but the trace has {}",
                self.first,
                count(length, "step")
            ));
        }
        if self.first == 0 {
            note("steps count from 1, so --steps starts there");
        }
        if self.last.is_some_and(|last| last > length) {
            note(&format!("the trace has {}, so --steps ends there", count(length, "step")));
        }
        Ok(self.first.saturating_sub(1)..=self.last.unwrap_or(length).min(length) - 1)
    }
}
