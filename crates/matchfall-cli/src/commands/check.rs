//! `matchfall check`, which tests a user's solution to a problem.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use matchfall::text::ReadOptions;
use matchfall_files::{Input, MAX_PAIR_BYTES};
use matchfall_judge::{Cases, Job, Limits, Outcome, Solution, Source, Statistics, Verdict};
use matchfall_learn::Problem;
use matchfall_learn::code::Findings;
use matchfall_learn::exercise::Arguments;
use serde_json::value::RawValue;

use super::saved_cases::SavedCases;
use super::worker;
use crate::exit::{CommandError, Exit};
use crate::flags::{ForceFlag, ProblemParser, parse_seconds, parse_size, random_seed};
use crate::output::stderr;
use crate::output::verdict::Checked;
use crate::progress::ProgressLine;
use crate::{output, stdin};

const EXAMPLES: &str = "\
Examples:
  matchfall check zuma solution.py
  matchfall check crush Solution.java --seed 7
  matchfall check zuma solution.cpp --input RRWWRRBBRR WB
  matchfall check unique-paths -- ruby paths.rb
  matchfall check falling-path --save test

Your code runs with your own permissions. It is not run in a sandbox.";

/// Find the smallest input on which your solution fails
///
/// It tests the known tricky cases, every small input, random inputs and the largest inputs, all within LeetCode's
/// limits. For Python, it also finds the first wrong step and the suspect lines. The exit code is 1 if your solution
/// fails.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(override_usage = "matchfall check [OPTIONS] <PROBLEM> <SOLUTION>\n       \
                      matchfall check [OPTIONS] <PROBLEM> -- <COMMAND>...\n       \
                      matchfall check [OPTIONS] <PROBLEM> --save <DIR>")]
#[command(
    group = clap::ArgGroup::new("work").args(["solution", "command", "save"]).required(true).multiple(true)
)]
pub struct Check {
    /// The problem's name, or its LeetCode title or number
    #[arg(value_parser = ProblemParser)]
    problem: &'static Problem,

    /// A .py, .cpp, .java or .js file, with the code that you would submit to LeetCode
    #[arg(value_hint = clap::ValueHint::FilePath, conflicts_with = "command")]
    solution: Option<PathBuf>,

    /// A command to test instead of a file. It must read one JSON list of arguments per line, and print one answer
    /// per line
    #[arg(last = true)]
    command: Vec<OsString>,

    /// Repeat the run that had this seed [default: a random seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Test only this input. It can have any form that `explain` accepts, or the form that --json prints
    #[arg(long, value_name = "INPUT", num_args = 1..=2, allow_negative_numbers = true)]
    input: Vec<OsString>,

    /// The time limit for each test case
    #[arg(
        long,
        value_name = "SECONDS",
        default_value = "2",
        value_parser = parse_seconds,
        allow_negative_numbers = true
    )]
    time_limit: Duration,

    /// The memory limit for the solution, including its child processes
    #[arg(
        long,
        value_name = "SIZE",
        default_value = "1G",
        value_parser = parse_size,
        allow_negative_numbers = true
    )]
    memory_limit: usize,

    /// Save test cases in this folder as pairs of .in and .out files, including the failing case if there is one
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    save: Option<PathBuf>,

    #[command(flatten)]
    force: ForceFlag,

    /// Show the repair, if a change to one line of your Python solution makes it pass
    #[arg(long)]
    reveal: bool,

    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    /// `own_command` starts this program again.
    pub fn run(self, own_command: &[OsString]) -> Result<Exit, CommandError> {
        let seed = self.seed.unwrap_or_else(random_seed);
        let source = self.solution.as_deref().map(Source::read).transpose()?;
        let single_case = (!self.input.is_empty()).then(|| self.read_input()).transpose()?;
        let cases = single_case.clone().map_or_else(|| self.problem.cases(seed), |case| vec![case]);
        let saved_cases = self
            .save
            .as_ref()
            .map(|folder| SavedCases::new(self.problem, folder, self.force.force))
            .transpose()?;
        match &saved_cases {
            Some(saved) if single_case.is_some() => saved.save_sample(&[], &cases)?,
            // The sample does not follow a random seed, so that the same command can be run again on its folder.
            Some(saved) => saved.save_sample(
                &self.problem.tricky_cases(),
                &self.problem.cases(self.seed.unwrap_or_default()),
            )?,
            None => {}
        }
        if self.solution.is_none() && self.command.is_empty() {
            return Ok(Exit::Success);
        }

        let Some(Outcome { failure, statistics }) =
            self.judge(own_command, source.clone(), &cases, single_case.as_ref())?
        else {
            return Ok(Exit::Interrupted);
        };
        let failure = failure.as_ref();
        if let Some(saved) = &saved_cases
            && let Some(case) = failure.and_then(|failure| failure.input.as_ref())
        {
            saved.save_failure(case)?;
        }
        let print_result = output::print(|out| {
            if self.json {
                writeln!(out, "{}", self.to_json(failure, &statistics, seed))
            } else {
                let checked = Checked {
                    problem: self.problem,
                    seed: single_case.is_none().then_some(seed),
                    python_file: self
                        .solution
                        .as_deref()
                        .zip(source.as_ref().filter(|source| source.is_python())),
                    reveals: self.reveal,
                };
                output::verdict::write(out, &checked, failure, &statistics)
            }
        });
        // This comes before `print_result`, because a closed pipe would otherwise turn a failure into exit code 0.
        if failure.is_some() {
            return Ok(Exit::ProblemFound);
        }
        print_result?;
        Ok(Exit::Success)
    }

    /// Runs the solution on the cases. Returns `None` if the user interrupts the check.
    fn judge(
        &self,
        own_command: &[OsString],
        source: Option<Source>,
        cases: &[Arguments],
        single_case: Option<&Arguments>,
    ) -> Result<Option<Outcome>, CommandError> {
        worker::catch_signals()?;
        let job = Job {
            problem: self.problem.name.into(),
            solution: source.map_or_else(|| Solution::Command(self.command.clone()), Solution::File),
            cases: single_case.cloned().map_or_else(|| Cases::All(cases.into()), Cases::One),
            limits: Limits { time: self.time_limit, memory: self.memory_limit },
        };
        let progress = ProgressLine::new();
        worker::supervise(own_command, |worker| {
            matchfall_judge::check(worker, &job, |activity| progress.show(|| activity))
        })
    }

    /// Reads the test case that `--input` gives.
    fn read_input(&self) -> Result<Arguments, CommandError> {
        stdin::prompt_if_requested(&self.input);
        let input = Input::from_arguments(&self.input, self.problem.parameters.len() == 2)?;
        let parsed = input.read(MAX_PAIR_BYTES, |text| {
            // --json prints a grid inside a list of arguments. The grid reader does not accept that outer list.
            let grid_alone = serde_json::from_str::<[Vec<Vec<i64>>; 1]>(text)
                .map(|[rows]| serde_json::json!(rows).to_string());
            self.problem.read(grid_alone.as_deref().unwrap_or(text), ReadOptions::default())
        })?;
        for note in &parsed.notes {
            stderr::note(&note.to_string());
        }
        let list = serde_json::to_string(&parsed.arguments()).unwrap_or_default();
        let case = serde_json::from_str(&list)
            .map_err(|_| "found tiles with names, expected numbers as at LeetCode".to_owned())?;
        if !self.problem.is_within_limits(&case) {
            stderr::note("this input is outside LeetCode's limits");
        }
        Ok(case)
    }

    fn to_json(
        &self,
        failure: Option<&matchfall_judge::Failure>,
        statistics: &Statistics,
        seed: u64,
    ) -> String {
        #[derive(serde::Serialize)]
        struct VerdictJson<'a> {
            verdict: Verdict,
            input: Option<&'a Arguments>,
            expected: Option<Box<RawValue>>,
            got: Option<Box<RawValue>>,
            cases: usize,
            seed: u64,
            message: Option<&'a str>,
            stderr: Option<&'a str>,
            mistake: Option<&'a str>,
            working: Vec<String>,
            explain: Option<String>,
            #[serde(flatten)]
            findings: &'a Findings,
        }
        // An answer that is not valid JSON is included as a string.
        let raw_json = |text: &String| {
            RawValue::from_string(text.clone()).or_else(|_| serde_json::value::to_raw_value(text)).ok()
        };
        let input = failure.and_then(|failure| failure.input.as_ref());
        let no_findings = Findings::default();
        let json = VerdictJson {
            verdict: failure.map_or(Verdict::Accepted, |failure| failure.verdict),
            input,
            expected: failure.and_then(|failure| raw_json(failure.expected.as_ref()?)),
            got: failure.and_then(|failure| raw_json(failure.got.as_ref()?)),
            cases: statistics.cases,
            seed,
            message: failure.map(|failure| &*failure.message),
            stderr: failure.map(|failure| &*failure.stderr),
            mistake: failure.and_then(|failure| failure.mistake.as_deref()),
            working: input.map(|input| self.problem.solution_steps(input)).unwrap_or_default(),
            explain: input.map(|input| self.problem.explain_command(input)),
            findings: failure.map_or(&no_findings, |failure| &failure.findings),
        };
        serde_json::to_string(&json).expect("numbers and strings can be written as JSON")
    }
}
