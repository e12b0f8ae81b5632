//! `matchfall level solve`.

use super::source::Source;
use crate::commands::limits::Limits;
use crate::exit::{Exit, Failure};
use crate::flags::threads;
use crate::output;
use matchfall_api::answers;
use matchfall_view::text;

const EXAMPLES: &str = "\
Examples:
  matchfall level solve mayan-steps
  matchfall level solve my-level.toml --seed 7 --time-limit 5
  matchfall level solve --json AAB/BBA";

/// Find the fewest moves that win a level
///
/// The answer is exact, and -1 where no moves win within the level's limit. With refill, it is for one seed. If
/// a limit stops the search first, the exit code is 3, and it shows the bounds and the best moves that it has.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    limits: Limits,

    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self) -> Result<Exit, Failure> {
        let (level, game) = self.source.start()?;
        let seed = level.is_random().then_some(self.source.seed);
        if let Some(seed) = seed {
            self.source.text.note(&format!(
                "the level has chance in it, so this solves seed {seed} alone, and sees the tiles to come"
            ));
        }
        let solution = self.limits.search(threads(self.threads), |budget| game.solve_within(budget));
        if self.json {
            output::print_json(&answers::level(&solution, seed))?;
        } else {
            output::print(|out| text::level::write_solution(out, &level, game, &solution))?;
        }
        Ok(if solution.is_proven() { Exit::Answer } else { Exit::Limit })
    }
}
