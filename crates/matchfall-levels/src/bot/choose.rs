//! The kinds of bot, and the entry point that asks a bot for its move.

use std::fmt;
use std::str::FromStr;

use matchfall::internal::quote;
use serde::{Deserialize, Serialize};

use crate::bot::context::BotContext;
use crate::engine::game::Game;
use crate::model::place::Move;
use crate::rng::{Stream, StreamPurpose};
use crate::solver::work::WORK_PER_PLAY;

/// An automatic player. It sees the board and the goals, but not the future tiles or the move limit. As text and in
/// JSON it is the variant's name in lower case.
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
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Bot {
    /// Chooses a legal move at random, with equal probability for each move.
    Random,
    /// Chooses the move that makes the most progress towards the goals, using only the tiles on the board.
    #[default]
    Greedy,
    /// Tries its best few moves against random refills that it invents, and looks further ahead from each.
    Search,
}

impl Bot {
    /// The bot's move, or `None` if the game is over. `seed` is for the bot's own random choices. It reveals nothing
    /// about a game that has the same seed, so a playtest passes the game's seed.
    #[inline]
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        self.choose_counting_work(game, seed, &mut 0)
    }

    /// The moves with which the bot plays a game to its end, as in a playtest. The iterator may never end if the
    /// level has no move limit.
    pub fn moves(self, mut game: Game) -> impl Iterator<Item = Move> {
        std::iter::from_fn(move || self.choose(&game, game.seed()).filter(|&step| game.play(step).is_ok()))
    }

    /// Like [`Bot::choose`], and also adds the bot's effort to `work`, in the budget tracker's units.
    #[inline]
    pub(crate) fn choose_counting_work(self, game: &Game, seed: u64, work: &mut usize) -> Option<Move> {
        let stream = &mut Stream::for_purpose(seed, StreamPurpose::Bot, game.moves_made().into());
        if self == Self::Random {
            return game.legal().get(stream.below(game.legal().len()));
        }
        // The bots get only this copy, which has neither the real seed nor the move limit.
        let mut visible = game.clone().with_seed(0);
        visible.set_move_limit(None);
        let mut context = BotContext { stream, work };
        match self {
            Self::Search => context.search(&visible),
            _ => context.best_choice(&visible).map(|choice| choice.step),
        }
    }

    /// The estimated work of choosing and playing one move.
    pub(crate) fn work_per_move(self) -> usize {
        WORK_PER_PLAY * [1, 15, 500][self as usize]
    }

    const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Search];
}

impl fmt::Display for Bot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["random", "greedy", "search"][*self as usize].fmt(formatter)
    }
}

/// The error for a string that is not the name of a bot. The message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot {0}: expected random, greedy or search")]
pub struct UnknownBot(String);

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        Self::ALL.into_iter().find(|bot| bot.to_string() == name).ok_or_else(|| UnknownBot(quote(name)))
    }
}
