//! The values of `--rules`, `--swaps`, `--bot` and `--players`.

use std::path::{Path, PathBuf};

use matchfall_balance::Players;
use matchfall_files::{Input, InputError, MAX_PAIR_BYTES, rules};
use matchfall_levels::{Player, RuleSet};

use crate::exit::CommandError;
use crate::flags::parse_share;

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
enum Bot {
    /// Plays a random legal move
    Random,
    /// Plays the move that makes the most progress towards the goals, using only the visible tiles
    Greedy,
    /// Looks ahead by simulating random refills. It takes about 25 times as long as greedy
    Search,
    /// Plays on from each move many times. It is the strongest, and takes about 40 times as long as search
    Expert,
    /// Overlooks moves and misjudges them. --skill sets how often
    Casual,
}

impl From<Bot> for matchfall_levels::Bot {
    fn from(bot: Bot) -> Self {
        match bot {
            Bot::Random => Self::Random,
            Bot::Greedy => Self::Greedy,
            Bot::Search => Self::Search,
            Bot::Expert => Self::Expert,
            Bot::Casual => Self::Casual,
        }
    }
}

#[derive(clap::Args)]
pub struct BotFlags {
    /// The bot that plays the games [default: greedy]
    #[arg(long, value_name = "BOT")]
    bot: Option<Bot>,

    /// Let the casual bot play with this skill, from 0 (as random) to 1 (as search). Its default is 0.5
    #[arg(long, value_name = "X", value_parser = parse_skill, allow_negative_numbers = true)]
    skill: Option<f64>,
}

impl BotFlags {
    /// Returns `None` if neither flag was given.
    pub fn player(&self) -> Result<Option<Player>, CommandError> {
        let player = Player::new(self.bot.map(Into::into), self.skill).map_err(CommandError::new)?;
        Ok((self.bot.is_some() || self.skill.is_some()).then_some(player))
    }
}

fn parse_skill(text: &str) -> Result<f64, &'static str> {
    parse_share(text).ok_or("expected a skill from 0 to 1, such as 0.4")
}

#[derive(clap::Args)]
pub struct PlayersFlag {
    /// Predict the win rates of your own players, with the model that `level fit` saved in this file
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub players: Option<PathBuf>,
}

impl PlayersFlag {
    pub fn load(&self) -> Result<Option<Players>, InputError> {
        self.players.clone().map(|path| Input::File(path).read(MAX_PAIR_BYTES, str::parse)).transpose()
    }
}
