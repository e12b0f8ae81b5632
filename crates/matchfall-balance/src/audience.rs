//! Whose win rate is measured: one bot's, or that of a fitted model of players.

use std::fmt;

use matchfall_levels::{Level, Player, PlaytestError};

use crate::Play;
use crate::curve::{Curve, playtest};
use crate::players::Players;
use crate::profile::{BOTS, moves_to_play, player_of};

#[derive(Clone)]
pub enum Audience {
    Bot { player: Player, games: u64 },
    Players(Players),
}

impl Audience {
    /// Plays a part of the games, such as their first half, far enough to know the rates up to `max_limit`. The games
    /// are numbered from `first_game`. Returns one curve for each bot.
    pub(crate) fn play(
        &self,
        level: &Level,
        max_limit: u32,
        part: [f64; 2],
        first_game: u64,
        seed: u64,
        play: Play,
    ) -> Result<Vec<Curve>, PlaytestError> {
        let mut curve = |player, games: u64, max_moves| {
            let [start, end] = part.map(|share| first_game + (share * games as f64).ceil() as u64);
            Curve::play(playtest(player, seed), level, max_moves, start..end, play)
        };
        match self {
            &Self::Bot { player, games } => Ok(vec![curve(player, games, max_limit)?]),
            Self::Players(players) => {
                let max_moves = moves_to_play(max_limit, players.model.move_factor);
                let games = |divisor, weight| if weight > 0.0 { players.games.div_ceil(divisor) } else { 0 };
                let bots = BOTS.into_iter().zip(players.model.weights());
                bots.map(|((bot, divisor), weight)| curve(player_of(bot), games(divisor, weight), max_moves))
                    .collect()
            }
        }
    }

    pub(crate) fn rate(&self, level: &Level, curves: &[Curve], moves: u32) -> f64 {
        match self {
            Self::Bot { .. } => curves[0].rate(moves),
            Self::Players(players) => players.rate(level, curves, moves).win_rate,
        }
    }
}

impl fmt::Display for Audience {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot { player, .. } => write!(formatter, "the bot {player}"),
            Self::Players(_) => formatter.write_str("the fitted players"),
        }
    }
}
