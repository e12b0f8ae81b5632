//! Parses the value of `--steps`, and checks it against the length of a trace.

use std::ops::RangeInclusive;
use std::str::FromStr;

use matchfall_learn::words::count;

use crate::exit::CommandError;

/// A range of step numbers, which count from 1. Both ends are included.
#[derive(Clone, Copy)]
pub struct StepRange {
    first: usize,
    last: Option<usize>,
}

impl FromStr for StepRange {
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

impl StepRange {
    /// Converts the range to indexes into a trace of `length` steps. It calls `print_note` if it has to adjust an
    /// end.
    pub fn to_indexes(
        self,
        length: usize,
        print_note: impl Fn(&str),
    ) -> Result<RangeInclusive<usize>, CommandError> {
        if self.first > length {
            return Err(format!(
                "--steps starts at step {}, but the trace has {}",
                self.first,
                count(length, "step")
            )
            .into());
        }
        if self.first == 0 {
            print_note("steps count from 1, so --steps starts at step 1");
        }
        if self.last.is_some_and(|last| last > length) {
            print_note(&format!("the trace has {}, so --steps ends at the last step", count(length, "step")));
        }
        Ok(self.first.saturating_sub(1)..=self.last.unwrap_or(length).min(length) - 1)
    }
}
