//! `matchfall check`.

use crate::output;
use crate::output::stderr;
use crate::stdin;
use matchfall::internal::terminal_safe;
use matchfall_files::Input;
use matchfall_files::MAX_PAIR_BYTES;
use matchfall_files::output as files;
use matchfall_judge::{Activity, Cases, JudgeError, Limits, Outcome, Solution, Statistics, Verdict};
use matchfall_learn::words::count;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use matchfall::text::ReadOptions;
use matchfall_learn::Problem;
use matchfall_learn::exercise::Arguments;
use serde_json::value::RawValue;

use crate::exit::{Exit, Failure};
use crate::flags::{ProblemName, fresh_seed, seconds, size};
use crate::progress::Spinner;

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
            let traps = if given.is_some() { Vec::new() } else { self.problem.tricky_cases() };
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
            stderr::note(&stderr::saved_message(&count(chosen.len(), "case"), folder));
        }
        if self.solution.is_none() && self.command.is_empty() {
            return Ok(Exit::Answer);
        }

        let Outcome { failure: fault, statistics: tally } = match self.judge(&cases, given.as_ref())? {
            Some(outcome) => outcome,
            None => return Ok(Exit::Interrupted),
        };
        if let Some((folder, case)) =
            self.save.as_ref().zip(fault.as_ref().and_then(|fault| fault.input.as_ref()))
        {
            let name = format!("{}-failure", self.problem.name);
            self.save_case(folder, &name, case)?;
            stderr::note(&format!(
                "the failing input is in {}.in",
                terminal_safe(&folder.join(name).to_string_lossy())
            ));
        }
        let printed = output::print(|out| match self.json {
            true => writeln!(out, "{}", self.to_json(fault.as_ref(), &tally, seed)),
            false => output::verdict::write(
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

    /// Returns `None` if the user interrupts the check.
    fn judge(&self, cases: &[Arguments], given: Option<&Arguments>) -> Result<Option<Outcome>, Failure> {
        ctrlc::set_handler(matchfall_judge::interrupt)
            .map_err(|error| format!("cannot catch Ctrl-C: {error}"))?;
        let solution = self.solution.as_deref().map_or(Solution::Command(&self.command), Solution::File);
        let cases = given.map_or(Cases::All(cases), Cases::One);
        let limits = Limits { time: self.time_limit, memory: self.memory_limit };
        let spinner = Spinner::new();
        let show_progress = |activity: Activity| {
            spinner.show(|| match activity {
                Activity::Trying(case) => format!("trying {}", case.size_in_words()),
                Activity::Shrinking(case) => format!("shrinking: {}", case.size_in_words()),
            });
        };
        match matchfall_judge::check(self.problem, solution, cases, limits, &show_progress) {
            Ok(outcome) => Ok(Some(outcome)),
            Err(JudgeError::Interrupted) => Ok(None),
            Err(error) => Err(Failure::new(error)),
        }
    }

    fn read_input(&self) -> Result<Arguments, Failure> {
        stdin::prompt_if_named(&self.input);
        let input = Input::from_parts(&self.input, self.problem.parameters.len() == 2)?;
        let read = input.read(MAX_PAIR_BYTES, |text| {
            // The list of a grid's one argument has a pair of brackets too many for the reader.
            let listed = serde_json::from_str::<[Vec<Vec<i64>>; 1]>(text)
                .map(|[rows]| serde_json::json!(rows).to_string());
            self.problem.read(listed.as_deref().unwrap_or(text), ReadOptions::default())
        })?;
        read.notes.iter().for_each(|note| stderr::note(&note.to_string()));
        let list = serde_json::to_string(&read.arguments()).unwrap_or_default();
        let case = serde_json::from_str(&list)
            .map_err(|_| "found tiles with names, expected numbers as the judge has them".to_owned())?;
        if !self.problem.is_within_limits(&case) {
            stderr::note("this input is outside the judge's limits");
        }
        Ok(case)
    }

    fn save_case(&self, folder: &Path, name: &str, case: &Arguments) -> Result<(), Failure> {
        files::create_folder(folder)?;
        let texts = [
            ("in", serde_json::json!(case).to_string()),
            ("out", self.problem.expected(case).unwrap_or_default()),
        ];
        for (extension, text) in texts {
            files::write(&folder.join(name).with_extension(extension), (text + "\n").as_bytes())?;
        }
        Ok(())
    }

    fn to_json(&self, fault: Option<&matchfall_judge::Failure>, tally: &Statistics, seed: u64) -> String {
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
            stderr: fault.map(|fault| &*fault.stderr),
            mistake: fault.and_then(|fault| fault.mistake),
            working: input.map(|input| self.problem.solution_steps(input)).unwrap_or_default(),
            explain: input.map(|input| self.problem.explain_command(input)),
        };
        serde_json::to_string(&json).expect("numbers and strings can be written as JSON")
    }
}
