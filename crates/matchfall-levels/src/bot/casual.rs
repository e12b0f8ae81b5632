//! The casual bot, which makes three mistakes that people make: it overlooks moves, it misjudges those that it sees,
//! and it does not always look ahead. Each mistake is rarer with more skill.
//!
//! Only addition, multiplication and division are used, so the bot plays the same on every machine.

use crate::bot::context::BotContext;
use crate::bot::greedy::RatedMove;
use crate::engine::game::Game;
use crate::model::place::Move;

/// The most by which the bot misjudges a move's cost. For scale, a layer of jelly costs 150.
const MAX_ERROR: f64 = 300.0;

impl BotContext<'_> {
    pub(super) fn casual(&mut self, game: &Game, skill: f64) -> Option<Move> {
        // One move is always seen.
        let first_seen = self.stream.below(game.legal().len());
        let is_seen = |&(index, _): &(usize, Move)| index == first_seen || self.stream.fraction() < skill;
        let seen = Vec::from_iter(game.legal().iter().enumerate().filter(is_seen).map(|(_, step)| step));
        if seen.len() < 2 {
            return seen.first().copied();
        }
        if self.stream.fraction() < skill * skill * skill {
            return self.search(game, seen.into_iter());
        }
        let largest_error = MAX_ERROR * (1.0 - skill);
        let rated = Vec::from_iter(self.rate_moves(game, seen.into_iter()));
        let misjudge = |choice: RatedMove| {
            let error = (self.stream.fraction() - self.stream.fraction()) * largest_error;
            RatedMove { cost: choice.cost + error as i64, ..choice }
        };
        rated.into_iter().map(misjudge).min().map(|choice| choice.step)
    }
}
