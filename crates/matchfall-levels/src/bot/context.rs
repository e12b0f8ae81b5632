//! The state that a bot uses while it chooses a move.

use crate::rng::Stream;

/// What a bot needs, besides the game, to choose one move.
pub struct BotContext<'a> {
    /// The bot's own random numbers, which are unrelated to the game's.
    pub stream: &'a mut Stream,
    /// The work that the bot has done, in the budget tracker's units.
    pub work: &'a mut usize,
}
