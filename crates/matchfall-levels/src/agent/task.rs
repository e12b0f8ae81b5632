//! The episodes of an environment.

use std::sync::Arc;

use crate::agent::encoding::{Encoding, EncodingError};
use crate::agent::game::AgentGame;
use crate::agent::view::View;
use crate::engine::game::Game;
use crate::engine::opening::Opening;
use crate::engine::status::Status;
use crate::level::definition::Level;
use crate::model::place::Move;
use crate::playtest::run::PlaytestError;
use crate::playtest::settings::Playtest;
use crate::rng::{Stream, StreamPurpose};

/// What all the episodes of an environment have in common.
pub struct Task {
    levels: Vec<(Opening, Arc<View>)>,
    max_steps: u64,
}

/// One game in the endless series of games that a seed gives. The first game uses that seed itself.
#[derive(Clone)]
pub struct Episode {
    pub game: AgentGame,
    pub position: Position,
    /// The index of its level in the task's list.
    pub level: usize,
}

/// Which episode is being played, and how far it has got.
#[derive(Clone, Copy)]
pub struct Position {
    /// The seed of the series of games.
    pub series: u64,
    /// The index of the game in the series.
    pub number: u64,
    /// The number of actions so far, including illegal actions.
    pub steps: u64,
}

/// The result of one action, in Gymnasium's terms.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    pub reward: f64,
    /// Whether the game is won or lost.
    pub is_terminated: bool,
    /// Whether the step limit was reached before the game ended.
    pub is_truncated: bool,
    pub is_illegal: bool,
}

impl Task {
    /// There must be at least one level. An error comes with the index of its level.
    pub fn new(
        levels: &[Level],
        encoding: &Arc<Encoding>,
        max_steps: u64,
    ) -> Result<Self, (usize, EncodingError)> {
        let prepare = |(index, level): (usize, &Level)| {
            let opening = level.opening();
            let view = View::new(encoding.clone(), &opening.game).map_err(|error| (index, error))?;
            Ok((opening, view.into()))
        };
        Ok(Self { levels: levels.iter().enumerate().map(prepare).collect::<Result<_, _>>()?, max_steps })
    }

    pub fn encoding(&self) -> &Encoding {
        &self.levels[0].1.encoding
    }

    /// Starts the game with index `number` in the series that the seed `series` gives. The same two numbers choose its
    /// level. An error comes with the index of that level.
    pub fn start(&self, series: u64, number: u64) -> Result<Episode, (usize, PlaytestError)> {
        let level = Stream::for_purpose(series, StreamPurpose::Levels, number).below(self.levels.len());
        let playtest_seed = |game| Playtest::default().with_seed(series).seed_of(game);
        let seed = number.checked_sub(1).map_or(series, playtest_seed);
        let (opening, view) = &self.levels[level];
        let game = opening.start(seed).map_err(|error| (level, PlaytestError::Start { seed, error }))?;
        let position = Position { series, number, steps: 0 };
        Ok(Episode { game: AgentGame::with_view(game, view.clone()), position, level })
    }

    /// Starts the next game of an episode's series.
    pub fn start_after(&self, episode: &Episode) -> Result<Episode, (usize, PlaytestError)> {
        self.start(episode.position.series, episode.position.number.wrapping_add(1))
    }

    /// Rebuilds an episode from its saved game and position.
    pub fn resume(&self, game: Game, position: Position) -> Result<Episode, (usize, PlaytestError)> {
        let mut episode = self.start(position.series, position.number)?;
        (episode.game.game, episode.position) = (game, position);
        Ok(episode)
    }

    /// Takes one action. An illegal action leaves the game unchanged, but counts as a step.
    pub fn step(&self, episode: &mut Episode, step: Move) -> Step {
        episode.position.steps = episode.position.steps.saturating_add(1);
        let reward = episode.game.step(step);
        let is_terminated = episode.game.game.status() != Status::Playing;
        let is_truncated = !is_terminated && episode.position.steps >= self.max_steps;
        Step { reward: reward.unwrap_or(0.0), is_terminated, is_truncated, is_illegal: reward.is_none() }
    }

    /// Whether a step has reported the end of the episode. A game that is over from the start still needs one step to
    /// report that.
    pub fn has_ended(&self, episode: &Episode) -> bool {
        let steps = episode.position.steps;
        steps > 0 && (episode.game.game.status() != Status::Playing || steps >= self.max_steps)
    }
}
