//! Finds the move limit that gives a requested win rate.

use std::fmt;

use matchfall::internal::count;

use crate::playtest::report::Report;
use crate::playtest::statistics::Rate;

/// The move limit that gives a requested win rate. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// The requested win rate.
    pub wanted: f64,
    /// The lowest move limit that reaches the requested rate, or `None` if no limit up to `max_moves` does.
    pub moves: Option<u32>,
    /// The win rate at that limit. If there is no such limit, the win rate at `max_moves`.
    pub win_rate: f64,
    /// The likely range of the limit: the lowest limit whose 95% interval reaches the requested rate, and the lowest
    /// limit whose whole interval does.
    pub between: [Option<u32>; 2],
    /// The highest move limit that was played.
    pub max_moves: u32,
}

impl Report {
    /// Finds the move limit that gives the win rate `wanted`, which must be above 0 and at most 1.
    pub fn target(&self, wanted: f64) -> Target {
        let lowest_limit = |estimate: fn(Rate) -> f64| {
            self.win_rates().find(|&(_, rate)| estimate(rate) >= wanted).map(|(moves, _)| moves)
        };
        let moves = lowest_limit(|rate| rate.value);
        let max_moves = self.max_moves();
        let low =
            if self.win_rate_within(0).high >= wanted { Some(0) } else { lowest_limit(|rate| rate.high) };
        let high = lowest_limit(|rate| rate.low);
        let win_rate = self.win_rate_within(moves.unwrap_or(max_moves)).value;
        Target { wanted, moves, win_rate, between: [low, high], max_moves }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wanted = (1e6 * self.wanted).round() / 1e4;
        let rate = 100.0 * self.win_rate;
        let Some(moves) = self.moves else {
            let max_moves = self.max_moves;
            return write!(formatter, "No limit up to {max_moves} gives {wanted}%. The best is {rate:.1}%.");
        };
        write!(formatter, "For {wanted}%, allow {}, which gives {rate:.1}%.", count(moves as usize, "move"))?;
        match self.between {
            [Some(low), Some(high)] if low < high => {
                write!(formatter, " Likely range: {low} to {high}.")
            }
            [Some(low), None] if low < moves => write!(formatter, " Likely range: {low} or more."),
            _ => Ok(()),
        }
    }
}
