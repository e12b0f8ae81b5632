//! `matchfall practice`.

use crate::output;
use crate::output::stderr;
use matchfall_files::output as files;
use matchfall_learn::words::count;
use matchfall_view::html;
use std::path::PathBuf;

use matchfall_learn::Problem;
use matchfall_learn::quiz::{Difficulty, MAX_QUESTIONS, QuestionKind, QuizFilter, quiz};

use crate::exit::{Exit, Failure};
use crate::flags::{ProblemName, fresh_seed};

const EXAMPLES: &str = "\
Examples:
  matchfall practice
  matchfall practice zuma --kind find-bug --difficulty hard
  matchfall practice --seed 7 --count 20 --html worksheet.html";

/// Answer fresh questions about the algorithms
///
/// Every input is generated, and every answer, right or wrong, comes from running the code.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Practice {
    /// The problem, by its name or its number at LeetCode [default: all of them]
    #[arg(value_parser = ProblemName)]
    problem: Option<&'static Problem>,

    /// One seed gives one quiz [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of questions
    #[arg(long, value_name = "N", default_value = "8", value_parser = clap::value_parser!(u16).range(1..=MAX_QUESTIONS as i64))]
    count: u16,

    /// Ask only questions of this kind
    #[arg(long)]
    kind: Option<KindName>,

    /// Ask only questions this hard
    #[arg(long)]
    difficulty: Option<DifficultyName>,

    /// Write a worksheet to print, with the key on a page of its own
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    html: Option<PathBuf>,

    /// Print the questions as JSON, with their keys
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum KindName {
    /// What does the listing return?
    #[value(aliases = ["output", "predict-the-output"])]
    PredictOutput,
    /// What does a variable hold on the way?
    #[value(aliases = ["state", "predict-the-state"])]
    PredictState,
    /// Which new line repairs the listing?
    #[value(aliases = ["bug", "find-the-bug"])]
    FindBug,
    /// Which approach is right and fast enough?
    #[value(aliases = ["approach", "choose-the-approach"])]
    ChooseApproach,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DifficultyName {
    Easy,
    Medium,
    Hard,
}

impl Practice {
    pub fn run(self) -> Result<Exit, Failure> {
        files::check(&Vec::from_iter(&self.html), &[], self.json)?;
        let choice = QuizFilter {
            problem: self.problem,
            kind: self.kind.map(|kind| QuestionKind::ALL[kind as usize]),
            difficulty: self.difficulty.map(|difficulty| Difficulty::ALL[difficulty as usize]),
        };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let questions = quiz(choice, seed, self.count.into());
        if let Some(path) = &self.html {
            files::write(path, html::worksheet::page(&questions, seed).as_bytes())?;
            stderr::note(&stderr::saved_message(&count(questions.len(), "question"), path));
        }
        if self.json {
            output::print_json(&questions)?;
        } else if self.html.is_none() {
            crate::terminal::quiz::run(&questions, seed)?;
        }
        Ok(Exit::Answer)
    }
}
