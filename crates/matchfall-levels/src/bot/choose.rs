//! The kinds of bot.

use std::fmt;
use std::str::FromStr;

use matchfall::internal::quote;
use serde::{Deserialize, Serialize};

use crate::bot::player::Player;
use crate::engine::game::Game;
use crate::model::place::Move;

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
    /// Plays on from each move many times, against random refills that it invents. It is the strongest and the slowest.
    Expert,
    /// Overlooks moves and misjudges them. Its skill is 0.5, unless a [`Player`] gives it another.
    Casual,
    /// The player of a report that the Python package made with a user's function. It cannot choose a move here.
    #[doc(hidden)]
    #[serde(skip_deserializing)]
    #[cfg_attr(feature = "unstable-ts", ts(skip))]
    Agent,
}

impl Bot {
    /// The bot's move, or `None` if the game is over. `seed` is for the bot's own random choices. It reveals nothing
    /// about a game that has the same seed, so a playtest passes the game's seed.
    #[inline]
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        Player::from(self).choose(game, seed)
    }

    /// The moves with which the bot plays a game to its end, as in a playtest. The iterator may never end if the
    /// level has no move limit.
    pub fn moves(self, game: Game) -> impl Iterator<Item = Move> {
        Player::from(self).moves(game)
    }

    const ALL: [Self; 5] = [Self::Random, Self::Greedy, Self::Search, Self::Expert, Self::Casual];
}

impl fmt::Display for Bot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["random", "greedy", "search", "expert", "casual", "agent"][*self as usize].fmt(formatter)
    }
}

/// The error for a string that is not the name of a bot. The message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot {0}: expected random, greedy, search, expert or casual")]
pub struct UnknownBot(String);

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        Self::ALL.into_iter().find(|bot| bot.to_string() == name).ok_or_else(|| UnknownBot(quote(name)))
    }
}
