//! What a playtest found.

use std::fmt;
use std::ops::Range;

use matchfall::internal::count;
use serde::Serialize;

use super::counts::Counts;
use super::{Playtest, Rate, Spread};
use crate::engine::cells::Cells;
use crate::{Bot, Game, Goal, Level, Loss, Move};

/// What some games of a level showed. All but [`Report::moves_played`] and the rates at other limits is as things
/// stood at the level's own limit.
///
/// It serialises as what `matchfall level test --json` prints. To merge it elsewhere, use [`Report::save`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) playtest: Playtest,
    pub(super) level: Level,
    /// The numbers of its games, in order, in ranges that are not empty and do not touch.
    pub(super) numbers: Vec<Range<u64>>,
    pub(super) counts: Counts,
}

/// How one goal was missed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// The goal.
    pub goal: Goal,
    /// The games that did not meet it.
    pub games: u64,
    /// How much of it was left in those games.
    pub left: Spread,
}

/// The move limit for a wanted win rate. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Target {
    /// The rate that was wanted.
    pub wanted: f64,
    /// The least limit that reaches it, if any that was played does.
    pub moves: Option<u32>,
    /// The rate at that limit, or else at the highest that was played.
    pub win_rate: f64,
    /// The least limit whose interval reaches the rate, and the least whose interval is wholly above it.
    pub between: [Option<u32>; 2],
    /// The highest limit that was played.
    pub max_moves: u32,
}

/// A game to play again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Replay {
    /// For [`Level::start`].
    pub seed: u64,
    /// The bot's.
    pub moves: Vec<Move>,
}

/// Something that a lost game may leave on a cell. It displays as a noun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Leftover {
    /// Of either depth.
    Jelly,
    /// Frosting, chocolate or a lock.
    Blockers,
    /// One that did not get down.
    Ingredients,
    /// A tile, where the goal is to clear them all.
    Tiles,
}

/// Why two reports do not merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// They are no parts of one playtest.
    #[error("the reports differ in their level, bot, seed or most moves")]
    Different,
    /// A game would count twice.
    #[error("the reports have a game in common")]
    Overlap,
}

impl Report {
    pub(super) fn new(playtest: Playtest, level: Level, games: Range<u64>, counts: Counts) -> Self {
        let playtest = playtest.with_max_moves(Some(playtest.max_moves(&level)));
        Self { playtest, level, numbers: Vec::from_iter((!games.is_empty()).then_some(games)), counts }
    }

    /// Adds the games of another part of the same playtest.
    ///
    /// # Errors
    /// If it is no such part. The report is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<(), MergeError> {
        if (self.playtest, &self.level) != (other.playtest, &other.level) {
            return Err(MergeError::Different);
        }
        let mut numbers = [&self.numbers[..], &other.numbers].concat();
        numbers.sort_by_key(|range| range.start);
        if numbers.windows(2).any(|pair| pair[0].end > pair[1].start) {
            return Err(MergeError::Overlap);
        }
        numbers.dedup_by(|next, kept| (kept.end == next.start).then(|| kept.end = next.end).is_some());
        self.numbers = numbers;
        self.counts.merge(&other.counts);
        Ok(())
    }

    /// The level that was tested.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Who played.
    pub fn bot(&self) -> Bot {
        self.playtest.bot
    }

    /// The playtest's seed.
    pub fn seed(&self) -> u64 {
        self.playtest.seed
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.counts.games
    }

    /// The moves by which a game had to be won: the level's limit, unless games stopped before it or it has none.
    pub fn limit(&self) -> u32 {
        self.playtest.limit(&self.level)
    }

    /// How far games went on.
    pub fn max_moves(&self) -> u32 {
        self.playtest.max_moves(&self.level)
    }

    /// All moves of all games, those past the limit too.
    pub fn moves_played(&self) -> u64 {
        self.counts.moves_played
    }

    /// The games that were won within the limit.
    pub fn wins(&self) -> u64 {
        self.wins_within(self.limit())
    }

    /// Their share.
    pub fn win_rate(&self) -> Rate {
        self.win_rate_within(self.limit())
    }

    /// The win rate that the level has with another limit, of up to [`Report::max_moves`]. It is exactly what a
    /// playtest with that limit gives, since no bot sees the limit.
    pub fn win_rate_within(&self, moves: u32) -> Rate {
        Rate::of(self.wins_within(moves), self.games())
    }

    fn wins_within(&self, moves: u32) -> u64 {
        self.counts.wins_by_move.range(..=moves).map(|(_, games)| games).sum()
    }

    /// Each limit at which the win rate rises, with the rate from there on.
    pub fn win_rates(&self) -> impl Iterator<Item = (u32, Rate)> {
        self.counts.wins_by_move.iter().scan(0, |wins, (&moves, &games)| {
            *wins += games;
            Some((moves, Rate::of(*wins, self.games())))
        })
    }

    /// The limit that gives a win rate, which is above 0 and at most 1.
    pub fn target(&self, wanted: f64) -> Target {
        let first =
            |share: fn(Rate) -> f64| self.win_rates().find(|&(_, rate)| share(rate) >= wanted).map(|at| at.0);
        let (moves, max_moves) = (first(|rate| rate.value), self.max_moves());
        let least = if self.win_rate_within(0).high >= wanted { Some(0) } else { first(|rate| rate.high) };
        let win_rate = self.win_rate_within(moves.unwrap_or(max_moves)).value;
        Target { wanted, moves, win_rate, between: [least, first(|rate| rate.low)], max_moves }
    }

    /// The scores of all games, if there are any.
    pub fn scores(&self) -> Option<Spread> {
        self.counts.scores.spread()
    }

    /// Those of the games that were won, if any were.
    pub fn winning_scores(&self) -> Option<Spread> {
        self.counts.winning_scores.spread()
    }

    /// Each goal that some game missed, from the one that was missed most often.
    pub fn shortfalls(&self) -> Vec<Shortfall> {
        let goals = self.level.rules.goals.list().zip(&self.counts.shortfalls);
        let mut missed = Vec::from_iter(goals.filter_map(|(goal, tally)| {
            Some(Shortfall { goal, games: tally.games(), left: tally.spread()? })
        }));
        missed.sort_by_key(|shortfall| std::cmp::Reverse(shortfall.games));
        missed
    }

    /// Each way in which games were lost, with their number.
    pub fn losses(&self) -> impl Iterator<Item = (Loss, u64)> {
        self.counts.losses.iter().map(|(&loss, &games)| (loss, games))
    }

    /// The shuffles in all games.
    pub fn shuffles(&self) -> u64 {
        self.counts.shuffles
    }

    /// The games that had any.
    pub fn shuffled_games(&self) -> u64 {
        self.counts.shuffled_games
    }

    /// Each kind of thing that some lost game left, with the number of such games for each cell, as rows.
    pub fn leftovers(&self) -> impl Iterator<Item = (Leftover, Vec<Vec<u64>>)> {
        let kinds = Leftover::ALL.into_iter().zip(&self.counts.leftovers);
        kinds
            .filter(|(_, cells)| cells.iter().any(|&games| games > 0))
            .map(|(kind, cells)| (kind, cells.chunks(self.level.board.columns()).map(Vec::from).collect()))
    }

    /// The first game that was lost, which the bot plays again for this.
    pub fn lost_game(&self) -> Option<Replay> {
        let seed = self.playtest.seed_of(self.counts.first_loss?);
        let moves = self.bot().moves(self.level.start(seed).ok()?).take(self.limit() as usize).collect();
        Some(Replay { seed, moves })
    }
}

impl Leftover {
    pub(super) const ALL: [Self; 4] = [Self::Jelly, Self::Blockers, Self::Ingredients, Self::Tiles];

    pub(super) fn cells(self, game: &Game) -> Cells {
        match self {
            Self::Jelly => game.planes.jelly[0],
            Self::Blockers => game.planes.fixed(),
            Self::Ingredients => game.planes.ingredients(),
            Self::Tiles if game.rules.goals.clear => game.planes.clearable(),
            Self::Tiles => Cells::NONE,
        }
    }
}

impl fmt::Display for Leftover {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["jelly", "blockers", "ingredients", "tiles"][*self as usize].fmt(formatter)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (wanted, rate) = ((1e6 * self.wanted).round() / 1e4, 100.0 * self.win_rate);
        let Some(moves) = self.moves else {
            let most = self.max_moves;
            return write!(formatter, "No limit up to {most} gives {wanted}%. The best is {rate:.1}%.");
        };
        write!(formatter, "For {wanted}%, allow {}, which gives {rate:.1}%.", count(moves as usize, "move"))?;
        match self.between {
            [Some(least), Some(most)] if least < most => {
                write!(formatter, " Likely range: {least} to {most}.")
            }
            [Some(least), None] if least < moves => write!(formatter, " Likely range: {least} or more."),
            _ => Ok(()),
        }
    }
}
