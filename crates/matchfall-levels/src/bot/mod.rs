//! Players for playtests.

mod judge;
mod search;

use std::fmt;
use std::str::FromStr;

use matchfall::internal::quote;
use serde::{Deserialize, Serialize};

use crate::dice::{Purpose, Roll};
use crate::solver::WORK_PER_PLAY;
use crate::{Game, Move};

/// A player that sees the board and the goals, and neither the tiles to come nor the limit on moves. It is read
/// and written as its name in lower case.
///
/// A later release may play better, and so choose other moves.
///
/// ```
/// use matchfall_levels::{Bot, Level, Status, examples};
///
/// let mut game = examples()[0].text.parse::<Level>()?.start(7)?;
/// while let Some(step) = Bot::Search.choose(&game, 7) {
///     game.play(step)?;
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Bot {
    /// Takes any legal move, each as likely as another.
    Random,
    /// Takes the move that does most for the goals with the tiles in sight.
    #[default]
    Greedy,
    /// Tries its best few moves against refills that it makes up, and plays on from each.
    Search,
}

impl Bot {
    /// Its move, unless the game is over. `seed` is for its own chance, and tells it nothing of a game that has
    /// the same seed. In a playtest it is given the game's.
    #[inline]
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        self.think(game, seed, &mut 0)
    }

    /// The moves with which it plays a game to its end, as in a playtest. They may never end if the level has no
    /// limit.
    pub fn moves(self, mut game: Game) -> impl Iterator<Item = Move> {
        std::iter::from_fn(move || self.choose(&game, game.seed()).filter(|&step| game.play(step).is_ok()))
    }

    /// Adds its work, in the tracker's units.
    #[inline]
    pub(crate) fn think(self, game: &Game, seed: u64, work: &mut usize) -> Option<Move> {
        let roll = &mut Roll::apart(seed, Purpose::Bot, game.moves_made.into());
        if self == Self::Random {
            return game.legal.get(roll.below(game.legal.len()));
        }
        // The bots are given only this copy, which has lost the true seed and the limit.
        let mut sight = game.clone().with_seed(0);
        sight.rules.moves = None;
        let mut mind = Mind { roll, work };
        match self {
            Self::Search => mind.search(&sight),
            _ => mind.favourite(&sight).map(|choice| choice.step),
        }
    }

    /// About what a move costs it.
    pub(crate) fn work_per_move(self) -> usize {
        WORK_PER_PLAY * [1, 15, 500][self as usize]
    }

    const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Search];
}

/// What a bot has besides the board.
struct Mind<'a> {
    roll: &'a mut Roll,
    work: &'a mut usize,
}

impl fmt::Display for Bot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["random", "greedy", "search"][*self as usize].fmt(formatter)
    }
}

/// A text that is no bot's name. The message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot {0}: expected random, greedy or search")]
pub struct UnknownBot(String);

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        Self::ALL.into_iter().find(|bot| bot.to_string() == name).ok_or_else(|| UnknownBot(quote(name)))
    }
}
