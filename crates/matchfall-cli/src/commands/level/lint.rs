//! `matchfall level lint`.

use crate::output;
use crate::output::stderr;
use matchfall::internal::terminal_safe;
use matchfall_learn::words::count;
use matchfall_levels::{Finding, Severity};
use matchfall_view::text;

use super::pack::Pack;
use crate::exit::{Exit, Failure};

const EXAMPLES: &str = "\
Examples:
  matchfall level lint levels
  matchfall level lint my-level.toml --json";

/// Find goals that cannot be met, and cells that never fill
///
/// The exit code is 1 if a level has an error or a warning, and 2 if one cannot be read.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Lint {
    #[command(flatten)]
    pack: Pack,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Linted {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    findings: Vec<Finding>,
}

impl Lint {
    pub fn run(self) -> Result<Exit, Failure> {
        let all = Vec::from_iter(self.pack.entries().iter().map(|entry| {
            let findings = entry
                .read()
                .map(|level| level.lint())
                .map_err(|error| error.to_string())
                .inspect_err(|error| stderr::error(error));
            Linted {
                file: entry.file(),
                error: findings.clone().err(),
                findings: findings.unwrap_or_default(),
            }
        }));
        let is_faulty =
            |linted: &&Linted| linted.findings.iter().any(|finding| finding.severity < Severity::Note);
        let (faulty, read) =
            (all.iter().filter(is_faulty).count(), all.iter().filter(|each| each.error.is_none()).count());
        if self.json {
            output::print_json(&all)?;
        } else if read > 0 {
            output::print(|out| {
                for Linted { file, findings, .. } in &all {
                    findings.iter().try_for_each(|each| {
                        writeln!(out, "{}: {}", terminal_safe(file), text::level::finding(each))
                    })?;
                }
                match faulty {
                    0 => writeln!(out, "Found no fault in {}.", count(read, "level")),
                    _ => writeln!(out, "Found faults in {faulty} of {}.", count(read, "level")),
                }
            })?;
        }
        Ok(match () {
            () if read < all.len() => Exit::BadInput,
            () if faulty > 0 => Exit::Fault,
            () => Exit::Answer,
        })
    }
}
