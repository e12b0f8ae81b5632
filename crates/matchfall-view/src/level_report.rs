//! The playtest of one level with its findings, and the text that the terminal and the HTML report share.

use matchfall_balance::{Predicted, Prediction};
use matchfall_learn::words::count;
use matchfall_levels::{Band, Comparison, Finding, Loss, Refill, Replay, Report, Severity, Spread, Target};
use serde::Serialize;

use crate::balance::PLAYERS_CAUTION;
use crate::words::{format_percent, goal_name, with_commas};

pub const CAUTION: &str = "A bot's win rate ranks levels. It is not a human's win rate.";

/// The warning that goes with some results.
pub fn caution(results: &[LevelResult]) -> &'static str {
    if results.iter().flatten().any(|level| level.players.is_some()) { PLAYERS_CAUTION } else { CAUTION }
}

/// Whether different bots played, as when a script joins several playtests to compare them.
pub(crate) fn has_several_players(results: &[LevelResult]) -> bool {
    let mut players = results.iter().flatten().map(|level| level.report.player());
    players.next().is_some_and(|first| players.any(|player| player != first))
}

/// The results for one level. This is also one entry of `matchfall level test --json`.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct LevelReport {
    pub file: String,
    #[serde(flatten)]
    pub report: Report,
    pub findings: Vec<Finding>,
    /// Reasons to read the figures with care.
    pub caveats: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    pub target: Option<Target>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    pub against: Option<Against>,
    /// What a fitted model predicts for the game's players.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    pub players: Option<Prediction>,
    /// Only the program has a gate, so the TypeScript type lacks this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(skip))]
    pub expect: Option<Expectation>,
    #[serde(skip)]
    pub lost_game: Option<Replay>,
    /// The value of `--rules`, which a replay needs too.
    #[serde(skip)]
    pub rules_flag: Option<String>,
}

/// The comparison with an older version of the level.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Against {
    pub file: String,
    #[serde(flatten)]
    pub comparison: Comparison,
}

/// Whether a level passes the gate of `level test --expect`.
#[derive(Serialize)]
pub struct Expectation {
    /// Without a band, only lint can fail the level.
    pub band: Option<Band>,
    pub passed: bool,
    /// Why the level failed, as a clause.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// The result of testing one level.
pub type LevelResult = Result<LevelReport, UntestedLevel>;

/// The title of a tested level, or the file of an untested one.
pub(crate) fn result_title(result: &LevelResult) -> &str {
    result.as_ref().map_or_else(|untested| untested.file.as_str(), LevelReport::title)
}

/// A level that could not be read or dealt.
#[derive(Serialize)]
pub struct UntestedLevel {
    pub file: String,
    pub error: String,
}

impl LevelReport {
    /// `target` is the win rate for which the report should find a move limit.
    pub fn new(file: String, report: Report, target: Option<f64>) -> Self {
        let level = report.level();
        let mut caveats = Vec::new();
        if let Some(level_limit) = level.moves().filter(|&level_limit| level_limit > report.limit()) {
            let moves = count(report.limit() as usize, "move");
            caveats.push(format!(
                "games stopped after {moves}, before the level's limit of {level_limit}, so later wins are missed"
            ));
        }
        if report.is_by_agent() {
            caveats.push(
                "the agent sees the moves that are left, so these results are only for this limit".into(),
            );
        }
        if !level.is_random() {
            caveats.push(
                "the level has no randomness, so `matchfall level solve` says exactly whether it can be won"
                    .into(),
            );
        }
        Self {
            file,
            findings: level.lint(),
            caveats,
            target: target.filter(|_| !report.is_by_agent()).map(|win_rate| report.target(win_rate)),
            against: None,
            players: None,
            expect: None,
            rules_flag: None,
            lost_game: report.lost_game(),
            report,
        }
    }

    /// Adds the comparison with an older version of the level, which is in `file`.
    pub fn against(self, file: String, comparison: Comparison) -> Self {
        Self { against: Some(Against { file, comparison }), ..self }
    }

    /// Adds a model's prediction. A target is then a rate for the players, and not for the bot.
    pub fn with_players(mut self, prediction: Prediction) -> Self {
        if prediction.at_limit.is_extrapolated {
            self.caveats.push(Predicted::EXTRAPOLATED.into());
        }
        Self {
            target: self.target.map(|target| prediction.target(target)),
            players: Some(prediction),
            ..self
        }
    }

    /// Adds the verdict of a gate. It judges the players' rate if there is a prediction, and otherwise the bot's.
    pub fn expecting(self, band: Option<Band>) -> Self {
        let rate = self.players.as_ref().map_or(self.report.win_rate().into(), |players| players.at_limit);
        let [low, high] = rate.interval;
        let outside = band.filter(|band| high < band.low() || low > band.high()).map(|band| {
            let side = if high < band.low() { "hard" } else { "easy" };
            let who = if self.players.is_some() { "players are predicted to win" } else { "the bot wins" };
            format!("too {side}: {who} {rate} of games, expected {}", describe_band(band))
        });
        let error = self.findings.iter().find(|finding| finding.severity == Severity::Error);
        let reason = error.map(|finding| format!("lint found an error: {}", finding.message)).or(outside);
        Self { expect: Some(Expectation { band, passed: reason.is_none(), reason }), ..self }
    }

    /// The level's name, or its file if it has no name. This is the user's text, so a view must escape it.
    pub fn title(&self) -> &str {
        if self.report.level().name().trim().is_empty() { &self.file } else { self.report.level().name() }
    }

    /// The main results, each as a label and a line of text. A line may contain the user's text.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let report = &self.report;
        let plural = if report.games() == 1 { "" } else { "s" };
        let skill = report.player().skill().map_or(String::new(), |skill| format!(" at skill {skill}"));
        let games = format!("{} {} game{plural}{skill}", with_commas(report.games()), report.bot());
        let limit = count(report.limit() as usize, "move");
        let mut facts = vec![("Wins", format!("{} of {games}, within {limit}", report.win_rate()))];
        if let Some(players) = &self.players {
            facts.push(("Players", format!("{}, as the fitted model predicts", players.at_limit)));
        }
        if let Some(Expectation { band: Some(band), passed, .. }) = self.expect {
            facts.push((
                "Expected",
                format!("{}: {}", describe_band(band), if passed { "passed" } else { "failed" }),
            ));
        }
        if let Some(target) = self.target {
            let whose = if self.players.is_some() { " This is the players' rate." } else { "" };
            facts.push(("Target", format!("{target}{whose}")));
        }
        if let Some(against) = &self.against {
            facts.push(("Against", format!("{}. {}", against.file, against.comparison)));
        }
        if let Some(scores) = report.scores() {
            facts.push(("Score", describe_scores(&scores)));
        }
        if let Some(scores) = report.winning_scores().filter(|_| report.wins() < report.games()) {
            facts.push(("If won", describe_scores(&scores)));
        }
        let stars = report.stars().map(|star| format!("{} in {:.1}%", star.stars, 100.0 * star.share));
        let stars = Vec::from_iter(stars);
        if !stars.is_empty() && report.wins() > 0 {
            facts.push(("Stars", format!("at least {} of wins", stars.join(", "))));
        }
        for (index, shortfall) in report.shortfalls().iter().enumerate() {
            let [median, p90] = [0.5, 0.9].map(|share| with_commas(shortfall.left.quantile(share)));
            let games = self.share_of_games(shortfall.games);
            let text =
                format!("{} in {games}: median {median} short, 90% within {p90}", goal_name(shortfall.goal));
            facts.push((if index == 0 { "Fails on" } else { "And on" }, text));
        }
        for (loss, games) in report.losses().filter(|&(loss, _)| loss != Loss::OutOfMoves) {
            facts.push(("Cut short", format!("in {}, when {loss}", self.share_of_games(games))));
        }
        if report.level().refill() != Refill::None {
            facts.push(("Shuffles", self.describe_shuffles()));
        }
        facts
    }

    /// A percentage, or a count if the percentage would round to 0.0.
    fn share_of_games(&self, games: u64) -> String {
        let percent = 100.0 * games as f64 / self.report.games() as f64;
        if percent < 0.05 { count(games as usize, "game") } else { format!("{percent:.1}% of games") }
    }

    fn describe_shuffles(&self) -> String {
        let games = self.report.shuffled_games();
        if games == 0 {
            return "never".to_owned();
        }
        let per_game = self.report.shuffles() as f64 / games as f64;
        format!("in {}, {per_game:.1} times in each of those", self.share_of_games(games))
    }

    /// The command that shows a lost game, if a game was lost.
    pub fn replay_command(&self) -> Option<String> {
        let Replay { seed, moves, .. } = self.lost_game.as_ref()?;
        let rules = self
            .rules_flag
            .as_ref()
            .map_or(String::new(), |name| format!(" --rules {}", shell_argument(name)));
        let player = self.report.player();
        let bot = match player.skill() {
            Some(skill) => format!("--skill {skill}"),
            None if self.report.is_by_agent() => {
                format!("--moves \"{}\"", Vec::from_iter(moves.iter().map(ToString::to_string)).join(" "))
            }
            None => format!("--bot {}", player.bot()),
        };
        Some(format!("matchfall level play {}{rules} --seed {seed} {bot}", shell_argument(&self.file)))
    }
}

fn describe_band(band: Band) -> String {
    format!("{} to {}", format_percent(band.low()), format_percent(band.high()))
}

fn describe_scores(scores: &Spread) -> String {
    let [low, median, high] = [0.1, 0.5, 0.9].map(|share| with_commas(scores.quantile(share)));
    format!("median {median}; the middle 80% of games from {low} to {high}")
}

/// A path written so that a shell passes it on unchanged, and so that it cannot be mistaken for a flag.
fn shell_argument(path: &str) -> String {
    let is_safe = |character: char| {
        character.is_alphanumeric()
            || "-_./".contains(character)
            || cfg!(windows) && "\\:".contains(character)
    };
    let path = if path.starts_with('-') && path != "-" { format!("./{path}") } else { path.to_owned() };
    if path.chars().all(is_safe) { path } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
