//! A report as JSON for programs to read. `docs/playtest.md` has the fields.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{Replay, Report, Spread};
use crate::{Bot, Colour, Goal, Loss};

/// Past this limit, the list of rates ends with the last win, since it may be millions of moves long.
const LISTED_MOVES: u32 = 1_000;

#[derive(Serialize)]
struct Json<'a> {
    name: &'a str,
    bot: Bot,
    seed: u64,
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    limit: u32,
    max_moves: u32,
    moves_played: u64,
    win_rate_by_limit: Vec<f64>,
    scores: Option<Spread>,
    winning_scores: Option<Spread>,
    failed_goals: Vec<FailedGoal>,
    losses: BTreeMap<Loss, u64>,
    shuffles: u64,
    shuffled_games: u64,
    leftovers: BTreeMap<String, Vec<Vec<u64>>>,
    lost_game: Option<Replay>,
}

#[derive(Serialize)]
struct FailedGoal {
    goal: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    games: u64,
    left: Spread,
}

impl Report {
    fn win_rate_by_limit(&self) -> Vec<f64> {
        let mut rates = Vec::new();
        let mut extend = |length: usize, then: Option<f64>| {
            rates.resize(length.max(rates.len()), rates.last().copied().unwrap_or(0.0));
            rates.extend(then);
        };
        self.win_rates().for_each(|(moves, rate)| extend(moves as usize, Some(rate.value)));
        extend(self.max_moves().min(LISTED_MOVES) as usize + 1, None);
        rates
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let failed = self.shortfalls().into_iter().map(|shortfall| FailedGoal {
            goal: shortfall.goal.key(),
            colour: if let Goal::Collect(colour) = shortfall.goal { Some(colour) } else { None },
            games: shortfall.games,
            left: shortfall.left,
        });
        let rate = self.win_rate();
        let json = Json {
            name: self.level.name(),
            bot: self.bot(),
            seed: self.seed(),
            games: self.games(),
            wins: self.wins(),
            win_rate: rate.value,
            interval: [rate.low, rate.high],
            limit: self.limit(),
            max_moves: self.max_moves(),
            moves_played: self.moves_played(),
            win_rate_by_limit: self.win_rate_by_limit(),
            scores: self.scores(),
            winning_scores: self.winning_scores(),
            failed_goals: failed.collect(),
            losses: self.losses().collect(),
            shuffles: self.shuffles(),
            shuffled_games: self.shuffled_games(),
            leftovers: self.leftovers().map(|(kind, rows)| (kind.to_string(), rows)).collect(),
            lost_game: self.lost_game(),
        };
        json.serialize(serializer)
    }
}
