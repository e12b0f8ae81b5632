//! The values of `--swaps` and `--bot`.

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Swaps {
    /// A swap must make a run, or set off specials
    Matching,
    /// Any swap to the left or right, or a step into an empty cell there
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
    /// Any legal move
    Random,
    /// The move that does most for the goals with the tiles in sight
    Greedy,
    /// Looks ahead against refills that it makes up, and takes about 25 times as long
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
