//! A game with an encoding, and the reward of a step.

use std::sync::Arc;

use crate::agent::encoding::{Encoding, EncodingError, Reward};
use crate::agent::view::View;
use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::model::place::Move;

/// A game as an agent plays it. A search copies it, and needs no environment.
#[derive(Clone)]
pub struct AgentGame {
    /// It may be played or given another seed, but it must stay a game of the same level.
    pub game: Game,
    pub(super) view: Arc<View>,
    /// The amount of each goal at the start of the game, but at least 1.
    initial_amounts: Vec<u64>,
}

/// How much of one goal remains.
pub(super) struct GoalProgress {
    pub plane: usize,
    /// It can be above `initial`, because refill can add tiles to clear.
    pub remaining: u64,
    pub initial: u64,
}

impl AgentGame {
    /// A game with its own level's encoding. Its goals count from their present amounts.
    pub fn new(game: Game) -> Self {
        let encoding = Encoding::of_game(&game).into();
        Self::with_encoding(game, encoding).expect("a game's own encoding describes it")
    }

    pub fn with_encoding(game: Game, encoding: Arc<Encoding>) -> Result<Self, EncodingError> {
        let view = View::new(encoding, &game)?.into();
        Ok(Self::with_view(game, view))
    }

    pub(super) fn with_view(game: Game, view: Arc<View>) -> Self {
        Self { initial_amounts: game.goals().map(|(_, amount)| amount.max(1)).collect(), game, view }
    }

    pub fn encoding(&self) -> &Arc<Encoding> {
        &self.view.encoding
    }

    pub fn initial_amounts(&self) -> &[u64] {
        &self.initial_amounts
    }

    /// Makes the goals count from these amounts, and not from the present ones.
    #[must_use]
    pub fn counting_from(mut self, amounts: &[u64]) -> Self {
        self.initial_amounts.iter_mut().zip(amounts).for_each(|(initial, &amount)| *initial = amount.max(1));
        self
    }

    /// Makes a move and returns its reward, or changes nothing and returns `None` if the move is not legal.
    #[inline]
    pub fn step(&mut self, step: Move) -> Option<f64> {
        // Check the move first: the error for an illegal move computes its reason, which is slower than a move.
        let before = self.game.legal().contains(step).then(|| self.value(&self.game))?;
        self.game.play(step).ok()?;
        Some(self.value(&self.game) - before)
    }

    /// The value of this game, or of a later position of it. A reward is a change in this value.
    #[inline]
    pub(super) fn value(&self, game: &Game) -> f64 {
        let win = f64::from(game.status() == Status::Won);
        match self.encoding().reward {
            Reward::Score => game.score() as f64,
            Reward::Win => win,
            Reward::Goals => {
                let shares_left = self
                    .progress(game)
                    .map(|goal| goal.remaining.min(goal.initial) as f64 / goal.initial as f64);
                win - shares_left.sum::<f64>() / self.view.goals.len().max(1) as f64
            }
        }
    }

    #[inline]
    pub(super) fn progress(&self, game: &Game) -> impl Iterator<Item = GoalProgress> {
        let goals = self.view.goals.iter().zip(&self.initial_amounts).enumerate();
        goals.map(|(index, (&(goal, plane), &initial))| GoalProgress {
            plane,
            remaining: game.remaining(index, goal),
            initial,
        })
    }
}
