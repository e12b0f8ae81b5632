//! Tries a solution on cases until one fails, and makes that one small.

mod family;
mod process;
mod program;
mod runner;

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use matchfall_learn::Problem;
use matchfall_learn::exercise::Arguments;

use crate::exit::Failure;
use crate::progress::Spinner;
pub use program::Program;
pub use runner::{Limits, Runner};

/// A program that must be started for each case gets this many.
const FEW_CASES: usize = 300;
const SHRINK_TIME: Duration = Duration::from_secs(20);

/// After this long, a slow case stands for those that follow it, one for each `FAIR_SHARE` that it took.
const UNHURRIED_TIME: Duration = Duration::from_secs(10);
const FAIR_SHARE: Duration = Duration::from_millis(20);

/// For gathering more answers, to tell one known mistake from another.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(1);
const DIAGNOSIS_CASES: usize = 40;

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Error,
    TimeLimit,
}

pub struct Fault {
    pub verdict: Verdict,
    /// What happened, as a clause that starts with "it".
    pub message: String,
    pub input: Option<Arguments>,
    pub expected: Option<String>,
    pub got: Option<String>,
    pub prints: String,
    pub errors: String,
    /// The input that failed first, if this one is smaller.
    pub shrunk_from: Option<Arguments>,
    pub mistake: Option<&'static str>,
    /// Whether the input fails only after others.
    pub needs_earlier_cases: bool,
}

impl Fault {
    fn before_any_case(verdict: Verdict, message: String, errors: String) -> Self {
        let (input, expected, got, prints, shrunk_from, mistake) = Default::default();
        Self {
            verdict,
            message,
            input,
            expected,
            got,
            prints,
            errors,
            shrunk_from,
            mistake,
            needs_earlier_cases: false,
        }
    }
}

/// What ends a check early.
pub enum Halt {
    Fault(Box<Fault>),
    Failure(Failure),
    Interrupted,
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

/// Makes Ctrl-C and its like end a check in good order, with the solution's processes stopped.
pub fn catch_interruptions() -> Result<(), Failure> {
    let stop = || process::IS_INTERRUPTED.store(true, Ordering::Relaxed);
    ctrlc::set_handler(stop).map_err(|error| format!("cannot catch Ctrl-C: {error}").into())
}

#[derive(Default)]
pub struct Tally {
    /// The cases that were tried, not counting those for shrinking.
    pub cases: usize,
    pub passed: usize,
    pub largest_passed: Option<Arguments>,
    pub slowest: Duration,
}

pub struct Judge<'a> {
    pub problem: &'static Problem,
    pub runner: Runner,
    pub tally: &'a mut Tally,
    pub spinner: Spinner,
}

impl Judge<'_> {
    /// Tries the traps and then all the cases, and halts at a fault once it has been made small.
    pub fn try_all(&mut self, cases: &[Arguments]) -> Result<(), Halt> {
        let traps = self.problem.traps();
        let mut passed_traps = 0;
        for trap in &traps {
            match self.try_counted(trap)? {
                // A slow solution should learn at what size it gets too slow, so that waits for its turn.
                Some(fault) if fault.verdict == Verdict::TimeLimit && passed_traps > 0 => break,
                Some(fault) => return Err(self.investigate(fault, cases)?.into()),
                None => passed_traps += 1,
            }
        }
        let stride = if self.runner.takes_one_case { cases.len().div_ceil(FEW_CASES) } else { 1 };
        let (start, mut next) = (Instant::now(), 0);
        for (index, case) in
            cases.iter().enumerate().filter(|(_, case)| !traps[..passed_traps].contains(case))
        {
            if index < next && index + 1 < cases.len() && !traps.contains(case) {
                continue;
            }
            self.spinner.show(|| format!("trying {}", case.size_in_words()));
            let began = Instant::now();
            if let Some(fault) = self.try_counted(case)? {
                return Err(self.investigate(fault, cases)?.into());
            }
            let shares = if start.elapsed() > UNHURRIED_TIME {
                began.elapsed().div_duration_f32(FAIR_SHARE) as usize
            } else {
                0
            };
            next = index + stride.max(shares);
        }
        Ok(())
    }

    /// Tries one case, and leaves it as it is.
    pub fn try_one(&mut self, case: &Arguments) -> Result<(), Halt> {
        match self.try_counted(case)? {
            Some(fault) => Err(self.with_traceback(fault)?.into()),
            None => Ok(()),
        }
    }

    fn try_counted(&mut self, case: &Arguments) -> Result<Option<Fault>, Halt> {
        let (mut start, mut fault) = (Instant::now(), self.attempt(case)?);
        // A busy machine can hold up a solution that is fast enough, so it gets a second try.
        if fault.as_ref().is_some_and(|fault| fault.verdict == Verdict::TimeLimit) {
            (start, fault) = (Instant::now(), self.attempt(case)?);
        }
        let tally = &mut *self.tally;
        tally.cases += 1;
        if fault.is_none() {
            // The first case includes the start.
            tally.slowest =
                tally.slowest.max(if tally.passed > 0 { start.elapsed() } else { Duration::ZERO });
            tally.passed += 1;
            if tally.largest_passed.as_ref().is_none_or(|largest| largest.size() < case.size()) {
                tally.largest_passed = Some(case.clone());
            }
        }
        Ok(fault)
    }

    fn attempt(&mut self, case: &Arguments) -> Result<Option<Fault>, Halt> {
        let unsolved = || Failure::from("the solver did not finish on this input in time".to_owned());
        let expected = self.problem.expected(case).ok_or_else(unsolved)?;
        let (answer, output) = self.runner.run(case)?;
        let (verdict, message) = match answer {
            Ok(ref got) if *got == expected => return Ok(None),
            Ok(_) => (Verdict::WrongAnswer, "it gave a wrong answer".to_owned()),
            Err(stop) => self.runner.describe(stop),
        };
        let fault = Fault::before_any_case(verdict, message, self.runner.program.tidied(&output.errors));
        Ok(Some(Fault {
            input: Some(case.clone()),
            expected: Some(expected),
            got: answer.ok(),
            prints: output.prints,
            ..fault
        }))
    }

    /// Whether a fault comes again in a new process.
    fn is_repeatable(&mut self, fault: &Fault) -> Result<bool, Halt> {
        self.runner.restart();
        Ok(fault.input.as_ref().map(|input| self.attempt(input)).transpose()?.flatten().is_some())
    }

    fn investigate(&mut self, first: Fault, cases: &[Arguments]) -> Result<Fault, Halt> {
        // Cases come small first, and each try at a smaller one would cost the whole limit.
        let Some(input) = first.input.clone().filter(|_| first.verdict != Verdict::TimeLimit) else {
            return Ok(first);
        };
        if !self.is_repeatable(&first)? {
            let mistake = "gets this input right when it comes first. So it keeps something from one call to the next, such as a memo, or it writes outside an array, or it depends on chance";
            return Ok(Fault { mistake: Some(mistake), needs_earlier_cases: true, ..first });
        }
        let (start, mut smaller, mut halt) = (Instant::now(), None, None);
        self.problem.shrink(input.clone(), |candidate| {
            self.spinner.show(|| format!("shrinking: {}", candidate.size_in_words()));
            let fault = self.attempt(candidate).map_err(|error| halt = Some(error)).ok()?;
            let fault = fault.filter(|fault| fault.verdict == first.verdict);
            let fails = fault.is_some();
            smaller = fault.or(smaller.take());
            (start.elapsed() < SHRINK_TIME).then_some(fails)
        });
        halt.map_or(Ok(()), Err)?;
        let mut fault = match smaller {
            Some(smaller) if self.is_repeatable(&smaller)? => Fault { shrunk_from: Some(input), ..smaller },
            _ => first,
        };
        if let Some(wrong) = fault.input.clone().zip(fault.got.clone()) {
            fault.mistake = self.diagnose(wrong, cases)?;
        }
        self.with_traceback(fault)
    }

    fn diagnose(
        &mut self,
        wrong: (Arguments, String),
        cases: &[Arguments],
    ) -> Result<Option<&'static str>, Halt> {
        let (start, mut answers) = (Instant::now(), vec![wrong]);
        let small = &cases[..cases.partition_point(|case| case.size() <= 36)];
        for case in self
            .problem
            .traps()
            .iter()
            .chain(small.iter().rev().step_by(small.len().div_ceil(DIAGNOSIS_CASES).max(1)))
        {
            if start.elapsed() < DIAGNOSIS_TIME {
                answers.extend(self.runner.run(case)?.0.map(|answer| (case.clone(), answer)));
            }
        }
        Ok(self.problem.diagnose(&answers))
    }

    /// Compiled code says where it crashed only in a slower build.
    fn with_traceback(&mut self, mut fault: Fault) -> Result<Fault, Halt> {
        let Some(input) = fault.input.as_ref().filter(|_| fault.message.contains("crashed")) else {
            return Ok(fault);
        };
        self.runner.restart();
        if self.runner.program.rebuild_for_debugging()
            && let Ok((Err(_), output)) = self.runner.run(input)
        {
            let report = self.runner.program.tidied(&output.errors);
            let frames = report.lines().take_while(|line| !line.contains("allocated by"));
            let own = frames.filter(|line| {
                line.trim_start().starts_with('#')
                    && !line.contains("harness.cpp")
                    && !line.contains(" /")
                    && !line.contains("../")
                    && !line.ends_with(')')
            });
            fault.errors.extend(
                own.take(8).map(|line| {
                    format!("  at {}\n", line.split_once(" in ").map_or(line, |(_, place)| place))
                }),
            );
        }
        Ok(fault)
    }
}
