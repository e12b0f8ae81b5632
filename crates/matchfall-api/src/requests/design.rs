//! The requests for designing a level: lint, edits and playtests.

use matchfall_levels::{
    Bot, Budget, BuildError, Finding, Goal, Level, LevelReader, LevelText, Player, Playtest, ReadError,
    Report, RuleSet,
};
use matchfall_view::html;
use matchfall_view::level_report::LevelReport;
use matchfall_view::theme::signs::{self, Sign};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::balance::{playtest_error, read_players};
use super::diagnostic::Diagnostic;
use super::edit::edit_file;
use super::{rules, seed};
use crate::limits::{SharedBudget, playtest_budget};

const PLAYTEST_MILLISECONDS: u64 = 10_000;

/// A report replays one lost game, which has no budget. This limit keeps that replay short.
const MAX_MOVES: u32 = 5_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct LintRequest {
    /// A rules file stands for a plain board with those rules.
    level: String,
    /// The name of a rule set, or the text of a rules file. It replaces the rules that the level names.
    rules: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LintReply {
    notes: Vec<String>,
    /// The level as a TOML file.
    text: String,
    findings: Vec<Finding>,
    level: Level,
    /// Every sign that the level's rules allow.
    signs: Vec<Sign>,
    is_rules_file: bool,
}

impl LintRequest {
    pub fn reply(&self) -> Result<LintReply, Diagnostic> {
        let rules_file =
            self.level.parse::<RuleSet>().ok().filter(|_| LevelReader::is_rules_or_map(&self.level));
        let is_rules_file = rules_file.is_some();
        let (level, notes) = match rules_file {
            Some(rules) => (
                plain_level(rules)?,
                vec!["the file has only rules, so they were given a plain board".into()],
            ),
            None => {
                let LevelText { level, notes, .. } = rules::read_level(&self.level, self.rules.as_deref())?;
                (level, notes.iter().map(ToString::to_string).collect())
            }
        };
        let signs = signs::of_rules(&level.rules());
        Ok(LintReply { notes, text: level.to_string(), findings: level.lint(), level, signs, is_rules_file })
    }
}

fn plain_level(rules: RuleSet) -> Result<Level, Diagnostic> {
    // Rules with no refill have the goal to clear the board.
    let builder = Level::builder(8, 8).with_rules(rules);
    builder
        .build()
        .or_else(|_| builder.with_moves(Some(20)).with_goal(Goal::Score, 5000).build())
        .map_err(Diagnostic::new)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct EditRequest {
    /// The level as the page's form has it now.
    level: String,
    /// The file that the level was opened from.
    source: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditReply {
    /// The source with the changes, as a TOML file.
    text: String,
    findings: Vec<Finding>,
}

impl EditRequest {
    pub fn reply(&self) -> Result<EditReply, Diagnostic> {
        // The user sees a form and not this text, so an error has no position and no advice on syntax.
        let level: Level = self.level.parse().map_err(|error: ReadError| {
            let no_goal = BuildError::NoGoal.to_string();
            if error.message().starts_with(&no_goal) {
                Diagnostic::new(format!("{no_goal}: set a goal, or turn off Refill"))
            } else {
                Diagnostic::new(error.message())
            }
        })?;
        let text = edit_file(self.source.as_deref().unwrap_or_default(), &level);
        Ok(EditReply { text, findings: level.lint() })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct TestRequest {
    level: String,
    /// The name of a rule set, or the text of a rules file. It replaces the rules that the level names.
    rules: Option<String>,
    bot: Option<Bot>,
    /// The skill of the bot `casual`.
    skill: Option<f64>,
    /// The text of a model's file, to predict the players' win rate too.
    players: Option<String>,
    #[cfg_attr(test, ts(optional, type = "number | string | null"))]
    seed: Option<Value>,
    /// The number of games to add. With `so_far` it may be 0, to get the same report again.
    games: u32,
    /// The `so_far` of the previous reply.
    so_far: Option<String>,
    target: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TestReply {
    /// The saved report of all the games, for the next request.
    so_far: String,
    html: String,
    report: LevelReport,
}

impl TestRequest {
    pub fn reply(&self) -> Result<TestReply, Diagnostic> {
        let level = rules::read_level(&self.level, self.rules.as_deref())?.level;
        if level.moves() > Some(MAX_MOVES) {
            return Err(Diagnostic::new(format!(
                "the level is past the page's limit of {MAX_MOVES} moves; `matchfall level test` has none"
            )));
        }
        let has_games = self.games > 0 || self.so_far.is_some();
        if !has_games || self.target.is_some_and(|rate| !(rate > 0.0 && rate <= 1.0)) {
            return Err(Diagnostic::new(
                "expected at least one game, and a target above 0% and at most 100%",
            ));
        }
        let earlier = self.so_far.as_deref().map(Report::restore).transpose()?;
        let first_game = earlier.as_ref().map_or(0, Report::games);
        let games = first_game..first_game.saturating_add(self.games.into());
        let players = self.players.as_deref().map(read_players).transpose()?;
        let player = Player::new(self.bot, self.skill).map_err(Diagnostic::new)?;
        let playtest = Playtest::by(player).with_seed(seed::parse(self.seed.as_ref())?);
        let budget = playtest_budget(PLAYTEST_MILLISECONDS, self.games.into());
        // Starting from no games refuses the report of another playtest before any game is played.
        let mut report = playtest.run(&level, 0..0, Budget::default()).map_err(Diagnostic::new)?;
        if let Some(earlier) = earlier {
            report.merge(&earlier).map_err(Diagnostic::new)?;
        }
        let new_games = playtest.run(&level, games, budget).map_err(|error| playtest_error(error, "test"))?;
        report.merge(&new_games).map_err(Diagnostic::new)?;
        let (max_moves, seed) = (report.max_moves(), report.seed());
        let mut report = LevelReport::new(String::new(), report, self.target);
        if let Some(players) = players {
            let budget = SharedBudget::new(PLAYTEST_MILLISECONDS);
            let prediction = players.predict(&level, max_moves, seed, &mut |playtest, level, games| {
                playtest.run(level, games, budget.part())
            });
            report = report.with_players(prediction.map_err(|error| playtest_error(error, "test"))?);
        }
        Ok(TestReply {
            so_far: report.report.save(),
            html: html::report::section(&report).into_string(),
            report,
        })
    }
}
