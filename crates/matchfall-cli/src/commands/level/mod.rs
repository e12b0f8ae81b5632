//! `matchfall level`.

mod examples;
mod generate;
mod play;
mod solve;
mod source;

use crate::exit::{Exit, Failure};

const EXAMPLES: &str = "\
Examples:
  matchfall level examples
  matchfall level play two-ponds
  matchfall level solve my-level.toml --time-limit 5
  matchfall level generate --moves 4 --unique > puzzle.toml";

/// Play, solve and generate match-three levels
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Level {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Play),
    Solve(solve::Solve),
    Generate(generate::Generate),
    Examples(examples::Examples),
}

impl Level {
    pub fn run(self) -> Result<Exit, Failure> {
        match self.command {
            Command::Play(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Examples(command) => command.run(),
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Swaps {
    /// A swap must make a run, or set off specials
    Matching,
    /// Any swap to the left or right, or a step into an empty cell there
    Sideways,
}

impl From<Swaps> for matchfall_levels::Swaps {
    fn from(swaps: Swaps) -> Self {
        match swaps {
            Swaps::Matching => Self::Matching,
            Swaps::Sideways => Self::Sideways,
        }
    }
}
