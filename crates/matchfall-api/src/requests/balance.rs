//! The requests that fit players and tune levels. A whole game would take too long for one request, so `profile` and
//! `tune` each play one level, and `fit` and `curve` put the results together.

use matchfall::internal::quote;
use matchfall_balance::{Audience, Fit, Observation, Players, Profile, Tuned, Tuner};
use matchfall_files::folder::natural_order;
use matchfall_import::{Rates, RatesKind};
use matchfall_levels::{Bot, Level, LevelReader, Player, PlaytestError, RuleSet};
use matchfall_view::{csv, html};
use serde::{Deserialize, Serialize};

use super::diagnostic::Diagnostic;
use super::edit::{edit_file, edit_in_place};
use super::rules;
use super::upload::{Upload, archive};
use crate::limits::SharedBudget;

const LEVEL_MILLISECONDS: u64 = 60_000;
const MAX_LEVELS: usize = 2_000;

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelSource {
    file: String,
    text: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct RatesRequest {
    /// The level files. One rules file may be among them.
    files: Vec<LevelSource>,
    /// The players' results, or with `is_curve` the targets.
    table: Option<Upload>,
    is_curve: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatesReply {
    /// The levels in natural order. With a table, only those that it has a rate for.
    levels: Vec<RatedLevel>,
    /// The text of the rules file, for the later requests.
    rules: Option<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RatedLevel {
    file: String,
    text: String,
    win_rate: Option<f64>,
    attempts: Option<u64>,
}

/// Reads a level file. `rules` stands for any rules file that the level names.
fn read_level(text: &str, rules: Option<&str>) -> Result<Level, Diagnostic> {
    let rules = rules::read(rules)?;
    let loader =
        |name: &str| rules.clone().ok_or_else(|| format!("choose the rules file {} too", quote(name)).into());
    Ok(LevelReader::new().with_loader(&loader).read_file(text)?.level)
}

impl RatesRequest {
    pub fn reply(self) -> Result<RatesReply, Diagnostic> {
        let (others, mut files): (Vec<_>, Vec<_>) =
            self.files.into_iter().partition(|file| LevelReader::is_rules_or_map(&file.text));
        let rules = others.into_iter().map(|file| file.text).find(|text| text.parse::<RuleSet>().is_ok());
        if !(1..=MAX_LEVELS).contains(&files.len()) {
            return Err(Diagnostic::new(format!(
                "found {} levels, expected 1 to the page's limit of {MAX_LEVELS}",
                files.len()
            )));
        }
        files.sort_by(|one, other| natural_order(one.file.as_ref(), other.file.as_ref()));
        let read = |file: &LevelSource| {
            read_level(&file.text, rules.as_deref()).map_err(|error| error.in_file(&file.file))
        };
        let levels = files.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let named = Vec::from_iter(files.iter().map(|file| file.file.as_str()).zip(&levels));
        let kind = if self.is_curve == Some(true) { RatesKind::Targets } else { RatesKind::Results };
        let read_rates = |table: &Upload| Rates::read(&table.input()?, kind, &named).map_err(Diagnostic::new);
        let rates = self.table.as_ref().map(read_rates).transpose()?;
        let rated = files.into_iter().enumerate().filter_map(|(index, LevelSource { file, text })| {
            let rate = match &rates {
                Some(rates) => Some(rates.levels[index]?),
                None => None,
            };
            Some(RatedLevel {
                file,
                text,
                win_rate: rate.map(|rate| rate.win_rate),
                attempts: rate.and_then(|rate| rate.attempts),
            })
        });
        let levels = Vec::from_iter(rated);
        if kind == RatesKind::Results && rates.is_some() {
            Fit::check_count(levels.len()).map_err(Diagnostic::new)?;
        }
        Ok(RatesReply { levels, rules, notes: rates.map(|rates| rates.notes).unwrap_or_default() })
    }
}

pub fn playtest_error(error: PlaytestError, command: &str) -> Diagnostic {
    match error {
        PlaytestError::Stopped(_) => Diagnostic::new(format!(
            "these games take too long for the page; `matchfall level {command}` has no limit"
        )),
        _ => Diagnostic::new(error),
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ProfileRequest {
    level: String,
    /// The text of the rules file that the level names.
    rules: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProfileReply {
    profile: Profile,
}

impl ProfileRequest {
    pub fn reply(&self) -> Result<ProfileReply, Diagnostic> {
        let level = read_level(&self.level, self.rules.as_deref())?;
        let budget = SharedBudget::new(LEVEL_MILLISECONDS);
        let profile = Profile::measure(&level, Profile::DEFAULT_GAMES, 0, &mut |playtest, level, games| {
            playtest.run(level, games, budget.part())
        });
        Ok(ProfileReply { profile: profile.map_err(|error| playtest_error(error, "fit"))? })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FitRequest {
    levels: Vec<Observation>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FitReply {
    /// The model's file.
    players: String,
    html: String,
    fit: Fit,
}

impl FitRequest {
    pub fn reply(&self) -> Result<FitReply, Diagnostic> {
        let fit = Fit::new(&self.levels, Profile::DEFAULT_GAMES).map_err(Diagnostic::new)?;
        Ok(FitReply {
            players: fit.players.to_string(),
            html: html::balance::fit_section(&fit.players, &fit.results).into_string(),
            fit,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayersRequest {
    /// The text of a model's file.
    players: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayersReply {
    players: String,
    html: String,
}

impl PlayersRequest {
    pub fn reply(self) -> Result<PlayersReply, Diagnostic> {
        let html = html::balance::fit_section(&read_players(&self.players)?, &[]).into_string();
        Ok(PlayersReply { players: self.players, html })
    }
}

/// Reads a model's file. The position of a mistake is in that file, so it must not select text in the level.
pub fn read_players(text: &str) -> Result<Players, Diagnostic> {
    text.parse().map_err(|error| Diagnostic::new(format!("in the players' file, {error}")))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct TuneRequest {
    level: String,
    file: Option<String>,
    /// The text of the rules file that the level names.
    rules: Option<String>,
    target: f64,
    bot: Option<Bot>,
    skill: Option<f64>,
    games: Option<u32>,
    /// The text of a model's file. It takes the place of the bot.
    players: Option<String>,
    only_moves: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TuneReply {
    tuned: Tuned,
    /// The level's file with the new values.
    text: String,
}

impl TuneRequest {
    pub fn reply(&self) -> Result<TuneReply, Diagnostic> {
        let rules = self.rules.as_deref();
        let level = read_level(&self.level, rules)?;
        if !(0.0..=1.0).contains(&self.target) || self.games == Some(0) {
            return Err(Diagnostic::new("expected at least one game, and a target from 0% to 100%"));
        }
        let audience = match &self.players {
            Some(text) => Audience::Players(read_players(text)?),
            None => Audience::Bot {
                player: Player::new(self.bot, self.skill).map_err(Diagnostic::new)?,
                games: self.games.map_or(Tuner::DEFAULT_GAMES, u64::from),
            },
        };
        let tuner = Tuner { is_only_moves: self.only_moves == Some(true), ..Tuner::new(audience) };
        let budget = SharedBudget::new(LEVEL_MILLISECONDS);
        let file = self.file.clone().unwrap_or_default();
        let result = tuner.tune(file, &level, self.target, &mut |playtest, level, games| {
            playtest.run(level, games, budget.part())
        });
        let (level, tuned) = result.map_err(|error| playtest_error(error, "tune"))?;
        let text = edit_in_place(&self.level, &level, &|text| read_level(text, rules).ok());
        Ok(TuneReply { tuned, text: text.unwrap_or_else(|| edit_file(&self.level, &level)) })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CurveRequest {
    /// The replies to `tune`.
    levels: Vec<TunedSource>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TunedSource {
    tuned: Tuned,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CurveReply {
    html: String,
    csv: String,
    /// A zip archive of the tuned level files, in Base64.
    zip: String,
}

impl CurveRequest {
    pub fn reply(&self) -> Result<CurveReply, Diagnostic> {
        let levels = Vec::from_iter(self.levels.iter().map(|level| &level.tuned));
        let mut table = Vec::new();
        csv::write_tuning(&mut table, &Vec::from_iter(levels.iter().copied().map(Ok)))
            .map_err(Diagnostic::new)?;
        Ok(CurveReply {
            html: html::balance::tuning_section(&levels).into_string(),
            csv: String::from_utf8_lossy(&table).into(),
            zip: archive(self.levels.iter().map(|level| (level.tuned.file.as_str(), level.text.as_str())))?,
        })
    }
}
