//! The playtest of one level with its findings, in the words that the terminal and the pages share.

use matchfall_learn::words::count;
use matchfall_levels::{Comparison, Finding, Loss, Refill, Replay, Report, Spread, Target};
use serde::Serialize;

use crate::words::{goal_name, with_commas};

pub const CAUTION: &str = "A bot's win rate ranks levels. It is not a human's.";

/// It serialises as an entry of `matchfall level test --json`.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct LevelReport {
    pub file: String,
    #[serde(flatten)]
    pub report: Report,
    pub findings: Vec<Finding>,
    /// What makes the figures mean something else than usual.
    pub caveats: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    pub target: Option<Target>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    pub against: Option<Against>,
    #[serde(skip)]
    pub lost_game: Option<Replay>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Against {
    pub file: String,
    #[serde(flatten)]
    pub comparison: Comparison,
}

/// The result of testing one level.
pub type LevelResult = Result<LevelReport, UntestedLevel>;

/// A level that could not be read or dealt.
#[derive(Serialize)]
pub struct UntestedLevel {
    pub file: String,
    pub error: String,
}

impl LevelReport {
    pub fn new(file: String, report: Report, target: Option<f64>) -> Self {
        let (level, mut caveats) = (report.level(), Vec::new());
        if let Some(own) = level.moves().filter(|&own| own > report.limit()) {
            let stop = count(report.limit() as usize, "move");
            caveats.push(format!(
                "games stopped after {stop}, before the level's limit of {own}, so later wins are missed"
            ));
        }
        if !level.is_random() {
            caveats.push("the level has no chance in it, so `matchfall level solve` says exactly whether it can be won".into());
        }
        let (findings, target, lost_game) =
            (level.lint(), target.map(|wanted| report.target(wanted)), report.lost_game());
        Self { file, report, findings, caveats, target, against: None, lost_game }
    }

    pub fn against(self, file: String, comparison: Comparison) -> Self {
        Self { against: Some(Against { file, comparison }), ..self }
    }

    /// The level's name, or else its file's. It is the user's text.
    pub fn title(&self) -> &str {
        if self.report.level().name().trim().is_empty() { &self.file } else { self.report.level().name() }
    }

    /// Labels, each with a line that may hold the user's text.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let report = &self.report;
        let share = |games: u64| match 100.0 * games as f64 / report.games() as f64 {
            ..0.05 => count(games as usize, "game"),
            share => format!("{share:.1}% of games"),
        };
        let games = format!(
            "{} {} game{}",
            with_commas(report.games()),
            report.bot(),
            if report.games() == 1 { "" } else { "s" }
        );
        let mut facts = vec![(
            "Wins",
            format!("{} of {games}, within {}", report.win_rate(), count(report.limit() as usize, "move")),
        )];
        facts.extend(self.target.map(|target| ("Target", target.to_string())));
        facts.extend(
            self.against
                .as_ref()
                .map(|against| ("Against", format!("{}. {}", against.file, against.comparison))),
        );

        let scores = |scores: Spread| {
            let [low, median, high] = [0.1, 0.5, 0.9].map(|share| with_commas(scores.quantile(share)));
            format!("median {median}; the middle 80% of games from {low} to {high}")
        };
        facts.extend(report.scores().map(|all| ("Score", scores(all))));
        facts.extend(
            report
                .winning_scores()
                .filter(|_| report.wins() < report.games())
                .map(|won| ("If won", scores(won))),
        );
        for (index, missed) in report.shortfalls().iter().enumerate() {
            let [median, most] = [0.5, 0.9].map(|share| with_commas(missed.left.quantile(share)));
            let text = format!(
                "{} in {}: median {median} short, 90% within {most}",
                goal_name(missed.goal),
                share(missed.games)
            );
            facts.push((if index == 0 { "Fails on" } else { "And on" }, text));
        }
        for (loss, games) in report.losses().filter(|&(loss, _)| loss != Loss::OutOfMoves) {
            facts.push(("Cut short", format!("in {}, when {loss}", share(games))));
        }
        let shuffles = match report.shuffled_games() {
            0 => "never".to_owned(),
            games => format!(
                "in {}, {:.1} times in each of those",
                share(games),
                report.shuffles() as f64 / games as f64
            ),
        };
        facts.extend((report.level().refill() != Refill::None).then_some(("Shuffles", shuffles)));
        facts
    }

    /// The command that shows a lost game.
    pub fn replay(&self) -> Option<String> {
        let is_plain = |sign: char| {
            sign.is_alphanumeric() || "-_./".contains(sign) || cfg!(windows) && "\\:".contains(sign)
        };
        let file = if self.file.starts_with('-') && self.file != "-" {
            format!("./{}", self.file)
        } else {
            self.file.clone()
        };
        let file =
            if file.chars().all(is_plain) { file } else { format!("'{}'", file.replace('\'', r"'\''")) };
        Some(format!(
            "matchfall level play {file} --seed {} --bot {}",
            self.lost_game.as_ref()?.seed,
            self.report.bot()
        ))
    }
}
