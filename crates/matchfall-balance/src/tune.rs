//! Tunes one level to a win rate, and checks the result on other games.

use std::ops::RangeInclusive;

use matchfall_levels::{Level, Player, PlaytestError, Report};

use crate::audience::Audience;
use crate::curve::{Curve, playtest};
use crate::players::Predicted;
use crate::tuned::Tuned;
use crate::variants::{Miss, variants, with_significant_figures};
use crate::{MAX_LIMIT, Play, limit_of};

/// The search plays the games from this number on. The check plays those from 0, as `level test` does.
const FIRST_SEARCH_GAME: u64 = 1 << 48;

/// A level is played in stages, and is dropped as soon as it clearly cannot reach the target.
const STAGES: [f64; 4] = [0.0, 0.125, 0.375, 1.0];

/// The default move limits, which are widened to include the level's own and twice that.
const SENSIBLE_LIMITS: RangeInclusive<u32> = 5..=50;

const DEFAULT_STARS: usize = 3;
const MIN_WINS_FOR_STARS: u64 = 10;

/// Every win earns the first star, and this share of the wins earns the last.
const SHARE_WITH_ALL_STARS: f64 = 0.25;

#[derive(Clone)]
pub struct Tuner {
    pub audience: Audience,
    pub seed: u64,
    /// How far a rate may be from its target.
    pub tolerance: f64,
    /// The move limits to choose from, if not the default ones.
    pub limits: Option<RangeInclusive<u32>>,
    /// Whether the colours and the goals must stay as they are.
    pub is_only_moves: bool,
}

/// The best move limit for one variant of a level.
struct Trial {
    level: Level,
    error: f64,
    miss: Miss,
    /// Whether every limit gives the same rate, so that no change of the limit does any good.
    is_flat: bool,
}

impl Tuner {
    pub const DEFAULT_GAMES: u64 = 750;
    pub const DEFAULT_TOLERANCE: f64 = 0.04;

    pub fn new(audience: Audience) -> Self {
        Self { audience, seed: 0, tolerance: Self::DEFAULT_TOLERANCE, limits: None, is_only_moves: false }
    }

    /// Returns the tuned level, and what was changed and measured.
    pub fn tune(
        &self,
        file: String,
        level: &Level,
        target: f64,
        play: Play,
    ) -> Result<(Level, Tuned), PlaytestError> {
        let plain = self.best_limit(level, target, play)?;
        let mut best = None::<Trial>;
        if plain.error > self.tolerance && !self.is_only_moves {
            for variant in variants(level, plain.miss) {
                let trial = match self.best_limit(&variant, target, play) {
                    // With other colours, a board may be impossible to deal.
                    Err(PlaytestError::Start { .. }) => continue,
                    result => result?,
                };
                let is_reached = trial.error <= self.tolerance;
                // A change that misses the target too must be a clear gain.
                if is_reached || trial.error < best.as_ref().unwrap_or(&plain).error - self.tolerance {
                    best = Some(trial);
                }
                if is_reached {
                    break;
                }
            }
        }
        let has_only_new_limit = best.is_none();
        let Trial { level: mut tuned, error, is_flat, .. } = best.unwrap_or(plain);
        if has_only_new_limit && is_flat && error > self.tolerance && self.limits.is_none() {
            tuned = level.clone();
        }

        let (old_limit, new_limit) = (limit_of(level), limit_of(&tuned));
        // No bot sees the limit, so one playtest can give the rates before and after.
        let ([shared_before, after], report) =
            self.check(&tuned, [if has_only_new_limit { old_limit } else { new_limit }, new_limit], play)?;
        let before =
            if has_only_new_limit { shared_before } else { self.check(level, [old_limit; 2], play)?.0[0] };
        let stars = suggest_stars(
            &report,
            if level.stars().is_empty() { DEFAULT_STARS } else { level.stars().len() },
        );
        if !(level.stars().is_empty() || stars.is_empty()) {
            tuned = tuned.to_builder().with_stars(stars.clone()).build().unwrap_or(tuned);
        }
        // The search can be lucky, and the check then shows that the whole interval misses.
        let is_confirmed =
            after.interval[0] <= target + self.tolerance && after.interval[1] >= target - self.tolerance;
        let result = Tuned::new(
            file,
            target,
            error <= self.tolerance && is_confirmed,
            [(level, before), (&tuned, after)],
            stars,
        );
        Ok((tuned, result))
    }

    fn limits(&self, level: &Level) -> RangeInclusive<u32> {
        let own = level.moves().unwrap_or(*SENSIBLE_LIMITS.end()).clamp(1, MAX_LIMIT);
        let default = own.min(*SENSIBLE_LIMITS.start())..=(2 * own).clamp(*SENSIBLE_LIMITS.end(), MAX_LIMIT);
        self.limits.clone().unwrap_or(default)
    }

    fn best_limit(&self, level: &Level, target: f64, play: Play) -> Result<Trial, PlaytestError> {
        let (lowest, mut highest) = self.limits(level).into_inner();
        let mut curves = Vec::<Curve>::new();
        for (stage, part) in STAGES.windows(2).enumerate() {
            let later =
                self.audience.play(level, highest, [part[0], part[1]], FIRST_SEARCH_GAME, self.seed, play)?;
            curves.resize_with(later.len(), Curve::default);
            curves.iter_mut().zip(&later).for_each(|(curve, later)| curve.extend(later));
            let rates = Vec::from_iter(
                (lowest..=highest).map(|moves| (moves, self.audience.rate(level, &curves, moves))),
            );

            // Of two equal rates, the one that changes the level less is better.
            let key = |&&(moves, rate): &&(u32, f64)| {
                (((rate - target).abs() * 1e9) as u64, moves.abs_diff(limit_of(level)))
            };
            let &(moves, rate) = rates.iter().min_by_key(key).unwrap_or(&rates[0]);
            let error = (rate - target).abs();
            let games = curves.iter().map(Curve::games).max().unwrap_or(1) as f64;
            let standard_error = ((target * (1.0 - target)).max(0.05) / games).sqrt();
            let miss = if rates[0].1 > target {
                Miss::TooEasy
            } else if rates[rates.len() - 1].1 < target {
                Miss::TooHard
            } else {
                Miss::BetweenLimits
            };
            if stage == STAGES.len() - 2 || error > self.tolerance + 2.0 * standard_error {
                let is_flat = rates[0].1 == rates[rates.len() - 1].1;
                return Ok(Trial { level: level.clone().with_moves(Some(moves)), error, miss, is_flat });
            }
            // The later games stop at a limit that is clearly too high.
            let too_high = rates.iter().find(|&&(_, rate)| rate > target + 4.0 * standard_error);
            highest = too_high.map_or(highest, |&(moves, _)| moves);
        }
        unreachable!("the last stage returns")
    }

    /// Measures the win rate at two limits, on games that the search has not played. The report is at the second limit.
    fn check(
        &self,
        level: &Level,
        limits: [u32; 2],
        play: Play,
    ) -> Result<([Predicted; 2], Report), PlaytestError> {
        let max_limit = limits[0].max(limits[1]);
        let level = level.clone().with_moves(Some(limits[1]));
        let report = |player: Player, games, max_moves, play: Play| {
            play(playtest(player, self.seed).with_max_moves(Some(max_moves)), &level, 0..games)
        };
        match &self.audience {
            &Audience::Bot { player, games } => {
                let report = report(player, games, max_limit, play)?;
                Ok((limits.map(|moves| report.win_rate_within(moves).into()), report))
            }
            Audience::Players(players) => {
                let curves = self.audience.play(&level, max_limit, [0.0, 1.0], 0, self.seed, play)?;
                // The model knows nothing of the players' scores, so the stars come from the default bot's.
                let report = report(Player::default(), players.games, limits[1], play)?;
                Ok((limits.map(|moves| players.rate(&level, &curves, moves)), report))
            }
        }
    }
}

/// The score for each star. There are none if too few games were won.
fn suggest_stars(report: &Report, count: usize) -> Vec<u64> {
    let Some(scores) = report.winning_scores().filter(|_| report.wins() >= MIN_WINS_FOR_STARS) else {
        return Vec::new();
    };
    let mut stars = Vec::<u64>::new();
    for star in 0..count {
        let score =
            scores.quantile((1.0 - SHARE_WITH_ALL_STARS) * star as f64 / (count - 1).max(1) as f64) as f64;
        let is_higher = |&score: &u64| stars.last().is_none_or(|&last| score > last);
        let rounded = [2, 3].map(|figures| with_significant_figures(score, figures));
        stars.push(rounded.into_iter().find(is_higher).unwrap_or(rounded[1]));
    }
    stars
}
