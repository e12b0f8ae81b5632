//! One bot's win rate at each move limit of one level.

use std::ops::Range;

use matchfall_levels::{Level, Player, Playtest, PlaytestError, Report};

use crate::Play;

/// How far a smoothed rate spreads each win, as a fraction of the win's number of moves.
const SMOOTHING: f64 = 0.12;

/// A smoothed rate stays this far from 0 and 1, since no number of games can show more.
const MIN_RATE: f64 = 0.001;

#[derive(Clone, Default)]
pub struct Curve {
    games: u64,
    /// Entry `n` is the number of games that were won in exactly `n` moves.
    wins: Vec<u64>,
}

impl Curve {
    /// Lets a bot play some games of up to `max_moves`, whatever the level's own limit.
    pub fn play(
        playtest: Playtest,
        level: &Level,
        max_moves: u32,
        games: Range<u64>,
        play: Play,
    ) -> Result<Self, PlaytestError> {
        let level = level.clone().with_moves(Some(max_moves));
        Ok(Self::of(&play(playtest.with_max_moves(Some(max_moves)), &level, games)?))
    }

    pub fn of(report: &Report) -> Self {
        let mut wins = vec![0; report.max_moves() as usize + 1];
        let mut earlier = 0;
        for (moves, rate) in report.win_rates() {
            let total = (rate.value * report.games() as f64).round() as u64;
            wins[moves as usize] = total - std::mem::replace(&mut earlier, total);
        }
        Self { games: report.games(), wins }
    }

    /// Adds later games, which may have been stopped sooner. The limits that they did not reach are dropped.
    pub fn extend(&mut self, later: &Self) {
        self.wins.resize(later.wins.len(), 0);
        self.wins.iter_mut().zip(&later.wins).for_each(|(wins, more)| *wins += more);
        self.games += later.games;
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn rate(&self, moves: u32) -> f64 {
        self.wins.iter().take(moves as usize + 1).sum::<u64>() as f64 / self.games.max(1) as f64
    }

    /// The rate with each win spread over the nearby limits. Unlike the plain rate, it tells a level that the bot barely
    /// wins every time from one that it wins with many moves to spare.
    pub fn smoothed_rate(&self, moves: f64) -> f64 {
        let share = |(needed, &wins): (usize, &u64)| {
            wins as f64 * logistic(((moves + 0.5) / (needed as f64).max(0.1)).ln() / SMOOTHING)
        };
        let total: f64 = self.wins.iter().enumerate().filter(|&(_, &wins)| wins > 0).map(share).sum();
        MIN_RATE + (1.0 - 2.0 * MIN_RATE) * total / self.games.max(1) as f64
    }
}

pub fn playtest(player: Player, seed: u64) -> Playtest {
    Playtest::by(player).with_seed(seed)
}

pub fn logistic(number: f64) -> f64 {
    1.0 / (1.0 + (-number).exp())
}

/// The inverse of [`logistic`].
pub fn logit(rate: f64) -> f64 {
    (rate / (1.0 - rate)).ln()
}
