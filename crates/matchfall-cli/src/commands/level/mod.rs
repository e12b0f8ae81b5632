//! `matchfall level`, whose subcommands work with match-three levels.

mod baseline;
mod choices;
mod examples;
mod generate;
mod import;
mod lint;
mod maps;
mod paths;
mod play;
mod rules;
mod solve;
mod source;
mod test;
mod test_progress;

use crate::exit::{CommandError, Exit};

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
    Rules(rules::Rules),
    Maps(maps::Maps),
}

impl Level {
    pub fn run(self) -> Result<Exit, CommandError> {
        match self.command {
            Command::Play(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Import(command) => command.run(),
            Command::Lint(command) => command.run(),
            Command::Test(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Examples(command) => command.run(),
            Command::Rules(command) => command.run(),
            Command::Maps(command) => command.run(),
        }
    }
}
