//! `matchfall level solve`, which finds the shortest way to win a level.

use std::path::PathBuf;

use matchfall_api::answers;
use matchfall_files::file_name::has_extension;
use matchfall_files::folder::expand_wildcards;
use matchfall_view::text;

use super::solve_all::solve_all;
use super::source::GameSource;
use crate::commands::limits::LimitFlags;
use crate::exit::{CommandError, Exit};
use crate::flags::thread_count;
use crate::{interrupt, output};

const EXAMPLES: &str = "\
Examples:
  matchfall level solve mayan-steps
  matchfall level solve my-level.toml --seed 7 --time-limit 5
  matchfall level solve puzzles --time-limit 10
  matchfall level solve --json AAB/BBA";

/// Find the fewest moves that win a level
///
/// The answer is exact. It is -1 if the level cannot be won within its move limit. If the level has refill, the
/// answer is for one seed only. If the search reaches a limit first, the command shows the range in which the answer
/// lies and the best moves found, and the exit code is 3. Ctrl-C shows the same.
///
/// Given a folder or several levels, it solves each in turn and prints a table. The limits are then for each level.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    source: GameSource,

    /// More level files or folders
    #[arg(value_name = "MORE", value_hint = clap::ValueHint::AnyPath)]
    more: Vec<PathBuf>,

    #[command(flatten)]
    limits: LimitFlags,

    /// The maximum number of threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self) -> Result<Exit, CommandError> {
        // A drawn board has wildcards too, so only a name with an extension can be a pattern.
        let is_pattern = |path: &PathBuf| {
            has_extension(&path.to_string_lossy()) && expand_wildcards(path) != [path.as_path()]
        };
        let is_several = |path: &PathBuf| path.is_dir() || !self.more.is_empty() || is_pattern(path);
        if let Some(first) = self.source.path().filter(is_several) {
            let paths = [vec![first], self.more].concat();
            return solve_all(&paths, &self.source, &self.limits, thread_count(self.threads), self.json);
        }
        let (level, game) = self.source.start()?;
        let seed = level.is_random().then_some(self.source.seed);
        if let Some(seed) = seed {
            self.source.text.note(&format!(
                "the level is random, so this solves only seed {seed}, and knows which tiles will fall"
            ));
        }
        let solution = self.limits.search(thread_count(self.threads), |budget| game.solve_within(budget));
        let was_interrupted = interrupt::was_pressed();
        if self.json {
            output::print_json(&answers::level(&solution, seed).interrupted_if(was_interrupted))?;
        } else {
            output::print(|out| text::level::write_solution(out, &level, game, &solution, was_interrupted))?;
        }
        Ok(if solution.is_proven() { Exit::Success } else { Exit::LimitReached })
    }
}
