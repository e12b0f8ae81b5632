//! The state behind the Gymnasium environments, both single and vectorised. Each call returns new arrays, so a later
//! step never changes an array that Python already has.

use matchfall::internal::quote;
use matchfall_levels::agent::{self, Episode, Position, Reward, Step, Task};
use matchfall_levels::{Move, Status};
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::value_error;
use crate::levels::{Game, Level};

type Observation<'py> = Bound<'py, PyArrayDyn<u8>>;
/// One entry per action: 1 if the action is legal, and otherwise 0.
type Mask<'py> = Bound<'py, PyArrayDyn<i8>>;
type Info<'py> = Bound<'py, PyDict>;
type Vector<'py, T> = Bound<'py, PyArray1<T>>;

/// The result of Gymnasium's `step`: an observation, a reward, `terminated`, `truncated` and `info`.
type Transition<'py, Reward, Flag> = (Observation<'py>, Reward, Flag, Flag, Info<'py>);

/// A saved game, followed by the `series`, `number` and `steps` of its `Position`.
type SavedEpisode = (String, u64, u64, u64);

/// Fewer steps than this finish in less time than it can take to get the GIL back.
const MIN_STEPS_TO_RELEASE_GIL: usize = 64;

/// One episode per environment, all on the same level. An episode is one game, from the deal to the end.
#[pyclass(module = "_matchfall.engine")]
pub struct Episodes {
    task: Box<Task>,
    /// Empty before the first reset.
    episodes: Vec<Episode>,
    /// The limit of Gymnasium's `TimeLimit` wrapper, which a vector environment imitates. Unlike the task's own limit,
    /// it sets `truncated` even on a step that ends the game.
    max_episode_steps: Option<u64>,
}

/// The name and the highest value of each plane (channel) of an observation in version 1.
#[pyfunction]
pub fn planes() -> Vec<(String, u8)> {
    agent::planes()
}

#[pymethods]
impl Episodes {
    #[new]
    #[pyo3(signature = (level, reward, max_steps, max_episode_steps=None))]
    fn new(level: &Level, reward: &str, max_steps: u64, max_episode_steps: Option<u64>) -> PyResult<Self> {
        let reward = match reward {
            "goals" => Reward::Goals,
            "score" => Reward::Score,
            "win" => Reward::Win,
            _ => {
                return Err(value_error(format!(
                    "there is no reward {}: expected goals, score or win",
                    quote(reward)
                )));
            }
        };
        let task = Task::new(&level.0, reward, max_steps.min(max_episode_steps.unwrap_or(u64::MAX)));
        if task.actions().is_empty() {
            return Err(value_error("a board of one cell has no swap to choose"));
        }
        Ok(Self { task: task.into(), episodes: Vec::new(), max_episode_steps })
    }

    fn __len__(&self) -> usize {
        self.episodes.len()
    }

    fn planes(&self) -> Vec<(String, u8)> {
        self.task.planes()
    }

    fn actions(&self) -> Vec<String> {
        self.task.actions().iter().map(Move::to_string).collect()
    }

    /// Starts a game in each environment. An environment with no seed starts the next game of its current series.
    fn reset(&mut self, seeds: Vec<Option<u64>>) -> PyResult<()> {
        let start = |(index, seed): (usize, Option<u64>)| match seed {
            Some(seed) => self.task.start(seed, 0),
            None => self.task.start_after(&self.episodes[index]),
        };
        self.episodes =
            seeds.into_iter().enumerate().map(start).collect::<Result<_, _>>().map_err(value_error)?;
        Ok(())
    }

    fn game(&self, index: usize) -> Game {
        Game(self.episodes[index].game().clone().into())
    }

    fn save(&self) -> Vec<SavedEpisode> {
        let save = |episode: &Episode| {
            let Position { series, number, steps } = episode.position();
            (episode.game().save(), series, number, steps)
        };
        self.episodes.iter().map(save).collect()
    }

    fn restore(&mut self, saved: Vec<SavedEpisode>) -> PyResult<()> {
        let restore = |(game, series, number, steps): SavedEpisode| {
            let game = matchfall_levels::Game::restore(&game).map_err(value_error)?;
            self.task.resume(game, Position { series, number, steps }).map_err(value_error)
        };
        self.episodes = saved.into_iter().map(restore).collect::<PyResult<_>>()?;
        Ok(())
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Mask<'py>> {
        let count = self.episodes.len();
        let actions = self.task.actions().len();
        let masks = PyArrayDyn::<i8>::zeros(py, &[count, actions][..], false);
        for (episode, mask) in self.episodes.iter().zip(masks.readwrite().as_slice_mut()?.chunks_mut(actions))
        {
            self.task.mask(episode, bytemuck::cast_slice_mut(mask));
        }
        Ok(masks)
    }

    /// Returns the observation and `info` of a single environment. `is_illegal` says whether the last action was
    /// illegal.
    fn see_one<'py>(&self, py: Python<'py>, is_illegal: bool) -> PyResult<(Observation<'py>, Info<'py>)> {
        let task = &self.task;
        let episode = &self.episodes[0];
        let observation = PyArrayDyn::zeros(py, &task.shape()[..], false);
        task.observe(episode, observation.readwrite().as_slice_mut()?);
        let mask = PyArray1::<i8>::zeros(py, task.actions().len(), false);
        task.mask(episode, bytemuck::cast_slice_mut(mask.readwrite().as_slice_mut()?));
        let game = episode.game();
        Ok((observation, info_dict(py, mask, is_illegal, game.status() == Status::Won, game.score() as i64)?))
    }

    /// Makes one step in a single environment.
    fn step_one<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Transition<'py, f64, bool>> {
        let Some(swap) = action.extract().ok().and_then(|action| self.move_for(action)) else {
            let found = action.repr().map(|text| text.to_string()).unwrap_or_default();
            return Err(self.invalid_action_error(&found));
        };
        let Step { reward, is_terminated, is_truncated, is_illegal } =
            self.task.step(&mut self.episodes[0], swap);
        let (observation, info) = self.see_one(action.py(), is_illegal)?;
        Ok((observation, reward, is_terminated, is_truncated, info))
    }

    /// Makes one step in every environment, or only observes if `actions` is `None`. An environment whose episode has
    /// ended ignores its action and starts its next game.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: Option<PyReadonlyArray1<'py, i64>>,
    ) -> PyResult<Transition<'py, Vector<'py, f64>, Vector<'py, bool>>> {
        let swap = |(&action, episode): (&i64, &Episode)| {
            if self.task.has_ended(episode) {
                return Ok(None);
            }
            self.move_for(action).map(Some).ok_or_else(|| self.invalid_action_error(&action.to_string()))
        };
        let swaps = actions
            .map(|actions| {
                actions.as_array().iter().zip(&self.episodes).map(swap).collect::<PyResult<Vec<_>>>()
            })
            .transpose()?;
        let count = self.episodes.len();
        let [planes, rows, columns] = self.task.shape();
        let observations = PyArrayDyn::zeros(py, &[count, planes, rows, columns][..], false);
        let masks = PyArrayDyn::<i8>::zeros(py, &[count, self.task.actions().len()][..], false);
        let steps = {
            let mut observations = observations.readwrite();
            let mut masks = masks.readwrite();
            let observations = observations.as_slice_mut()?;
            let masks = bytemuck::cast_slice_mut(masks.as_slice_mut()?);
            let mut advance = || self.advance(swaps.as_deref(), observations, masks);
            if count < MIN_STEPS_TO_RELEASE_GIL { advance() } else { py.detach(advance) }?
        };
        let flags = |flag: fn(&Step) -> bool| PyArray1::from_iter(py, steps.iter().map(flag));
        let wins = PyArray1::from_iter(
            py,
            self.episodes.iter().map(|episode| episode.game().status() == Status::Won),
        );
        let scores =
            PyArray1::from_iter(py, self.episodes.iter().map(|episode| episode.game().score() as i64));
        let info = info_dict(py, masks, flags(|step| step.is_illegal), wins, scores)?;
        // For each key of `info`, Gymnasium requires a mask that says which environments have the key.
        for key in [
            intern!(py, "_action_mask"),
            intern!(py, "_illegal"),
            intern!(py, "_is_success"),
            intern!(py, "_score"),
        ] {
            info.set_item(key, flags(|_| true))?;
        }
        Ok((
            observations,
            PyArray1::from_iter(py, steps.iter().map(|step| step.reward)),
            flags(|step| step.is_terminated),
            flags(|step| step.is_truncated),
            info,
        ))
    }
}

impl Episodes {
    fn move_for(&self, action: i64) -> Option<Move> {
        self.task.actions().get(usize::try_from(action).ok()?).copied()
    }

    fn invalid_action_error(&self, found: &str) -> PyErr {
        value_error(format!(
            "found {}, expected an action from 0 to {}",
            quote(found),
            self.task.actions().len() - 1
        ))
    }

    /// Plays each episode's swap, and then fills in the observations and masks. A swap of `None` starts the episode's
    /// next game. If `swaps` itself is `None`, nothing is played.
    fn advance(
        &mut self,
        swaps: Option<&[Option<Move>]>,
        observations: &mut [u8],
        masks: &mut [u8],
    ) -> PyResult<Vec<Step>> {
        let task = &self.task;
        let mut steps = vec![Step::default(); self.episodes.len()];
        let views = observations
            .chunks_mut(task.shape().iter().product())
            .zip(masks.chunks_mut(task.actions().len()));
        for (index, (episode, (observation, mask))) in self.episodes.iter_mut().zip(views).enumerate() {
            match swaps.map(|swaps| swaps[index]) {
                Some(Some(swap)) => {
                    steps[index] = task.step(episode, swap);
                    steps[index].is_truncated |= self.max_episode_steps == Some(episode.position().steps);
                }
                Some(None) => *episode = task.start_after(episode).map_err(value_error)?,
                None => {}
            }
            task.observe(episode, observation);
            task.mask(episode, mask);
        }
        Ok(steps)
    }
}

fn info_dict<'py, Flag: IntoPyObject<'py>>(
    py: Python<'py>,
    mask: impl IntoPyObject<'py>,
    is_illegal: Flag,
    is_won: Flag,
    score: impl IntoPyObject<'py>,
) -> PyResult<Info<'py>> {
    let info = PyDict::new(py);
    info.set_item(intern!(py, "action_mask"), mask)?;
    info.set_item(intern!(py, "illegal"), is_illegal)?;
    info.set_item(intern!(py, "is_success"), is_won)?;
    info.set_item(intern!(py, "score"), score)?;
    Ok(info)
}
