//! `matchfall level`.

mod examples;
mod generate;
mod import;
mod lint;
pub mod pack;
mod play;
mod solve;
pub mod source;
mod test;

use crate::exit::{Exit, Failure};

const EXAMPLES: &str = "\
Examples:
  matchfall level examples
  matchfall level play two-ponds
  matchfall level solve my-level.toml --time-limit 5
  matchfall level import levels.xlsx
  matchfall level test levels --target 0.4 --html report.html
  matchfall level generate --moves 4 --unique > puzzle.toml";

/// Play, solve, test and generate match-three levels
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
    Import(import::Import),
    Lint(lint::Lint),
    Test(test::Test),
    Generate(generate::Generate),
    Examples(examples::Examples),
}

impl Level {
    pub fn run(self) -> Result<Exit, Failure> {
        match self.command {
            Command::Play(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Import(command) => command.run(),
            Command::Lint(command) => command.run(),
            Command::Test(command) => command.run(),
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum Bot {
    /// Any legal move
    Random,
    /// The move that does most for the goals with the tiles in sight
    Greedy,
    /// Looks ahead against refills that it makes up, and takes about 25 times as long
    Search,
}

impl From<Bot> for matchfall_levels::Bot {
    fn from(bot: Bot) -> Self {
        match bot {
            Bot::Random => Self::Random,
            Bot::Greedy => Self::Greedy,
            Bot::Search => Self::Search,
        }
    }
}
