//! The JSON of a playtest's results, for programs to read. `docs/reference/playtest.md` describes the fields.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::bot::choose::Bot;
use crate::engine::status::Loss;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::name::Name;
use crate::playtest::comparison::Comparison;
use crate::playtest::report::{Replay, Report, Shortfall, StarShare};
use crate::playtest::statistics::Spread;
use crate::playtest::target::Target;

/// Past this many moves, the list of win rates ends at the last win, because `max_moves` may be in the millions.
const MAX_PADDED_MOVES: u32 = 1_000;

/// The JSON of a [`Report`].
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "Report"))]
struct ReportJson<'a> {
    /// The level's name, which may be empty.
    name: &'a str,
    /// The bot that played.
    bot: Bot,
    /// The bot's skill. Only the bot `casual` has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    skill: Option<f64>,
    /// The playtest's seed.
    seed: u64,
    /// The number of games.
    games: u64,
    /// The number of games that were won within `limit` moves.
    wins: u64,
    /// `wins` as a fraction of `games`.
    win_rate: f64,
    /// The lower and upper ends of the win rate's 95% interval.
    interval: [f64; 2],
    /// The number of moves within which a game had to be won.
    limit: u32,
    /// The maximum length of a game, including the moves past `limit`.
    max_moves: u32,
    /// The total number of moves in all games.
    moves_played: u64,
    /// Entry `n` is the win rate with a limit of `n` moves.
    win_rate_by_limit: Vec<f64>,
    /// The scores of all games, or null if there are no games.
    scores: Option<SpreadJson>,
    /// The scores of the games that were won, or null if no game was won.
    winning_scores: Option<SpreadJson>,
    /// For each star of the level, the wins that earned it. It is absent if the level has no stars.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    stars: Vec<StarShare>,
    /// The goals that some game missed, starting with the goal that was missed most often.
    failed_goals: Vec<FailedGoalJson>,
    /// The number of lost games, for each reason that occurred.
    #[cfg_attr(feature = "unstable-ts", ts(type = "Record<string, number>"))]
    losses: BTreeMap<Loss, u64>,
    /// The total number of shuffles.
    shuffles: u64,
    /// The number of games that had at least one shuffle.
    shuffled_games: u64,
    /// For each kind of thing that remained in a lost game, and for each cell by row and column, the number of lost
    /// games in which it remained there.
    #[cfg_attr(feature = "unstable-ts", ts(type = "Record<string, number[][]>"))]
    leftovers: BTreeMap<String, Vec<Vec<u64>>>,
    /// The first game that was lost, or null if no game was lost.
    lost_game: Option<Replay>,
}

/// A goal that some games missed.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "FailedGoal"))]
struct FailedGoalJson {
    /// The goal's key in the level file.
    goal: String,
    /// The name or family of the things that the goal counts. Only the goals of version 2 have this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    thing: Option<Name>,
    /// The colour to collect. Only the goal `collect` has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    colour: Option<Colour>,
    /// The number of games that missed the goal.
    games: u64,
    /// How much of the goal remained in those games.
    left: SpreadJson,
}

/// The JSON of a [`Spread`].
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "Quantiles"))]
struct SpreadJson {
    /// The lowest value.
    min: u64,
    /// The 10th percentile.
    p10: u64,
    /// The 25th percentile.
    p25: u64,
    /// The median.
    p50: u64,
    /// The 75th percentile.
    p75: u64,
    /// The 90th percentile.
    p90: u64,
    /// The highest value.
    max: u64,
}

/// The JSON of a [`Target`].
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "Target"))]
struct TargetJson {
    /// The requested win rate.
    wanted: f64,
    /// The lowest move limit that reaches the requested rate, or null if no limit up to `max_moves` does.
    moves: Option<u32>,
    /// The win rate at `moves`, or at `max_moves` if `moves` is null.
    win_rate: f64,
    /// The likely range of the limit. An end is null if it is past `max_moves`.
    between: [Option<u32>; 2],
    /// The highest move limit that was played.
    max_moves: u32,
}

/// The JSON of a [`Comparison`]. It leaves out the new version's report, which is usually printed next to it.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "Comparison"))]
struct ComparisonJson {
    /// The number of games that were won in the old version.
    wins: u64,
    /// The win rate of the old version.
    win_rate: f64,
    /// The number of seeds that were won only in the new version.
    gained: u64,
    /// The number of seeds that were won only in the old version.
    lost: u64,
    /// The new win rate minus the old win rate.
    change: f64,
    /// The lower and upper ends of the change's 95% interval.
    interval: [f64; 2],
    /// Whether the interval excludes 0.
    beyond_noise: bool,
}

impl<'a> ReportJson<'a> {
    fn new(report: &'a Report) -> Self {
        let rate = report.win_rate();
        Self {
            name: report.level.name(),
            bot: report.bot(),
            skill: report.player().skill(),
            seed: report.seed(),
            games: report.games(),
            wins: report.wins(),
            win_rate: rate.value,
            interval: [rate.low, rate.high],
            limit: report.limit(),
            max_moves: report.max_moves(),
            moves_played: report.moves_played(),
            win_rate_by_limit: if report.is_by_agent() { Vec::new() } else { win_rate_by_limit(report) },
            scores: report.scores().as_ref().map(SpreadJson::new),
            winning_scores: report.winning_scores().as_ref().map(SpreadJson::new),
            stars: report.stars().collect(),
            failed_goals: report.shortfalls().iter().map(FailedGoalJson::new).collect(),
            losses: report.losses().collect(),
            shuffles: report.shuffles(),
            shuffled_games: report.shuffled_games(),
            leftovers: report.heat_maps().collect(),
            lost_game: report.lost_game(),
        }
    }
}

/// The win rate for each move limit from 0 up.
fn win_rate_by_limit(report: &Report) -> Vec<f64> {
    let mut rates = Vec::new();
    let mut last_rate = 0.0;
    for (moves, rate) in report.win_rates() {
        rates.resize(moves as usize, last_rate);
        rates.push(rate.value);
        last_rate = rate.value;
    }
    let min_length = report.max_moves().min(MAX_PADDED_MOVES) as usize + 1;
    rates.resize(min_length.max(rates.len()), last_rate);
    rates
}

impl FailedGoalJson {
    fn new(shortfall: &Shortfall) -> Self {
        Self {
            goal: match shortfall.goal {
                Goal::Remove(name) | Goal::RemoveAll(name) => name.to_string(),
                goal => goal.key().into(),
            },
            thing: shortfall.goal.thing(),
            colour: if let Goal::Collect(colour) = shortfall.goal { Some(colour) } else { None },
            games: shortfall.games,
            left: SpreadJson::new(&shortfall.left),
        }
    }
}

impl SpreadJson {
    fn new(spread: &Spread) -> Self {
        Self {
            min: spread.quantile(0.0),
            p10: spread.quantile(0.1),
            p25: spread.quantile(0.25),
            p50: spread.quantile(0.5),
            p75: spread.quantile(0.75),
            p90: spread.quantile(0.9),
            max: spread.quantile(1.0),
        }
    }
}

#[cfg(feature = "unstable-ts")]
crate::typescript::same_type!(Report, ReportJson<'static>);

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ReportJson::new(self).serialize(serializer)
    }
}

impl Serialize for Spread {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SpreadJson::new(self).serialize(serializer)
    }
}

#[cfg(feature = "unstable-ts")]
crate::typescript::same_type!(Target, TargetJson);

impl Serialize for Target {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { wanted, moves, win_rate, between, max_moves } = *self;
        TargetJson { wanted, moves, win_rate, between, max_moves }.serialize(serializer)
    }
}

#[cfg(feature = "unstable-ts")]
crate::typescript::same_type!(Comparison, ComparisonJson);

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let change = self.change();
        let json = ComparisonJson {
            wins: self.old.wins(),
            win_rate: self.old.win_rate().value,
            gained: self.gained,
            lost: self.lost,
            change: change.value,
            interval: [change.low, change.high],
            beyond_noise: self.is_beyond_noise(),
        };
        json.serialize(serializer)
    }
}
