//! The values of `--swaps` and `--bot`.

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Swaps {
    /// A swap must make a run, or activate special tiles
    Matching,
    /// Any swap to the left or right is allowed, and so is moving a tile sideways into an empty cell
    Sideways,
}

impl From<Swaps> for matchfall_levels::Swaps {
    fn from(swaps: Swaps) -> Self {
        match swaps {
            Swaps::Matching => Self::Matching,
            Swaps::Sideways => Self::Sideways,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Bot {
    /// Plays a random legal move
    Random,
    /// Plays the move that makes the most progress towards the goals, using only the visible tiles
    Greedy,
    /// Looks ahead by simulating random refills. It takes about 25 times as long as greedy
    Search,
}

impl From<Bot> for matchfall_levels::Bot {
    fn from(bot: Bot) -> Self {
        match bot {
            Bot::Random => Self::Random,
            Bot::Greedy => Self::Greedy,
            Bot::Search => Self::Search,
        }
    }
}
