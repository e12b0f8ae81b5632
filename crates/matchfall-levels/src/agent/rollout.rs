//! Lets a bot play on from a position, to estimate its value.

use matchfall::internal::{BudgetTracker, ChargeWork};
use matchfall::{Budget, Limit};

use crate::agent::game::AgentGame;
use crate::bot::player::Player;
use crate::engine::status::Status;
use crate::playtest::settings::Playtest;
use crate::rng::{Stream, StreamPurpose};

/// The settings of some rollouts.
pub struct Rollouts {
    pub player: Player,
    /// It decides the new tiles and the bot's choices, so the game's own seed has no effect.
    pub seed: u64,
    /// The number of rollouts from each game.
    pub count: usize,
    /// By default, it is the moves that the game has left, or 200 if it has no limit.
    pub max_moves: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rollout {
    /// The sum of the rewards of its moves.
    pub reward: f64,
    pub is_won: bool,
    pub moves: u32,
}

impl Rollouts {
    /// Returns the rollouts of each game in turn. Rollout number `n` has the same seed in every game, so a difference
    /// between two games is less often luck.
    pub fn run(&self, games: &[AgentGame], budget: Budget<'_>) -> Result<Vec<Rollout>, Limit> {
        const TYPICAL_MOVES: usize = 20;
        const WORK_PER_JOB: usize = 100_000;
        let work = TYPICAL_MOVES * self.player.work_per_move();
        let job_size = WORK_PER_JOB.div_ceil(work);
        let mut results = vec![Rollout::default(); games.len() * self.count];
        let total_work = results.len().saturating_mul(work);
        let job = |(job, results): (usize, &mut [Rollout]), charge: ChargeWork| {
            for (index, result) in (job * job_size..).zip(results) {
                *result = self.play(&games[index / self.count], index % self.count, charge)?;
            }
            Ok(())
        };
        BudgetTracker::new(budget).run_jobs(results.chunks_mut(job_size).enumerate(), total_work, job)?;
        Ok(results)
    }

    fn play(&self, start: &AgentGame, number: usize, charge: ChargeWork) -> Result<Rollout, Limit> {
        let seed = Stream::for_purpose(self.seed, StreamPurpose::Rollouts, number as u64).next_seed();
        let mut game = start.game.clone().with_seed(seed);
        let max_moves = self.max_moves.or(game.moves_left()).unwrap_or(Playtest::DEFAULT_MAX_MOVES);
        let mut moves = 0;
        while moves < max_moves && self.player.play_move(&mut game, charge)? {
            moves += 1;
        }
        let reward = start.value(&game) - start.value(&start.game);
        Ok(Rollout { reward, is_won: game.status() == Status::Won, moves })
    }
}
