//! `matchfall level`, whose subcommands work with match-three levels.

mod baseline;
mod choices;
mod examples;
mod fit;
mod generate;
mod import;
mod level_set;
mod lint;
mod maps;
mod paths;
mod play;
mod rules;
mod solve;
mod solve_all;
mod source;
mod test;
mod test_progress;
mod tune;

use crate::exit::{CommandError, Exit};

const EXAMPLES: &str = "\
Examples:
  matchfall level examples
  matchfall level play two-ponds
  matchfall level solve my-level.toml --time-limit 5
  matchfall level import levels.xlsx
  matchfall level test levels --target 0.4 --html report.html
  matchfall level tune levels --target 0.4 --write
  matchfall level generate --moves 4 --unique > puzzle.toml";

/// Play, solve, test, tune and generate match-three levels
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
    Fit(fit::Fit),
    Tune(tune::Tune),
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
            Command::Fit(command) => command.run(),
            Command::Tune(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Examples(command) => command.run(),
            Command::Rules(command) => command.run(),
            Command::Maps(command) => command.run(),
        }
    }
}
