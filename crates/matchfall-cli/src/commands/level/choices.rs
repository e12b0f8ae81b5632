//! The values of `--rules`, `--swaps` and `--bot`.

use std::path::Path;

use matchfall_files::{InputError, rules};
use matchfall_levels::RuleSet;

#[derive(clap::Args)]
pub struct RulesFlag {
    /// Use these rules: the name of a rule set, which `matchfall level rules` lists, or the path of a rules file
    #[arg(long, value_name = "NAME", value_hint = clap::ValueHint::FilePath)]
    pub rules: Option<String>,
}

impl RulesFlag {
    pub fn load(&self) -> Result<Option<RuleSet>, InputError> {
        self.rules.as_ref().map(|name| rules::load(name, Path::new(""))).transpose()
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Swaps {
    /// A swap must make a run, or activate special tiles
    Matching,
    /// Any swap to the left or right is allowed, and so is moving a tile sideways into an empty cell
    Sideways,
    /// A piece slides into an empty cell on its left or right
    Slide,
    /// A tap clears a group of tiles of one colour
    Tap,
}

impl From<Swaps> for matchfall_levels::Swaps {
    fn from(swaps: Swaps) -> Self {
        match swaps {
            Swaps::Matching => Self::Matching,
            Swaps::Sideways => Self::Sideways,
            Swaps::Slide => Self::Slide,
            Swaps::Tap => Self::Tap,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Bot {
    /// Plays a random legal move
    Random,
    /// Plays the move that makes the most progress towards the goals, using only the visible tiles
    Greedy,
    /// Looks ahead by simulating random refills. It takes about 25 times as long as greedy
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
