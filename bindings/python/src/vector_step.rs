//! Steps the episodes of a vector environment, on one thread or on several. It does not touch Python.

use matchfall_levels::agent::{Episode, Step, Task};
use matchfall_levels::{PlaytestError, Status};

use crate::pool::Pool;

/// Threads take this many environments at a time.
const JOB_SIZE: usize = 16;

/// When the next game starts after an episode has ended. These are Gymnasium's modes.
#[derive(Clone, Copy, PartialEq)]
pub enum Autoreset {
    NextStep,
    SameStep,
    Disabled,
}

/// The values of `info`, apart from the mask.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub is_illegal: bool,
    pub is_won: bool,
    pub score: i64,
    pub level: i64,
}

/// What one environment's step gives, apart from its observation and its mask.
#[derive(Default)]
pub struct Outcome {
    pub step: Step,
    pub facts: Facts,
    /// The last state of an episode that was replaced in the same step.
    pub ending: Option<Box<Ending>>,
    /// The index of a level whose next game could not start, and the cause.
    pub failure: Option<Box<(usize, PlaytestError)>>,
}

pub struct Ending {
    pub observation: Vec<u8>,
    pub mask: Vec<u8>,
    pub facts: Facts,
}

impl Facts {
    pub fn new(episode: &Episode, is_illegal: bool) -> Self {
        let game = &episode.game.game;
        Self {
            is_illegal,
            is_won: game.status() == Status::Won,
            score: game.score() as i64,
            level: episode.level as i64,
        }
    }
}

pub struct VectorStep<'a> {
    pub task: &'a Task,
    pub autoreset: Autoreset,
    /// The limit of Gymnasium's `TimeLimit` wrapper. Unlike the task's own limit, it sets `truncated` even on a step
    /// that ends the game.
    pub max_episode_steps: Option<u64>,
    /// With no actions, the episodes are only observed.
    pub actions: Option<&'a [i64]>,
}

impl VectorStep<'_> {
    /// Each environment depends only on its own episode and action, so the threads cannot change the results.
    pub fn run(
        &self,
        episodes: &mut [Episode],
        observations: &mut [u8],
        masks: &mut [u8],
        pool: &mut Pool,
    ) -> Vec<Outcome> {
        let count = episodes.len();
        let (observation_size, mask_size) = (observations.len() / count, masks.len() / count);
        let mut outcomes = Vec::from_iter(std::iter::repeat_with(Outcome::default).take(count));
        let states = episodes.chunks_mut(JOB_SIZE).zip(outcomes.chunks_mut(JOB_SIZE));
        let arrays =
            observations.chunks_mut(JOB_SIZE * observation_size).zip(masks.chunks_mut(JOB_SIZE * mask_size));
        let jobs = states.zip(arrays).enumerate();
        type Job<'a> = (usize, ((&'a mut [Episode], &'a mut [Outcome]), (&'a mut [u8], &'a mut [u8])));
        let run_job = |(job, ((episodes, outcomes), (observations, masks))): Job| {
            for (index, (episode, outcome)) in episodes.iter_mut().zip(outcomes).enumerate() {
                let observation = &mut observations[index * observation_size..][..observation_size];
                let mask = &mut masks[index * mask_size..][..mask_size];
                *outcome = self.step_one(job * JOB_SIZE + index, episode, observation, mask);
            }
        };
        pool.run(jobs, run_job);
        outcomes
    }

    fn step_one(
        &self,
        index: usize,
        episode: &mut Episode,
        observation: &mut [u8],
        mask: &mut [u8],
    ) -> Outcome {
        let task = self.task;
        let mut outcome = Outcome::default();
        let mut needs_reset = self.actions.is_some() && task.has_ended(episode);
        let step =
            self.actions.filter(|_| !needs_reset).and_then(|actions| task.encoding().move_of(actions[index]));
        if let Some(step) = step {
            outcome.step = task.step(episode, step);
            outcome.step.is_truncated |= self.max_episode_steps == Some(episode.position.steps);
            needs_reset = self.autoreset == Autoreset::SameStep && task.has_ended(episode);
            if needs_reset {
                episode.game.observe(observation);
                episode.game.mask(mask);
                let facts = Facts::new(episode, outcome.step.is_illegal);
                outcome.ending =
                    Some(Ending { observation: observation.into(), mask: mask.into(), facts }.into());
            }
        }
        if needs_reset {
            match task.start_after(episode) {
                Ok(next) => *episode = next,
                Err(failure) => outcome.failure = Some(failure.into()),
            }
        }
        episode.game.observe(observation);
        episode.game.mask(mask);
        outcome.facts = Facts::new(episode, outcome.step.is_illegal && !needs_reset);
        outcome
    }
}
