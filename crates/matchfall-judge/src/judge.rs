//! Runs a solution on cases until one fails. Then it shrinks that case, and looks for a known mistake that explains it.

use std::time::{Duration, Instant};

use matchfall_learn::Problem;
use matchfall_learn::exercise::Arguments;

use crate::error::{Halt, JudgeError};
use crate::program::Program;
use crate::protocol::{Cases, Limits, Message, Solution};
use crate::runner::{Reply, Runner};
use crate::verdict::{Failure, Outcome, Statistics, Verdict};

/// A program that needs a new process for every case gets only about this many cases.
const MAX_CASES_WITH_RESTARTS: usize = 300;

/// After the cases have run for this long, slow cases cause later cases to be skipped, so that the check ends soon.
const MAX_TIME_WITHOUT_SKIPPING: Duration = Duration::from_secs(10);

/// The time that each case may then use on average. After a case that takes five times as long, four are skipped.
const TARGET_TIME_PER_CASE: Duration = Duration::from_millis(20);

const MAX_SHRINK_TIME: Duration = Duration::from_secs(20);

// To distinguish the known mistakes from each other, a wrong solution is run on more cases, within these limits.
const MAX_DIAGNOSIS_TIME: Duration = Duration::from_secs(2);
const MAX_DIAGNOSIS_CASES: usize = 40;
const MAX_DIAGNOSIS_CASE_SIZE: usize = 36;

/// The likely mistake when a failure does not happen again in a new process.
const UNREPEATABLE_FAILURE: &str = "gets this input right when it comes first. So it keeps something from \
    one call to the next, such as a memo, or it writes outside an array, or it depends on randomness";

/// Builds a solution and runs it until a case fails. `report` receives the work folder and the progress.
pub fn check(
    problem: &'static Problem,
    solution: &Solution,
    cases: &Cases,
    limits: Limits,
    report: &dyn Fn(Message),
) -> Result<Outcome, JudgeError> {
    let mut statistics = Statistics::default();
    let result = Program::build(solution, problem, limits.memory, report).and_then(|program| {
        let runner = Runner::new(program, limits);
        let mut judge = Judge { problem, runner, statistics: &mut statistics, report };
        match cases {
            Cases::All(cases) => judge.check_all(cases),
            Cases::One(case) => judge.check_one(case),
        }
    });
    match result {
        Ok(()) => Ok(Outcome { failure: None, statistics }),
        Err(Halt::Failure(failure)) => Ok(Outcome { failure: Some(*failure), statistics }),
        Err(Halt::Error(error)) => Err(error),
    }
}

/// Whether a solution passes every one of the cases before the deadline. No case is skipped.
pub fn passes_all(
    problem: &'static Problem,
    solution: &Solution,
    cases: &[Arguments],
    limits: Limits,
    deadline: Instant,
    report: &dyn Fn(Message),
) -> Result<bool, JudgeError> {
    let result = Program::build(solution, problem, limits.memory, report).and_then(|program| {
        let runner = Runner::new(program, limits);
        let mut judge = Judge { problem, runner, statistics: &mut Statistics::default(), report };
        for case in cases {
            if Instant::now() > deadline || judge.run_case(case)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    });
    match result {
        Ok(passes) => Ok(passes),
        Err(Halt::Failure(_)) => Ok(false),
        Err(Halt::Error(error)) => Err(error),
    }
}

struct Judge<'a> {
    problem: &'static Problem,
    runner: Runner,
    statistics: &'a mut Statistics,
    report: &'a dyn Fn(Message),
}

impl Judge<'_> {
    /// Runs the tricky cases and then `cases`. Halts with the first failure, after investigating it.
    fn check_all(&mut self, cases: &[Arguments]) -> Result<(), Halt> {
        let tricky_cases = self.problem.tricky_cases();
        let mut passed_count = 0;
        for case in &tricky_cases {
            match self.run_and_count(case)? {
                // The user should learn at what size the solution becomes too slow. So this case is run again below,
                // in order of size.
                Some(failure) if failure.verdict == Verdict::TimeLimit && passed_count > 0 => break,
                Some(failure) => return Err(self.investigate(failure, cases)?.into()),
                None => passed_count += 1,
            }
        }
        let already_passed = &tricky_cases[..passed_count];

        let min_step = if self.runner.needs_process_per_case {
            cases.len().div_ceil(MAX_CASES_WITH_RESTARTS)
        } else {
            1
        };
        let start = Instant::now();
        let mut next_index = 0;
        for (index, case) in cases.iter().enumerate() {
            // The largest case and the tricky cases are never skipped to save time.
            let is_skipped = index < next_index && index + 1 < cases.len() && !tricky_cases.contains(case);
            if is_skipped || already_passed.contains(case) {
                continue;
            }
            (self.report)(Message::Progress(format!("trying {}", case.size_in_words())));
            let case_start = Instant::now();
            if let Some(failure) = self.run_and_count(case)? {
                return Err(self.investigate(failure, cases)?.into());
            }
            let mut step = min_step;
            if start.elapsed() > MAX_TIME_WITHOUT_SKIPPING {
                step = step.max(case_start.elapsed().div_duration_f32(TARGET_TIME_PER_CASE) as usize);
            }
            next_index = index + step;
        }
        Ok(())
    }

    /// Runs one case. Halts if it fails, and does not shrink it.
    fn check_one(&mut self, case: &Arguments) -> Result<(), Halt> {
        match self.run_and_count(case)? {
            Some(failure) => Err(self.add_stack_trace(failure)?.into()),
            None => Ok(()),
        }
    }

    /// Like [`Judge::run_case`], but also updates the statistics.
    fn run_and_count(&mut self, case: &Arguments) -> Result<Option<Failure>, Halt> {
        let mut start = Instant::now();
        let mut failure = self.run_case(case)?;
        // A busy machine can delay a solution that is fast enough, so the solution gets a second try.
        if failure.as_ref().is_some_and(|failure| failure.verdict == Verdict::TimeLimit) {
            start = Instant::now();
            failure = self.run_case(case)?;
        }
        let statistics = &mut *self.statistics;
        statistics.cases += 1;
        if failure.is_none() {
            // The time of the first case is left out, because it includes starting the program.
            if statistics.passed > 0 {
                statistics.slowest = statistics.slowest.max(start.elapsed());
            }
            statistics.passed += 1;
            if statistics.largest_passed.as_ref().is_none_or(|largest| largest.size() < case.size()) {
                statistics.largest_passed = Some(case.clone());
            }
        }
        Ok(failure)
    }

    /// Runs the solution on a case. Returns `None` if the answer is right.
    fn run_case(&mut self, case: &Arguments) -> Result<Option<Failure>, Halt> {
        let expected = self.problem.expected(case).ok_or(JudgeError::NoExpectedAnswer)?;
        let Reply { answer, output } = self.runner.run(case)?;
        let (verdict, message) = match answer {
            Ok(ref got) if *got == expected => return Ok(None),
            Ok(_) => (Verdict::WrongAnswer, "it gave a wrong answer".to_owned()),
            Err(stop) => self.runner.describe_stop(stop),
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

    /// Whether the input of a failure also fails as the first case of a new process.
    fn is_repeatable(&mut self, failure: &Failure) -> Result<bool, Halt> {
        self.runner.stop_process();
        let Some(input) = &failure.input else { return Ok(false) };
        Ok(self.run_case(input)?.is_some())
    }

    /// Makes a failure easier to understand: shrinks its input, and adds the likely mistake and a stack trace.
    fn investigate(&mut self, original: Failure, cases: &[Arguments]) -> Result<Failure, Halt> {
        let Some(input) = original.input.clone() else { return Ok(original) };
        // A case that is too slow is not shrunk. The smaller cases have already run, and each attempt could take the
        // whole time limit.
        if original.verdict == Verdict::TimeLimit {
            return Ok(original);
        }
        if !self.is_repeatable(&original)? {
            return Ok(Failure {
                mistake: Some(UNREPEATABLE_FAILURE.into()),
                needs_earlier_cases: true,
                ..original
            });
        }
        let mut failure = match self.shrink(&input, original.verdict)? {
            Some(smaller) if self.is_repeatable(&smaller)? => Failure { shrunk_from: Some(input), ..smaller },
            _ => original,
        };
        if let (Some(input), Some(wrong_answer)) = (&failure.input, &failure.got) {
            failure.mistake = self.diagnose(input, wrong_answer, cases)?.map(String::from);
        }
        self.add_stack_trace(failure)
    }

    /// Searches for a smaller input that fails with the same verdict. Returns the failure of the smallest one found.
    fn shrink(&mut self, input: &Arguments, verdict: Verdict) -> Result<Option<Failure>, Halt> {
        let start = Instant::now();
        let mut result = Ok(None);
        // The closure returns whether the candidate fails, or `None` to end the search.
        self.problem.shrink(input.clone(), |candidate| {
            (self.report)(Message::Progress(format!("shrinking: {}", candidate.size_in_words())));
            let fails = match self.run_case(candidate) {
                Ok(Some(failure)) if failure.verdict == verdict => {
                    result = Ok(Some(failure));
                    true
                }
                Ok(_) => false,
                Err(halt) => {
                    result = Err(halt);
                    return None;
                }
            };
            (start.elapsed() < MAX_SHRINK_TIME).then_some(fails)
        });
        result
    }

    /// Looks for a known mistake that gives the same answers as the solution, on the failing input and on a sample of
    /// small cases.
    fn diagnose(
        &mut self,
        input: &Arguments,
        wrong_answer: &str,
        cases: &[Arguments],
    ) -> Result<Option<&'static str>, Halt> {
        let mut start = None;
        let small_cases = &cases[..cases.partition_point(|case| case.size() <= MAX_DIAGNOSIS_CASE_SIZE)];
        let step = small_cases.len().div_ceil(MAX_DIAGNOSIS_CASES).max(1);
        let mut others = self.problem.tricky_cases();
        others.extend(small_cases.iter().rev().step_by(step).cloned());
        let mut halt = None;
        let mistake = self.problem.diagnose(input, wrong_answer, &others, |case| {
            if halt.is_some() || start.get_or_insert_with(Instant::now).elapsed() >= MAX_DIAGNOSIS_TIME {
                return None;
            }
            self.runner.run(case).map_err(|reason| halt = Some(reason)).ok()?.answer.ok()
        });
        halt.map_or(Ok(mistake), Err)
    }

    /// If the solution crashed and its language has a debug build, runs that build to get a stack trace.
    fn add_stack_trace(&mut self, mut failure: Failure) -> Result<Failure, Halt> {
        let Some(input) = failure.input.as_ref().filter(|_| failure.message.contains("crashed")) else {
            return Ok(failure);
        };
        self.runner.stop_process();
        if let Some(extract_stack_trace) = self.runner.program.rebuild_for_debugging()
            && let Ok(Reply { answer: Err(_), output }) = self.runner.run(input)
        {
            failure.stderr += &extract_stack_trace(&self.runner.program.clean_message(&output.stderr));
        }
        Ok(failure)
    }
}
