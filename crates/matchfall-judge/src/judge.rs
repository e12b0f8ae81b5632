//! Tries a solution on cases until one fails, and makes that one small.

use std::time::{Duration, Instant};

use matchfall_learn::Problem;
use matchfall_learn::exercise::Arguments;

use crate::error::{Halt, JudgeError};
use crate::program::{Program, Solution};
use crate::runner::{Limits, Runner};
use crate::verdict::{Failure, Outcome, Statistics, Verdict};

/// A program that must be started for each case gets this many.
const FEW_CASES: usize = 300;
const SHRINK_TIME: Duration = Duration::from_secs(20);

/// After this long, a slow case stands for those that follow it, one for each `FAIR_SHARE` that it took.
const UNHURRIED_TIME: Duration = Duration::from_secs(10);
const FAIR_SHARE: Duration = Duration::from_millis(20);

/// For gathering more answers, to tell one known mistake from another.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(1);
const DIAGNOSIS_CASES: usize = 40;

/// The cases to run.
#[derive(Clone, Copy)]
pub enum Cases<'a> {
    /// The problem's traps, and then these cases, which are sorted by size. A failing case is shrunk.
    All(&'a [Arguments]),
    /// Only this case. It is not shrunk.
    One(&'a Arguments),
}

/// What the judge is doing, for a progress display.
pub enum Activity<'a> {
    Trying(&'a Arguments),
    Shrinking(&'a Arguments),
}

/// Builds a solution and runs it until a case fails.
pub fn check(
    problem: &'static Problem,
    solution: Solution,
    cases: Cases,
    limits: Limits,
    on_progress: &dyn Fn(Activity),
) -> Result<Outcome, JudgeError> {
    let mut statistics = Statistics::default();
    let result = Program::build(solution, problem, limits.memory).and_then(|program| {
        let runner = Runner::new(program, limits);
        let mut judge = Judge { problem, runner, statistics: &mut statistics, on_progress };
        match cases {
            Cases::All(cases) => judge.try_all(cases),
            Cases::One(case) => judge.try_one(case),
        }
    });
    match result {
        Ok(()) => Ok(Outcome { failure: None, statistics }),
        Err(Halt::Failure(failure)) => Ok(Outcome { failure: Some(*failure), statistics }),
        Err(Halt::Error(error)) => Err(error),
    }
}

struct Judge<'a> {
    problem: &'static Problem,
    runner: Runner,
    statistics: &'a mut Statistics,
    on_progress: &'a dyn Fn(Activity),
}

impl Judge<'_> {
    /// Tries the traps and then all the cases, and halts at a failure once it has been made small.
    fn try_all(&mut self, cases: &[Arguments]) -> Result<(), Halt> {
        let traps = self.problem.tricky_cases();
        let mut passed_traps = 0;
        for trap in &traps {
            match self.try_counted(trap)? {
                // A slow solution should learn at what size it gets too slow, so that waits for its turn.
                Some(failure) if failure.verdict == Verdict::TimeLimit && passed_traps > 0 => break,
                Some(failure) => return Err(self.investigate(failure, cases)?.into()),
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
            (self.on_progress)(Activity::Trying(case));
            let began = Instant::now();
            if let Some(failure) = self.try_counted(case)? {
                return Err(self.investigate(failure, cases)?.into());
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
    fn try_one(&mut self, case: &Arguments) -> Result<(), Halt> {
        match self.try_counted(case)? {
            Some(failure) => Err(self.with_traceback(failure)?.into()),
            None => Ok(()),
        }
    }

    fn try_counted(&mut self, case: &Arguments) -> Result<Option<Failure>, Halt> {
        let (mut start, mut failure) = (Instant::now(), self.attempt(case)?);
        // A busy machine can hold up a solution that is fast enough, so it gets a second try.
        if failure.as_ref().is_some_and(|failure| failure.verdict == Verdict::TimeLimit) {
            (start, failure) = (Instant::now(), self.attempt(case)?);
        }
        let statistics = &mut *self.statistics;
        statistics.cases += 1;
        if failure.is_none() {
            // The first case includes the start.
            statistics.slowest =
                statistics.slowest.max(if statistics.passed > 0 { start.elapsed() } else { Duration::ZERO });
            statistics.passed += 1;
            if statistics.largest_passed.as_ref().is_none_or(|largest| largest.size() < case.size()) {
                statistics.largest_passed = Some(case.clone());
            }
        }
        Ok(failure)
    }

    fn attempt(&mut self, case: &Arguments) -> Result<Option<Failure>, Halt> {
        let expected = self.problem.expected(case).ok_or(JudgeError::NoExpectedAnswer)?;
        let (answer, output) = self.runner.run(case)?;
        let (verdict, message) = match answer {
            Ok(ref got) if *got == expected => return Ok(None),
            Ok(_) => (Verdict::WrongAnswer, "it gave a wrong answer".to_owned()),
            Err(stop) => self.runner.describe(stop),
        };
        let failure = Failure::new(verdict, message, self.runner.program.clean_message(&output.stderr));
        Ok(Some(Failure {
            input: Some(case.clone()),
            expected: Some(expected),
            got: answer.ok(),
            stdout: output.stdout,
            ..failure
        }))
    }

    /// Whether a failure comes again in a new process.
    fn is_repeatable(&mut self, failure: &Failure) -> Result<bool, Halt> {
        self.runner.restart();
        Ok(failure.input.as_ref().map(|input| self.attempt(input)).transpose()?.flatten().is_some())
    }

    fn investigate(&mut self, first: Failure, cases: &[Arguments]) -> Result<Failure, Halt> {
        // Cases come small first, and each try at a smaller one would cost the whole limit.
        let Some(input) = first.input.clone().filter(|_| first.verdict != Verdict::TimeLimit) else {
            return Ok(first);
        };
        if !self.is_repeatable(&first)? {
            let mistake = "gets this input right when it comes first. So it keeps something from one call to the next, such as a memo, or it writes outside an array, or it depends on chance";
            return Ok(Failure { mistake: Some(mistake), needs_earlier_cases: true, ..first });
        }
        let (start, mut smaller, mut halt) = (Instant::now(), None, None);
        self.problem.shrink(input.clone(), |candidate| {
            (self.on_progress)(Activity::Shrinking(candidate));
            let failure = self.attempt(candidate).map_err(|error| halt = Some(error)).ok()?;
            let failure = failure.filter(|failure| failure.verdict == first.verdict);
            let fails = failure.is_some();
            smaller = failure.or(smaller.take());
            (start.elapsed() < SHRINK_TIME).then_some(fails)
        });
        halt.map_or(Ok(()), Err)?;
        let mut failure = match smaller {
            Some(smaller) if self.is_repeatable(&smaller)? => Failure { shrunk_from: Some(input), ..smaller },
            _ => first,
        };
        if let Some(wrong) = failure.input.clone().zip(failure.got.clone()) {
            failure.mistake = self.diagnose(wrong, cases)?;
        }
        self.with_traceback(failure)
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
            .tricky_cases()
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
    fn with_traceback(&mut self, mut failure: Failure) -> Result<Failure, Halt> {
        let Some(input) = failure.input.as_ref().filter(|_| failure.message.contains("crashed")) else {
            return Ok(failure);
        };
        self.runner.restart();
        if let Some(stack_trace) = self.runner.program.rebuild_for_debugging()
            && let Ok((Err(_), output)) = self.runner.run(input)
        {
            failure.stderr += &stack_trace(&self.runner.program.clean_message(&output.stderr));
        }
        Ok(failure)
    }
}
