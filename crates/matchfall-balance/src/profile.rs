//! What the bots show about one level, in the form that a fit needs.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use matchfall_levels::{Bot, Level, Player, PlaytestError};
use serde::{Deserialize, Serialize};

use crate::curve::{Curve, logit, playtest};
use crate::model::goal_kinds;
use crate::{Play, limit_of};

/// The bots that a model blends. Each plays the model's number of games divided by its number here, because the strong
/// bots are slow.
pub const BOTS: [(Bot, u64); 4] = [(Bot::Random, 1), (Bot::Casual, 2), (Bot::Greedy, 1), (Bot::Search, 8)];

/// The casual bot has this skill in a blend, which puts it about halfway between random and greedy.
const CASUAL_SKILL: f64 = 0.25;

pub fn player_of(bot: Bot) -> Player {
    Player::new(Some(bot), Some(CASUAL_SKILL)).unwrap_or(bot.into())
}

/// The factors by which a model may multiply a level's move limit.
pub const MOVE_FACTORS: RangeInclusive<f64> = 0.4..=2.0;

/// A profile has a rate at this many factors, which are evenly spaced on a logarithmic scale.
const SAMPLES: usize = 17;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Profile {
    /// For each bot and each factor, the logit of the smoothed win rate, in hundredths.
    #[cfg_attr(feature = "unstable-ts", ts(type = "number[][]"))]
    logits: [[i16; SAMPLES]; BOTS.len()],
    /// The plain win rate of the greedy bot.
    pub(crate) greedy: f64,
    pub(crate) goals: BTreeSet<String>,
}

impl Profile {
    /// The default number of games for each of the fast bots.
    pub const DEFAULT_GAMES: u64 = 400;

    pub fn measure(level: &Level, games: u64, seed: u64, play: Play) -> Result<Self, PlaytestError> {
        let limit = limit_of(level);
        let mut profile = Self { logits: Default::default(), greedy: 0.0, goals: goal_kinds(level) };
        for ((bot, divisor), logits) in BOTS.into_iter().zip(&mut profile.logits) {
            let max_moves = moves_to_play(limit, *MOVE_FACTORS.end());
            let curve = Curve::play(
                playtest(player_of(bot), seed),
                level,
                max_moves,
                0..games.div_ceil(divisor),
                play,
            )?;
            for (sample, value) in logits.iter_mut().enumerate() {
                let factor = MOVE_FACTORS.start() * (sample as f64 * sample_spacing()).exp();
                *value = (100.0 * logit(curve.smoothed_rate(factor * f64::from(limit)))).round() as i16;
            }
            if bot == Bot::Greedy {
                profile.greedy = curve.rate(limit);
            }
        }
        Ok(profile)
    }

    /// A function that gives the logit of each bot's smoothed rate when the move limit is multiplied by a factor.
    pub(crate) fn logits_at(factor: f64) -> impl Fn(&Self) -> [f64; BOTS.len()] {
        let position = (factor / MOVE_FACTORS.start()).ln() / sample_spacing();
        let sample = (position as usize).min(SAMPLES - 2);
        move |profile| {
            std::array::from_fn(|bot| {
                let [low, high] = [sample, sample + 1].map(|sample| f64::from(profile.logits[bot][sample]));
                (low + (high - low) * (position - sample as f64)) / 100.0
            })
        }
    }
}

fn sample_spacing() -> f64 {
    (MOVE_FACTORS.end() / MOVE_FACTORS.start()).ln() / (SAMPLES - 1) as f64
}

/// The length of the games that a smoothed rate needs, since later wins count a little too.
pub fn moves_to_play(limit: u32, factor: f64) -> u32 {
    (1.5 * factor * f64::from(limit)) as u32 + 2
}
