//! Looking ahead without knowing the refill: each of the best moves is played on in the same few made-up futures.

use super::Mind;
use super::judge::{Choice, LOST, WON};
use crate::solver::{WORK_PER_PLAY, outlook};
use crate::{Game, Move, Status};

/// The best moves that are tried.
const SHORTLIST: usize = 6;
const FUTURES: usize = 6;

/// With no refill the future is plain to see, so it first looks this far for a win, among this many games a move.
const DEPTH: usize = 8;
const WIDTH: usize = 32;

impl Mind<'_> {
    pub(super) fn search(&mut self, game: &Game) -> Option<Move> {
        let mut shortlist = Vec::from_iter(self.choices(game));
        shortlist.sort_unstable();
        shortlist.truncate(SHORTLIST);
        if shortlist.len() < 2 || shortlist[0].cost == WON {
            return shortlist.first().map(|choice| choice.step);
        }
        let count = if game.rules.refills() || game.planes.chocolate.any() { FUTURES } else { 1 };
        let futures = Vec::from_iter((0..count).map(|_| game.clone().with_seed(self.roll.seed())));
        if !game.rules.refills() {
            *self.work += DEPTH * WIDTH * game.legal.len() * WORK_PER_PLAY;
            if let Some(moves) = futures[0].find_win(WIDTH, DEPTH) {
                return moves.first().copied();
            }
        }
        let total =
            |choice: &&Choice| futures.iter().map(|future| self.outcome(future, choice.step)).sum::<i64>();
        shortlist.iter().min_by_key(total).map(|choice| choice.step)
    }

    /// The cost after a move and the best one to follow. The cost in between counts too, so that of two equal ends
    /// the quicker wins.
    fn outcome(&mut self, game: &Game, step: Move) -> i64 {
        const WON_SOONER: i64 = -200;
        let next = game.after(step);
        *self.work += next.work_since(game);
        match next.status {
            Status::Won => WON_SOONER,
            _ => self.favourite(&next).map_or(LOST, |choice| choice.cost.max(0)) + outlook::cost(&next) / 4,
        }
    }
}
