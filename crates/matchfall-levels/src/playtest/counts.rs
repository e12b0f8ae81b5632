//! All that is kept of many games. Each part is a whole number that adds up, or a least one, so the order in which
//! games are counted and merged changes nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Leftover;
use super::statistics::{Tally, merge};
use crate::{Game, Level, Loss, Status};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Counts {
    pub games: u64,
    pub moves_played: u64,
    /// The games that each move won, past the level's limit too. All else is as things stood at that limit.
    pub wins_by_move: BTreeMap<u32, u64>,
    pub scores: Tally,
    pub winning_scores: Tally,
    /// For each goal, what was left of it in the games that did not meet it.
    pub shortfalls: Vec<Tally>,
    pub losses: BTreeMap<Loss, u64>,
    pub shuffles: u64,
    pub shuffled_games: u64,
    /// For each kind and cell, row by row, the lost games that left it there.
    pub leftovers: [Vec<u64>; Leftover::ALL.len()],
    pub first_loss: Option<u64>,
}

impl Counts {
    pub fn new(level: &Level) -> Self {
        let (games, moves_played, wins_by_move, scores, winning_scores, losses, shuffles, shuffled_games) =
            Default::default();
        Self {
            games,
            moves_played,
            wins_by_move,
            scores,
            winning_scores,
            shortfalls: vec![Tally::default(); level.rules.goals.list().count()],
            losses,
            shuffles,
            shuffled_games,
            leftovers: Leftover::ALL.map(|_| vec![0; level.board.rows() * level.board.columns()]),
            first_loss: None,
        }
    }

    /// Counts a game that has ended, by the level's limit at the latest.
    pub fn judge(&mut self, game: &Game, number: u64) {
        self.scores.add(game.score);
        self.shuffles += u64::from(game.shuffles);
        self.shuffled_games += u64::from(game.shuffles > 0);
        let Some(loss) = game.loss else { return self.winning_scores.add(game.score) };
        *self.losses.entry(loss).or_default() += 1;
        self.first_loss = self.first_loss.into_iter().chain([number]).min();
        for (tally, (_, left)) in self.shortfalls.iter_mut().zip(game.goals()) {
            if left > 0 {
                tally.add(left);
            }
        }
        for (counts, kind) in self.leftovers.iter_mut().zip(Leftover::ALL) {
            for place in kind.cells(game).places() {
                counts[usize::from(place.row) * usize::from(game.size[1]) + usize::from(place.column)] += 1;
            }
        }
    }

    /// Counts a game that has been played on to its end.
    pub fn finish(&mut self, game: &Game) {
        self.games += 1;
        self.moves_played += u64::from(game.moves_made);
        if game.status == Status::Won {
            *self.wins_by_move.entry(game.moves_made).or_default() += 1;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        let totals = [&mut self.games, &mut self.moves_played, &mut self.shuffles, &mut self.shuffled_games];
        let more = [&other.games, &other.moves_played, &other.shuffles, &other.shuffled_games];
        let cells = self.leftovers.iter_mut().flatten().zip(other.leftovers.iter().flatten());
        totals.into_iter().zip(more).chain(cells).for_each(|(sum, &more)| *sum = sum.saturating_add(more));
        merge(&mut self.wins_by_move, &other.wins_by_move);
        merge(&mut self.losses, &other.losses);
        self.scores.merge(&other.scores);
        self.winning_scores.merge(&other.winning_scores);
        self.shortfalls.iter_mut().zip(&other.shortfalls).for_each(|(tally, more)| tally.merge(more));
        self.first_loss = self.first_loss.into_iter().chain(other.first_loss).min();
    }

    /// Whether counts that were read from a text could be those of a level.
    pub fn fit(&self, level: &Level) -> bool {
        let blank = Self::new(level);
        let wins = self.wins_by_move.values().try_fold(0_u64, |sum, &games| sum.checked_add(games));
        self.shortfalls.len() == blank.shortfalls.len()
            && self.leftovers.iter().all(|cells| cells.len() == blank.leftovers[0].len())
            && self.scores.games() == self.games
            && wins.is_some_and(|wins| wins <= self.games)
    }
}
