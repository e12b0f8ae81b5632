//! A level as an agent meets it: numbered actions, rewards, and planes of bytes. It is the body of the Python
//! package's environments, which `docs/gymnasium.md` describes. It is no interface, and any version may change it.

mod observation;

pub use observation::planes;

use crate::engine::Opening;
use crate::{Game, Goal, Level, Move, Place, Playtest, PlaytestError, Status};

/// Jelly, each colour, the score, ingredients and an empty board.
const MAX_GOALS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// The share of the goals that a move meets, and 1 more if it wins.
    Goals,
    Score,
    Win,
}

/// What all episodes of a level have in common.
pub struct Task {
    opening: Opening,
    goals: Vec<Goal>,
    actions: Vec<Move>,
    reward: Reward,
    max_steps: u64,
}

/// One of the endless series of games that a seed gives. The first is that of the seed itself.
#[derive(Clone)]
pub struct Episode {
    game: Game,
    position: Position,
    /// A reward is the change in this.
    worth: f64,
    /// What each goal asked for at the deal, and at least 1.
    asked: [u64; MAX_GOALS],
}

#[derive(Clone, Copy)]
pub struct Position {
    pub series: u64,
    pub number: u64,
    /// Illegal actions count too.
    pub steps: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    pub reward: f64,
    pub is_terminated: bool,
    pub is_truncated: bool,
    pub is_illegal: bool,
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
        let swaps = |is_vertical: bool| {
            let (rows, columns) = (rows - u8::from(is_vertical), columns - u8::from(!is_vertical));
            let row = move |row| (0..columns).map(move |column| Place::new(row, column));
            (0..rows).flat_map(row).map(move |first| Move { first, is_vertical })
        };
        let (goals, actions) =
            (level.rules.goals.list().collect(), swaps(false).chain(swaps(true)).collect());
        Self { opening: level.opening(), goals, actions, reward, max_steps }
    }

    /// Every sideways swap row by row, and then every downward one.
    pub fn actions(&self) -> &[Move] {
        &self.actions
    }

    pub fn start(&self, series: u64, number: u64) -> Result<Episode, PlaytestError> {
        let later = |game| Playtest::default().with_seed(series).seed_of(game);
        let seed = number.checked_sub(1).map_or(series, later);
        let game = self.opening.start(seed).map_err(|error| PlaytestError::Start { seed, error })?;
        let mut asked = [1; MAX_GOALS];
        asked.iter_mut().zip(&self.goals).for_each(|(asked, &goal)| *asked = game.left(goal).max(1));
        Ok(self.episode(game, Position { series, number, steps: 0 }, asked))
    }

    pub fn start_after(&self, episode: &Episode) -> Result<Episode, PlaytestError> {
        self.start(episode.position.series, episode.position.number.wrapping_add(1))
    }

    pub fn resume(&self, game: Game, position: Position) -> Result<Episode, PlaytestError> {
        Ok(self.episode(game, position, self.start(position.series, position.number)?.asked))
    }

    fn episode(&self, game: Game, position: Position, asked: [u64; MAX_GOALS]) -> Episode {
        let mut episode = Episode { game, position, worth: 0.0, asked };
        episode.worth = self.worth(&episode);
        episode
    }

    pub fn step(&self, episode: &mut Episode, step: Move) -> Step {
        episode.position.steps = episode.position.steps.saturating_add(1);
        // The error of an illegal move works out its reason, which takes longer than a move does.
        let is_legal = episode.game.legal.contains(step) && episode.game.play(step).is_ok();
        let worth = self.worth(episode);
        let reward = worth - std::mem::replace(&mut episode.worth, worth);
        let is_terminated = episode.game.status != Status::Playing;
        let is_truncated = !is_terminated && episode.position.steps >= self.max_steps;
        Step { reward, is_terminated, is_truncated, is_illegal: !is_legal }
    }

    /// Whether a step has told of its end. A game that is over at the deal has yet to.
    pub fn has_ended(&self, episode: &Episode) -> bool {
        let steps = episode.position.steps;
        steps > 0 && (episode.game.status != Status::Playing || steps >= self.max_steps)
    }

    #[inline]
    fn worth(&self, episode: &Episode) -> f64 {
        let win = f64::from(episode.game.status == Status::Won);
        match self.reward {
            Reward::Score => episode.game.score as f64,
            Reward::Win => win,
            Reward::Goals => {
                let shares = self.goals_left(episode).map(|(_, left, asked)| left as f64 / asked as f64);
                win - shares.sum::<f64>() / self.goals.len().max(1) as f64
            }
        }
    }

    /// Each goal, what is left of it, and what it asked for. With refill, more tiles than that may be left to clear.
    fn goals_left(&self, episode: &Episode) -> impl Iterator<Item = (Goal, u64, u64)> {
        let goals = self.goals.iter().zip(episode.asked);
        goals.map(|(&goal, asked)| (goal, episode.game.left(goal).min(asked), asked))
    }
}
