//! The totals that a playtest keeps about its games. Each value is an integer sum or a minimum, so the order in which
//! games are counted and merged does not matter.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::game::Game;
use crate::engine::status::{Loss, Status};
use crate::level::definition::Level;
use crate::playtest::leftover::HeatMap;
use crate::playtest::statistics::{Histogram, merge_counts};

/// The totals of some games. The field names are part of the saved report's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counts {
    pub games: u64,
    pub moves_played: u64,
    /// For each number of moves, the games that were won in exactly that many. This field and `moves_played` include
    /// the moves past the level's limit. The other fields describe the games at that limit.
    pub wins_by_move: BTreeMap<u32, u64>,
    pub scores: Histogram,
    pub winning_scores: Histogram,
    /// For each goal, the amount that remained in the games that did not meet it.
    pub shortfalls: Vec<Histogram>,
    pub losses: BTreeMap<Loss, u64>,
    pub shuffles: u64,
    pub shuffled_games: u64,
    /// For each heat map and each cell, row by row, the number of lost games in which it remained there.
    pub leftovers: Vec<Vec<u64>>,
    /// The lowest number of a lost game.
    pub first_loss: Option<u64>,
    /// For each star of the level, the wins that earned it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stars: Vec<u64>,
}

impl Counts {
    pub fn new(level: &Level) -> Self {
        Self {
            games: 0,
            moves_played: 0,
            wins_by_move: BTreeMap::new(),
            scores: Histogram::default(),
            winning_scores: Histogram::default(),
            shortfalls: vec![Histogram::default(); level.settings.goals.len()],
            losses: BTreeMap::new(),
            shuffles: 0,
            shuffled_games: 0,
            leftovers: vec![vec![0; level.board.rows() * level.board.columns()]; HeatMap::all(level).len()],
            first_loss: None,
            stars: vec![0; level.stars.len()],
        }
    }

    /// Records a game that has ended at the level's move limit or earlier.
    pub fn record_at_limit(&mut self, level: &Level, maps: &[HeatMap], game: &Game, number: u64) {
        self.scores.add(game.score());
        self.shuffles += u64::from(game.shuffles());
        self.shuffled_games += u64::from(game.shuffles() > 0);
        let Some(loss) = game.loss() else {
            self.stars[..level.stars_for(game.score())].iter_mut().for_each(|wins| *wins += 1);
            return self.winning_scores.add(game.score());
        };
        *self.losses.entry(loss).or_default() += 1;
        self.first_loss = self.first_loss.into_iter().chain([number]).min();
        for (histogram, (_, left)) in self.shortfalls.iter_mut().zip(game.goals()) {
            if left > 0 {
                histogram.add(left);
            }
        }
        for (counts, kind) in self.leftovers.iter_mut().zip(maps) {
            for place in kind.cells(game).places() {
                counts[usize::from(place.row) * level.board.columns() + usize::from(place.column)] += 1;
            }
        }
    }

    /// Records the same game again, after it has continued past the level's limit to its end.
    pub fn record_at_end(&mut self, game: &Game) {
        self.games += 1;
        self.moves_played += u64::from(game.moves_made());
        if game.status() == Status::Won {
            *self.wins_by_move.entry(game.moves_made()).or_default() += 1;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        let totals = [&mut self.games, &mut self.moves_played, &mut self.shuffles, &mut self.shuffled_games];
        let other_totals = [&other.games, &other.moves_played, &other.shuffles, &other.shuffled_games];
        let cells = self.leftovers.iter_mut().flatten().zip(other.leftovers.iter().flatten());
        let stars = self.stars.iter_mut().zip(&other.stars);
        for (sum, &more) in totals.into_iter().zip(other_totals).chain(cells).chain(stars) {
            *sum = sum.saturating_add(more);
        }
        merge_counts(&mut self.wins_by_move, &other.wins_by_move);
        merge_counts(&mut self.losses, &other.losses);
        self.scores.merge(&other.scores);
        self.winning_scores.merge(&other.winning_scores);
        for (histogram, more) in self.shortfalls.iter_mut().zip(&other.shortfalls) {
            histogram.merge(more);
        }
        self.first_loss = self.first_loss.into_iter().chain(other.first_loss).min();
    }

    /// Whether counts that were read from a saved report agree with each other and with the level.
    pub fn are_consistent_with(&self, level: &Level) -> bool {
        let empty = Self::new(level);
        let wins = self.wins_by_move.values().try_fold(0_u64, |sum, &games| sum.checked_add(games));
        self.shortfalls.len() == empty.shortfalls.len()
            && (self.leftovers.len(), self.stars.len()) == (empty.leftovers.len(), empty.stars.len())
            && self.stars.iter().all(|&wins| wins <= self.winning_scores.games())
            && self.leftovers.iter().all(|cells| cells.len() == empty.leftovers[0].len())
            && self.scores.games() == self.games
            && wins.is_some_and(|wins| wins <= self.games)
    }
}
