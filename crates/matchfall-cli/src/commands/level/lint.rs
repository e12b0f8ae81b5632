//! `matchfall level lint`, which finds problems in levels without playing them.

use matchfall::internal::terminal_safe;
use matchfall_files::levels::LevelEntry;
use matchfall_learn::words::count;
use matchfall_levels::{Finding, RuleSet, Severity};
use matchfall_view::text;

use super::paths::{LevelPaths, read_level};
use crate::exit::{CommandError, Exit};
use crate::output;
use crate::output::stderr;

const EXAMPLES: &str = "\
Examples:
  matchfall level lint levels
  matchfall level lint my-level.toml --json";

/// Find problems in levels, such as impossible goals and cells that never fill
///
/// The exit code is 1 if a level has an error or a warning, and 2 if a level cannot be read.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Lint {
    #[command(flatten)]
    levels: LevelPaths,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// The result for one level. It is also an entry of the JSON output.
#[derive(serde::Serialize)]
struct LintResult {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    findings: Vec<Finding>,
}

impl LintResult {
    /// Reads and lints a level. If the level cannot be read, the error is also printed.
    fn new(entry: &LevelEntry, rules: Option<&RuleSet>) -> Self {
        let file = entry.file();
        match read_level(entry, rules) {
            Ok(level) => Self { file, error: None, findings: level.lint() },
            Err(error) => {
                let message = error.to_string();
                stderr::error(&message);
                Self { file, error: Some(message), findings: Vec::new() }
            }
        }
    }

    /// Whether any finding is an error or a warning.
    fn has_problem(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity < Severity::Note)
    }
}

impl Lint {
    pub fn run(self) -> Result<Exit, CommandError> {
        let rules = self.levels.rules.load()?;
        let results =
            Vec::from_iter(self.levels.entries().iter().map(|entry| LintResult::new(entry, rules.as_ref())));
        let problem_count = results.iter().filter(|result| result.has_problem()).count();
        let readable_count = results.iter().filter(|result| result.error.is_none()).count();
        if self.json {
            output::print_json(&results)?;
        } else if readable_count > 0 {
            output::print(|out| {
                for LintResult { file, findings, .. } in &results {
                    for finding in findings {
                        writeln!(out, "{}: {}", terminal_safe(file), text::level::format_finding(finding))?;
                    }
                }
                let levels = count(readable_count, "level");
                if problem_count == 0 {
                    writeln!(out, "Found no problems in {levels}.")
                } else {
                    writeln!(out, "Found problems in {problem_count} of {levels}.")
                }
            })?;
        }
        Ok(if readable_count < results.len() {
            Exit::BadInput
        } else if problem_count > 0 {
            Exit::ProblemFound
        } else {
            Exit::Success
        })
    }
}
