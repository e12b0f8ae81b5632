//! The report of a playtest.

use std::ops::Range;

use serde::Serialize;

use crate::bot::choose::Bot;
use crate::bot::player::Player;
use crate::engine::status::Loss;
use crate::level::definition::Level;
use crate::model::goal::Goal;
use crate::model::place::Move;
use crate::playtest::counts::Counts;
use crate::playtest::leftover::{HeatMap, Leftover};
use crate::playtest::settings::Playtest;
use crate::playtest::statistics::{Rate, Spread};

/// The statistics of some games of a level. They describe each game at the level's own move limit. The exceptions are
/// [`Report::moves_played`] and the win rates at other limits, which include the moves past that limit.
///
/// A report serialises as `matchfall level test --json` prints it. To merge it elsewhere, use [`Report::save`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) playtest: Playtest,
    pub(crate) level: Level,
    /// The numbers of the games, as sorted ranges. No range is empty, and no two ranges touch.
    pub(crate) numbers: Vec<Range<u64>>,
    pub(crate) counts: Counts,
    /// The moves of the first lost game, if a user's function played it. A bot's moves are not stored.
    pub(crate) lost_moves: Vec<Move>,
}

/// How often, and by how much, one goal was missed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// The goal.
    pub goal: Goal,
    /// The number of games that did not meet the goal.
    pub games: u64,
    /// How much of the goal remained in those games.
    pub left: Spread,
}

/// How many wins earned one star of a level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct StarShare {
    /// The number of the star, counted from 1.
    pub stars: usize,
    /// The score that the star needs.
    pub score: u64,
    /// The number of wins with at least that score.
    pub wins: u64,
    /// `wins` as a fraction of all the wins. It is 0 if no game was won.
    pub share: f64,
}

/// The seed and the moves that are needed to play a game again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "LostGame"))]
pub struct Replay {
    /// The seed to pass to [`Level::start`].
    pub seed: u64,
    /// The moves that the bot made.
    pub moves: Vec<Move>,
}

/// Why two reports cannot be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// The reports are not parts of the same playtest.
    #[error("the reports differ in their level, bot, seed or maximum number of moves")]
    Different,
    /// Both reports contain the same game, which would be counted twice.
    #[error("the reports have a game in common")]
    Overlap,
}

impl Report {
    pub(crate) fn new(playtest: Playtest, level: Level, games: Range<u64>, counts: Counts) -> Self {
        let playtest = playtest.with_max_moves(Some(playtest.max_moves(&level)));
        let numbers = if games.is_empty() { Vec::new() } else { vec![games] };
        Self { playtest, level, numbers, counts, lost_moves: Vec::new() }
    }

    /// Adds the games of another part of the same playtest.
    ///
    /// # Errors
    /// If `other` belongs to another playtest, or has a game in common with this report. This report is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        if (self.playtest, &self.level) != (other.playtest, &other.level) || self.is_by_agent() {
            return Err(MergeError::Different);
        }
        let mut numbers = [&self.numbers[..], &other.numbers].concat();
        numbers.sort_by_key(|range| range.start);
        if numbers.windows(2).any(|pair| pair[0].end > pair[1].start) {
            return Err(MergeError::Overlap);
        }
        self.numbers.clear();
        for range in numbers {
            match self.numbers.last_mut() {
                Some(last) if last.end == range.start => last.end = range.end,
                _ => self.numbers.push(range),
            }
        }
        self.counts.merge(&other.counts);
        Ok(())
    }

    /// The level that was tested.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The bot that played.
    pub fn bot(&self) -> Bot {
        self.player().bot()
    }

    /// The bot that played, with its skill.
    pub fn player(&self) -> Player {
        self.playtest.player
    }

    /// Whether a user's function played. It saw the moves that were left, so the report says nothing of other limits.
    #[doc(hidden)]
    pub fn is_by_agent(&self) -> bool {
        self.bot() == Bot::Agent
    }

    /// The playtest's seed.
    pub fn seed(&self) -> u64 {
        self.playtest.seed
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.counts.games
    }

    /// The number of moves within which a game had to be won. This is the level's move limit, or
    /// [`Report::max_moves`] if that is lower or the level has no limit.
    pub fn limit(&self) -> u32 {
        self.playtest.limit(&self.level)
    }

    /// The maximum length of a game, including the moves past the level's limit.
    pub fn max_moves(&self) -> u32 {
        self.playtest.max_moves(&self.level)
    }

    /// The total number of moves in all games, including the moves past the level's limit.
    pub fn moves_played(&self) -> u64 {
        self.counts.moves_played
    }

    /// The number of games that were won within the limit.
    pub fn wins(&self) -> u64 {
        self.wins_within(self.limit())
    }

    /// The fraction of the games that were won within the limit.
    pub fn win_rate(&self) -> Rate {
        self.win_rate_within(self.limit())
    }

    /// The win rate that the level has with another move limit, up to [`Report::max_moves`]. A playtest with that
    /// limit gives exactly this rate, because no bot sees the limit.
    pub fn win_rate_within(&self, moves: u32) -> Rate {
        Rate::of(self.wins_within(moves), self.games())
    }

    fn wins_within(&self, moves: u32) -> u64 {
        self.counts.wins_by_move.range(..=moves).map(|(_, games)| games).sum()
    }

    /// Each move limit at which the win rate rises, with the win rate at that limit.
    pub fn win_rates(&self) -> impl Iterator<Item = (u32, Rate)> {
        self.counts.wins_by_move.iter().scan(0, |wins, (&moves, &games)| {
            *wins += games;
            Some((moves, Rate::of(*wins, self.games())))
        })
    }

    /// The scores of all games, or `None` if the report has no games.
    pub fn scores(&self) -> Option<Spread> {
        self.counts.scores.spread()
    }

    /// The scores of the games that were won, or `None` if no game was won.
    pub fn winning_scores(&self) -> Option<Spread> {
        self.counts.winning_scores.spread()
    }

    /// Each goal that some game missed, starting with the goal that was missed most often.
    pub fn shortfalls(&self) -> Vec<Shortfall> {
        let goals = self.level.settings.goals.iter().zip(&self.counts.shortfalls);
        let mut missed = Vec::from_iter(goals.filter_map(|(&(goal, _), histogram)| {
            Some(Shortfall { goal, games: histogram.games(), left: histogram.spread()? })
        }));
        missed.sort_by_key(|shortfall| std::cmp::Reverse(shortfall.games));
        missed
    }

    /// Each reason why games were lost, with the number of those games.
    pub fn losses(&self) -> impl Iterator<Item = (Loss, u64)> {
        self.counts.losses.iter().map(|(&loss, &games)| (loss, games))
    }

    /// The total number of shuffles in all games.
    pub fn shuffles(&self) -> u64 {
        self.counts.shuffles
    }

    /// The number of games that had at least one shuffle.
    pub fn shuffled_games(&self) -> u64 {
        self.counts.shuffled_games
    }

    /// For each star of the level, the wins that earned it.
    pub fn stars(&self) -> impl Iterator<Item = StarShare> {
        let all_wins = self.wins().max(1) as f64;
        let stars = (1..).zip(self.level.stars()).zip(&self.counts.stars);
        stars.map(move |((stars, &score), &wins)| StarShare {
            stars,
            score,
            wins,
            share: wins as f64 / all_wins,
        })
    }

    /// The name of each kind of thing that remained in some lost game, with a table by row and column: for each cell,
    /// the number of lost games in which the thing remained there. The names are those of [`Leftover`] in version 1,
    /// and otherwise those of the rules. For a floor that a goal must spread, the table is `missing NAME`.
    pub fn heat_maps(&self) -> impl Iterator<Item = (String, Vec<Vec<u64>>)> {
        let maps = HeatMap::all(&self.level).into_iter().zip(&self.counts.leftovers);
        maps.filter(|(_, cells)| cells.iter().any(|&games| games > 0))
            .map(|(map, cells)| (map.name, cells.chunks(self.level.board.columns()).map(Vec::from).collect()))
    }

    /// Those of the [heat maps](Report::heat_maps) that version 1 has.
    pub fn leftovers(&self) -> impl Iterator<Item = (Leftover, Vec<Vec<u64>>)> {
        let kind = |name: &str| Leftover::ALL.into_iter().find(|kind| kind.to_string() == name);
        self.heat_maps().filter_map(move |(name, rows)| Some((kind(&name)?, rows)))
    }

    /// The first game that was lost. The report does not store moves, so the bot plays that game again.
    pub fn lost_game(&self) -> Option<Replay> {
        let seed = self.playtest.seed_of(self.counts.first_loss?);
        if self.is_by_agent() {
            return Some(Replay { seed, moves: self.lost_moves.clone() });
        }
        let moves = self.player().moves(self.level.start(seed).ok()?).take(self.limit() as usize).collect();
        Some(Replay { seed, moves })
    }
}
