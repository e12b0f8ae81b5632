//! Plays the games of a playtest on any number of threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use matchfall::internal::{BudgetTracker, ChargeWork};
use matchfall::{Budget, Limit};

use crate::bot::player::Player;
use crate::engine::game::Game;
use crate::engine::opening::Opening;
use crate::engine::status::{StartError, Status};
use crate::level::definition::Level;
use crate::playtest::comparison::Comparison;
use crate::playtest::counts::Counts;
use crate::playtest::leftover::HeatMap;
use crate::playtest::report::Report;
use crate::playtest::settings::Playtest;

const WORK_PER_DEAL: usize = 2_000;

/// Threads take games in batches of about this much work. That is enough to make contention rare, and little enough
/// that all threads finish at about the same time.
const WORK_PER_BATCH: usize = 200_000;

/// A level that is prepared for starting many games.
struct PreparedLevel<'a> {
    level: &'a Level,
    heat_maps: Vec<HeatMap>,
    opening: Opening,
    player: Player,
    max_moves: u32,
}

/// What one thread has counted, for each of the `N` levels.
struct ThreadResult<const N: usize> {
    counts: [Counts; N],
    /// The number of seeds that were won in every level.
    shared_wins: u64,
    /// The number and the error of a game that could not start.
    failed_start: Option<(u64, PlaytestError)>,
}

/// Plays the same games in each level. Returns each level's report, and the number of seeds that were won in every
/// level.
fn play_games<const N: usize>(
    playtest: &Playtest,
    levels: [&Level; N],
    games: Range<u64>,
    budget: Budget<'_>,
) -> Result<([Report; N], u64), PlaytestError> {
    let work = (playtest.player.work_per_move())
        .saturating_mul(playtest.max_moves(levels[0]) as usize)
        .max(WORK_PER_DEAL);
    let batch_size = (WORK_PER_BATCH / work).max(1) as u64;
    let next = AtomicU64::new(games.start);
    let end = AtomicU64::new(games.end);
    let done = AtomicU64::new(0);
    let mut tracker = BudgetTracker::new(budget).with_games(&done);

    let empty_result =
        || ThreadResult { counts: levels.map(Counts::new), shared_wins: 0, failed_start: None };
    let mut results = Vec::from_iter((0..tracker.threads().min(BudgetTracker::MAX_THREADS)).map(|_| None));
    let take_batch = || {
        let start =
            next.fetch_update(Relaxed, Relaxed, |start| Some(start.saturating_add(batch_size))).ok()?;
        Some(start..start.saturating_add(batch_size).min(end.load(Relaxed)))
            .filter(|numbers| !numbers.is_empty())
    };
    let job = |slot: &mut Option<ThreadResult<N>>, charge: ChargeWork| {
        // Each thread allocates its own counts and compiles its own rules, so that no two threads write to the same
        // cache line.
        let prepared_levels = levels.map(|level| PreparedLevel::new(playtest, level));
        let mut result = empty_result();
        'games: while let Some(numbers) = take_batch() {
            for number in numbers.clone() {
                if let Err(error) = result.play(&prepared_levels, number, playtest.seed_of(number), charge)? {
                    // Games with lower numbers continue, because the first game that fails is the one to report.
                    end.fetch_min(number, Relaxed);
                    result.failed_start = Some((number, error));
                    break 'games;
                }
            }
            done.fetch_add(numbers.end - numbers.start, Relaxed);
        }
        *slot = Some(result);
        Ok(())
    };
    let count = usize::try_from(games.end.saturating_sub(games.start)).unwrap_or(usize::MAX);
    tracker.run_jobs(results.iter_mut(), work.saturating_mul(count), job).map_err(PlaytestError::Stopped)?;

    if let Some((_, error)) =
        results.iter().flatten().filter_map(|result| result.failed_start).min_by_key(|&(number, _)| number)
    {
        return Err(error);
    }
    let report = |index: usize| {
        let mut counts = Counts::new(levels[index]);
        for result in results.iter().flatten() {
            counts.merge(&result.counts[index]);
        }
        Report::new(*playtest, levels[index].clone(), games.clone(), counts)
    };
    Ok((std::array::from_fn(report), results.iter().flatten().map(|result| result.shared_wins).sum()))
}

impl<const N: usize> ThreadResult<N> {
    /// Plays and counts one game in each level. The outer error means that the budget ran out, and the inner error
    /// means that the game could not start.
    fn play(
        &mut self,
        prepared_levels: &[PreparedLevel; N],
        number: u64,
        seed: u64,
        charge: ChargeWork,
    ) -> Result<Result<(), PlaytestError>, Limit> {
        let mut has_won_all = true;
        for (prepared, counts) in prepared_levels.iter().zip(&mut self.counts) {
            charge(WORK_PER_DEAL)?;
            let mut game = match prepared.opening.start(seed) {
                Ok(game) => game,
                Err(error) => return Ok(Err(PlaytestError::Start { seed, error })),
            };
            prepared.play_to_end(&mut game, charge)?;
            counts.record_at_limit(prepared.level, &prepared.heat_maps, &game, number);
            has_won_all &= game.status() == Status::Won;
            game.raise_move_limit(prepared.max_moves);
            prepared.play_to_end(&mut game, charge)?;
            counts.record_at_end(&game);
        }
        self.shared_wins += u64::from(has_won_all);
        Ok(Ok(()))
    }
}

impl<'a> PreparedLevel<'a> {
    fn new(playtest: &Playtest, level: &'a Level) -> Self {
        let opening = level.clone().with_moves(Some(playtest.limit(level))).opening();
        Self {
            level,
            heat_maps: HeatMap::all(level),
            opening,
            player: playtest.player,
            max_moves: playtest.max_moves(level),
        }
    }

    /// Lets the bot play until the game is over.
    fn play_to_end(&self, game: &mut Game, charge: ChargeWork) -> Result<(), Limit> {
        while self.player.play_move(game, charge)? {}
        Ok(())
    }
}

impl Playtest {
    /// Plays the games with these numbers. The memory use does not grow with the number of games.
    ///
    /// # Errors
    /// If a game cannot be dealt, or if the budget's watcher stops the playtest.
    pub fn run(&self, level: &Level, games: Range<u64>, budget: Budget<'_>) -> Result<Report, PlaytestError> {
        let ([report], _) = play_games(self, [level], games, budget)?;
        Ok(report)
    }

    /// Plays two versions of a level on the same seeds.
    ///
    /// # Errors
    /// If a game of either level cannot be dealt, or if the budget's watcher stops the playtest.
    pub fn compare(
        &self,
        new: &Level,
        old: &Level,
        games: Range<u64>,
        budget: Budget<'_>,
    ) -> Result<Comparison, PlaytestError> {
        let ([new, old], shared_wins) = play_games(self, [new, old], games, budget)?;
        Ok(Comparison { gained: new.wins() - shared_wins, lost: old.wins() - shared_wins, new, old })
    }
}

/// Why a playtest gave no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaytestError {
    /// A game could not start. If several could not, this is the game with the lowest number.
    #[error("with seed {seed}, {error}")]
    #[non_exhaustive]
    Start {
        /// The game's seed.
        seed: u64,
        /// Why the game could not start.
        error: StartError,
    },
    /// The budget stopped the playtest.
    #[error("the playtest was stopped")]
    Stopped(Limit),
}
