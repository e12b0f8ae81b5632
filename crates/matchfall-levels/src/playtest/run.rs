//! Plays the games of a playtest on any number of threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use matchfall::Budget;
use matchfall::internal::{BudgetTracker, ChargeWork};

use super::counts::Counts;
use super::{Playtest, PlaytestError, Report};
use crate::engine::Opening;
use crate::{Bot, Game, Level, Limit, Status};

const WORK_PER_DEAL: usize = 2_000;

/// Threads take games in batches of about this much work, so that they seldom meet and still end together.
const WORK_PER_BATCH: usize = 200_000;

/// A level, made ready for many games.
struct Course {
    opening: Opening,
    bot: Bot,
    max_moves: u32,
}

/// What one thread has counted.
struct Share<const N: usize> {
    counts: [Counts; N],
    shared_wins: u64,
    /// The game that could not start, by its number.
    fault: Option<(u64, PlaytestError)>,
}

/// Gives each level's report, and the number of games that were won in all of them.
pub fn run<const N: usize>(
    playtest: &Playtest,
    levels: [&Level; N],
    games: Range<u64>,
    budget: Budget<'_>,
) -> Result<([Report; N], u64), PlaytestError> {
    let courses = levels.map(|level| Course::new(playtest, level));
    let work =
        (playtest.bot.work_per_move()).saturating_mul(courses[0].max_moves as usize).max(WORK_PER_DEAL);
    let batch = (WORK_PER_BATCH / work).max(1) as u64;
    let (next, end, done) = (AtomicU64::new(games.start), AtomicU64::new(games.end), AtomicU64::new(0));
    let mut tracker = BudgetTracker::new(budget).with_games(&done);

    let blank = || Share { counts: levels.map(Counts::new), shared_wins: 0, fault: None };
    let mut shares = Vec::from_iter((0..tracker.threads().min(BudgetTracker::MAX_THREADS)).map(|_| None));
    let take = || {
        let start = next.fetch_update(Relaxed, Relaxed, |start| Some(start.saturating_add(batch))).ok()?;
        Some(start..start.saturating_add(batch).min(end.load(Relaxed))).filter(|numbers| !numbers.is_empty())
    };
    let job = |place: &mut Option<Share<N>>, tick: ChargeWork| {
        // Made by its own thread, so that no two threads write to one line of the cache.
        let mut share = blank();
        'games: while let Some(numbers) = take() {
            for number in numbers.clone() {
                if let Err(fault) = share.play(&courses, number, playtest.seed_of(number), tick)? {
                    // Earlier games go on, since the fault to tell is the first.
                    end.fetch_min(number, Relaxed);
                    share.fault = Some((number, fault));
                    break 'games;
                }
            }
            done.fetch_add(numbers.end - numbers.start, Relaxed);
        }
        *place = Some(share);
        Ok(())
    };
    let count = usize::try_from(games.end.saturating_sub(games.start)).unwrap_or(usize::MAX);
    tracker.share(shares.iter_mut(), work.saturating_mul(count), job).map_err(PlaytestError::Stopped)?;

    if let Some((_, fault)) =
        shares.iter().flatten().filter_map(|share| share.fault).min_by_key(|fault| fault.0)
    {
        return Err(fault);
    }
    let report = |index: usize| {
        let mut counts = Counts::new(levels[index]);
        shares.iter().flatten().for_each(|share| counts.merge(&share.counts[index]));
        Report::new(*playtest, levels[index].clone(), games.clone(), counts)
    };
    Ok((std::array::from_fn(report), shares.iter().flatten().map(|share| share.shared_wins).sum()))
}

impl<const N: usize> Share<N> {
    fn play(
        &mut self,
        courses: &[Course; N],
        number: u64,
        seed: u64,
        tick: ChargeWork,
    ) -> Result<Result<(), PlaytestError>, Limit> {
        let mut has_won_all = true;
        for (course, counts) in courses.iter().zip(&mut self.counts) {
            tick(WORK_PER_DEAL)?;
            let mut game = match course.opening.start(seed) {
                Ok(game) => game,
                Err(error) => return Ok(Err(PlaytestError::Start { seed, error })),
            };
            course.play_out(&mut game, tick)?;
            counts.judge(&game, number);
            has_won_all &= game.status == Status::Won;
            game.allow(course.max_moves);
            course.play_out(&mut game, tick)?;
            counts.finish(&game);
        }
        self.shared_wins += u64::from(has_won_all);
        Ok(Ok(()))
    }
}

impl Course {
    fn new(playtest: &Playtest, level: &Level) -> Self {
        let opening = level.clone().with_moves(Some(playtest.limit(level))).opening();
        Self { opening, bot: playtest.bot, max_moves: playtest.max_moves(level) }
    }

    fn play_out(&self, game: &mut Game, tick: ChargeWork) -> Result<(), Limit> {
        while game.status == Status::Playing {
            let (mut work, entered) = (0, game.entered());
            let Some(step) = self.bot.think(game, game.seed(), &mut work) else { break };
            _ = game.play(step);
            tick(work + game.work_since_entered(entered))?;
        }
        Ok(())
    }
}
