//! Episodes, actions and rewards.

use crate::agent::rule_planes::RulePlanes;
use crate::engine::game::Game;
use crate::engine::opening::Opening;
use crate::engine::status::Status;
use crate::level::definition::Level;
use crate::model::goal::Goal;
use crate::model::place::{Move, MoveKind, Place};
use crate::playtest::run::PlaytestError;
use crate::playtest::settings::Playtest;

/// How the reward of a step is computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// The fraction of the goals that the move completes, plus 1 if the move wins.
    Goals,
    /// The points that the move scores.
    Score,
    /// 1 if the move wins, and otherwise 0.
    Win,
}

/// What all episodes of a level have in common.
pub struct Task {
    pub(super) opening: Opening,
    pub(super) size: [usize; 2],
    /// The planes of the observation, unless the level has those of version 1.
    pub(super) planes: Option<RulePlanes>,
    goals: Vec<Goal>,
    actions: Vec<Move>,
    reward: Reward,
    max_steps: u64,
}

/// One game in the endless series of games that a seed gives. The first game uses that seed itself.
#[derive(Clone)]
pub struct Episode {
    pub(super) game: Game,
    position: Position,
    /// The value of the current state. A step's reward is the change in this value.
    value: f64,
    /// The amount of each goal at the start of the game, but at least 1.
    initial_amounts: Vec<u64>,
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

/// How much of one goal remains.
pub struct GoalProgress {
    pub goal: Goal,
    /// The amount that remains. It is capped at `initial`, because refill can add tiles to clear.
    pub remaining: u64,
    /// The amount at the start of the game, but at least 1.
    pub initial: u64,
}

impl Episode {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.position
    }
}

impl Task {
    pub fn new(level: &Level, reward: Reward, max_steps: u64) -> Self {
        let [rows, columns] = level.board.size();
        let moves = |kind: MoveKind| {
            let rows = rows - u8::from(kind == MoveKind::Downward);
            let columns = columns - u8::from(kind == MoveKind::Sideways);
            let row = move |row| (0..columns).map(move |column| Place::new(row, column));
            (0..rows).flat_map(row).map(move |first| Move { first, kind })
        };
        let taps = level.has_own_rules().then_some(MoveKind::Tap);
        Self {
            opening: level.opening(),
            size: [rows, columns].map(usize::from),
            planes: level.rule_set.as_ref().map(RulePlanes::new),
            goals: level.settings.goals.iter().map(|&(goal, _)| goal).collect(),
            actions: [MoveKind::Sideways, MoveKind::Downward]
                .into_iter()
                .chain(taps)
                .flat_map(moves)
                .collect(),
            reward,
            max_steps,
        }
    }

    /// The move of each action: every sideways swap row by row, and then every downward swap. A level with rules of
    /// its own then has every tap.
    pub fn actions(&self) -> &[Move] {
        &self.actions
    }

    /// Starts the game with index `number` in the series that the seed `series` gives.
    pub fn start(&self, series: u64, number: u64) -> Result<Episode, PlaytestError> {
        let playtest_seed = |game| Playtest::default().with_seed(series).seed_of(game);
        let seed = number.checked_sub(1).map_or(series, playtest_seed);
        let game = self.opening.start(seed).map_err(|error| PlaytestError::Start { seed, error })?;
        let initial_amounts = game.goals().map(|(_, amount)| amount.max(1)).collect();
        Ok(self.episode(game, Position { series, number, steps: 0 }, initial_amounts))
    }

    /// Starts the next game of an episode's series.
    pub fn start_after(&self, episode: &Episode) -> Result<Episode, PlaytestError> {
        self.start(episode.position.series, episode.position.number.wrapping_add(1))
    }

    /// Rebuilds an episode from its saved game and position.
    pub fn resume(&self, game: Game, position: Position) -> Result<Episode, PlaytestError> {
        Ok(self.episode(game, position, self.start(position.series, position.number)?.initial_amounts))
    }

    fn episode(&self, game: Game, position: Position, initial_amounts: Vec<u64>) -> Episode {
        let mut episode = Episode { game, position, value: 0.0, initial_amounts };
        episode.value = self.value(&episode);
        episode
    }

    /// Takes one action. An illegal action leaves the game unchanged, but counts as a step.
    pub fn step(&self, episode: &mut Episode, step: Move) -> Step {
        episode.position.steps = episode.position.steps.saturating_add(1);
        // Check the move first: the error for an illegal move computes its reason, which is slower than a move.
        let is_legal = episode.game.legal().contains(step) && episode.game.play(step).is_ok();
        let value = self.value(episode);
        let reward = value - std::mem::replace(&mut episode.value, value);
        let is_terminated = episode.game.status() != Status::Playing;
        let is_truncated = !is_terminated && episode.position.steps >= self.max_steps;
        Step { reward, is_terminated, is_truncated, is_illegal: !is_legal }
    }

    /// Whether a step has reported the end of the episode. A game that is over from the start still needs one step to
    /// report that.
    pub fn has_ended(&self, episode: &Episode) -> bool {
        let steps = episode.position.steps;
        steps > 0 && (episode.game.status() != Status::Playing || steps >= self.max_steps)
    }

    #[inline]
    fn value(&self, episode: &Episode) -> f64 {
        let win = f64::from(episode.game.status() == Status::Won);
        match self.reward {
            Reward::Score => episode.game.score() as f64,
            Reward::Win => win,
            Reward::Goals => {
                let fractions_left =
                    self.goal_progress(episode).map(|goal| goal.remaining as f64 / goal.initial as f64);
                win - fractions_left.sum::<f64>() / self.goals.len().max(1) as f64
            }
        }
    }

    /// The progress of each goal.
    pub(super) fn goal_progress(&self, episode: &Episode) -> impl Iterator<Item = GoalProgress> {
        let goals = self.goals.iter().zip(&episode.initial_amounts).enumerate();
        goals.map(|(index, (&goal, &initial))| GoalProgress {
            goal,
            remaining: episode.game.remaining(index, goal).min(initial),
            initial,
        })
    }
}
