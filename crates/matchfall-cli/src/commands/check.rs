//! `matchfall check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use matchfall::text::ReadOptions;
use matchfall_learn::Problem;
use matchfall_learn::exercise::Arguments;
use serde_json::value::RawValue;

use super::flags::{ProblemName, fresh_seed, seconds, size};
use crate::check::{self, Fault, Halt, Judge, Limits, Program, Runner, Tally, Verdict};
use crate::exit::{Exit, Failure};
use crate::input::{Input, MAX_PAIR_BYTES};
use crate::progress::Spinner;
use crate::report::{self, count};
use crate::{export, view};

const EXAMPLES: &str = "\
Examples:
  matchfall check zuma solution.py
  matchfall check crush Solution.java --seed 7
  matchfall check zuma solution.cpp --input RRWWRRBBRR WB
  matchfall check unique-paths -- ruby paths.rb
  matchfall check falling-path --save test

It runs your code with your rights, and is no sandbox.";

const SAVED_CASES: usize = 100;

/// Find the smallest input that breaks your solution
///
/// It tries the known traps, every small input, random ones and the largest, all inside the judge's limits. The
/// exit code is 1 if it finds a fault.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("work").args(["solution", "command", "save"]).required(true).multiple(true))]
pub struct Check {
    /// The problem, by its name or its number at LeetCode
    #[arg(value_parser = ProblemName)]
    problem: &'static Problem,

    /// A .py, .cpp, .java or .js file, as you would paste it at the judge
    #[arg(value_hint = clap::ValueHint::FilePath, conflicts_with = "command")]
    solution: Option<PathBuf>,

    /// Or any program that reads a JSON list of arguments a line, and prints an answer a line
    #[arg(last = true)]
    command: Vec<OsString>,

    /// Repeat the run that had this seed [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Try only this input, in any form that `explain` takes or as --json prints it
    #[arg(long, value_name = "INPUT", num_args = 1..=2, allow_negative_numbers = true)]
    input: Vec<OsString>,

    /// The time for one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,

    /// The memory for the solution and its children
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = size, allow_negative_numbers = true)]
    memory_limit: usize,

    /// Write cases into this folder as .in and .out pairs, a failing one among them
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    save: Option<PathBuf>,

    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result<Exit, Failure> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let given = (!self.input.is_empty()).then(|| self.read_input()).transpose()?;
        let cases = given.clone().map_or_else(|| self.problem.cases(seed), |case| vec![case]);
        if let Some(folder) = &self.save {
            let traps = if given.is_some() { Vec::new() } else { self.problem.traps() };
            let spread = cases
                .iter()
                .rev()
                .step_by(cases.len().div_ceil(SAVED_CASES))
                .rev()
                .filter(|case| !traps.contains(case));
            let chosen: Vec<_> = traps.iter().chain(spread).collect();
            chosen.iter().zip(1..).try_for_each(|(case, number)| {
                self.save_case(folder, &format!("{}-{number:03}", self.problem.name), case)
            })?;
            report::note(&export::saved(&count(chosen.len(), "case"), folder));
        }
        if self.solution.is_none() && self.command.is_empty() {
            return Ok(Exit::Answer);
        }

        check::catch_interruptions()?;
        let mut tally = Tally::default();
        let fault = match self.judge(&cases, given.as_ref(), &mut tally) {
            Ok(()) => None,
            Err(Halt::Fault(fault)) => Some(*fault),
            Err(Halt::Failure(failure)) => return Err(failure),
            Err(Halt::Interrupted) => return Ok(Exit::Interrupted),
        };
        if let Some((folder, case)) =
            self.save.as_ref().zip(fault.as_ref().and_then(|fault| fault.input.as_ref()))
        {
            let name = format!("{}-failure", self.problem.name);
            self.save_case(folder, &name, case)?;
            report::note(&format!(
                "the failing input is in {}.in",
                report::harmless(&folder.join(name).to_string_lossy())
            ));
        }
        let printed = view::print(|out| match self.json {
            true => writeln!(out, "{}", self.to_json(fault.as_ref(), &tally, seed)),
            false => view::verdict::write(
                out,
                self.problem,
                fault.as_ref(),
                &tally,
                given.is_none().then_some(seed),
            ),
        });
        // A reader that has had enough must not turn a fault into success.
        if fault.is_some() { Ok(Exit::Fault) } else { Ok(printed.map(|()| Exit::Answer)?) }
    }

    fn judge(&self, cases: &[Arguments], given: Option<&Arguments>, tally: &mut Tally) -> Result<(), Halt> {
        let program = match &self.solution {
            Some(path) => Program::build(path, self.problem, self.memory_limit)?,
            None => Program::own(self.command.clone()),
        };
        let runner = Runner::new(program, Limits { time: self.time_limit, memory: self.memory_limit });
        let mut judge = Judge { problem: self.problem, runner, tally, spinner: Spinner::new() };
        match given {
            Some(case) => judge.try_one(case),
            None => judge.try_all(cases),
        }
    }

    fn read_input(&self) -> Result<Arguments, Failure> {
        let input = Input::of_parts(&self.input, self.problem.parameters.len() == 2)?;
        let read = input.read(MAX_PAIR_BYTES, |text| {
            // The list of a grid's one argument has a pair of brackets too many for the reader.
            let listed = serde_json::from_str::<[Vec<Vec<i64>>; 1]>(text)
                .map(|[rows]| serde_json::json!(rows).to_string());
            self.problem.read(listed.as_deref().unwrap_or(text), ReadOptions::default())
        })?;
        read.notes.iter().for_each(|note| report::note(&note.to_string()));
        let list = serde_json::to_string(&read.arguments()).unwrap_or_default();
        let case = serde_json::from_str(&list)
            .map_err(|_| "found tiles with names, expected numbers as the judge has them".to_owned())?;
        if !self.problem.is_within_limits(&case) {
            report::note("this input is outside the judge's limits");
        }
        Ok(case)
    }

    fn save_case(&self, folder: &Path, name: &str, case: &Arguments) -> Result<(), Failure> {
        std::fs::create_dir_all(folder).map_err(|error| export::fault(folder, &error))?;
        let texts = [
            ("in", serde_json::json!(case).to_string()),
            ("out", self.problem.expected(case).unwrap_or_default()),
        ];
        texts.into_iter().try_for_each(|(extension, text)| {
            export::write(&folder.join(name).with_extension(extension), (text + "\n").as_bytes())
        })
    }

    fn to_json(&self, fault: Option<&Fault>, tally: &Tally, seed: u64) -> String {
        #[derive(serde::Serialize)]
        struct Json<'a> {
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
        }
        // What is not JSON goes in as a string.
        let raw = |text: &String| {
            RawValue::from_string(text.clone()).or_else(|_| serde_json::value::to_raw_value(text)).ok()
        };
        let input = fault.and_then(|fault| fault.input.as_ref());
        let json = Json {
            verdict: fault.map_or(Verdict::Accepted, |fault| fault.verdict),
            input,
            expected: fault.and_then(|fault| raw(fault.expected.as_ref()?)),
            got: fault.and_then(|fault| raw(fault.got.as_ref()?)),
            cases: tally.cases,
            seed,
            message: fault.map(|fault| &*fault.message),
            stderr: fault.map(|fault| &*fault.errors),
            mistake: fault.and_then(|fault| fault.mistake),
            working: input.map(|input| self.problem.working(input)).unwrap_or_default(),
            explain: input.map(|input| self.problem.explain_command(input)),
        };
        serde_json::to_string(&json).expect("numbers and strings can be written as JSON")
    }
}
