//! `matchfall learn`.

use crate::output;
use matchfall_api::lessons::LessonJson;
use matchfall_learn::{PROBLEMS, Problem};
use matchfall_view::text;

use crate::exit::{Exit, Failure};
use crate::flags::ProblemName;

const EXAMPLES: &str = "\
Examples:
  matchfall learn
  matchfall learn zuma
  matchfall learn falling-path --starter > solution.py
  matchfall learn 62 --solution";

/// Read the lesson for a problem
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Learn {
    /// The problem, by its name or its number at LeetCode [default: list them]
    #[arg(value_parser = ProblemName)]
    problem: Option<&'static Problem>,

    /// Print only a Python file to fill in, which tries itself on the examples
    #[arg(long, requires = "problem", conflicts_with_all = ["solution", "json"])]
    starter: bool,

    /// Print only the full solution, as a Python file
    #[arg(long, requires = "problem", conflicts_with = "json")]
    solution: bool,

    /// Print the lesson as JSON, its solution included
    #[arg(long)]
    json: bool,
}

impl Learn {
    pub fn run(self) -> Result<Exit, Failure> {
        output::print(|out| match self.problem {
            None if self.json => writeln!(out, "{}", serde_json::json!(PROBLEMS.map(LessonJson::new))),
            None => text::lesson::write_list(out),
            Some(problem) if self.json => writeln!(out, "{}", serde_json::json!(LessonJson::new(problem))),
            Some(problem) if self.starter => out.write_all(problem.starter().as_bytes()),
            Some(problem) if self.solution => text::lesson::write_solution(out, problem),
            Some(problem) => text::lesson::write(out, problem),
        })?;
        Ok(Exit::Answer)
    }
}
