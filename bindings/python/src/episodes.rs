//! The state behind the Gymnasium environments, both single and vectorised. Each call returns new arrays, so a later
//! step never changes an array that Python already has.

use std::fmt::Display;

use matchfall_levels::agent::{Episode, Position, Step, Task};
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::batches::Vector;
use crate::convert::value_error;
use crate::encoding::{self, Encoding, Masks, Observations, empty_array, move_of, move_of_object};
use crate::levels::{Game, Level};
use crate::pool::Pool;
use crate::vector_step::{Autoreset, Facts, Outcome, VectorStep};

type Info<'py> = Bound<'py, PyDict>;

/// The result of Gymnasium's `step`: an observation, a reward, `terminated`, `truncated` and `info`.
type Transition<'py, Reward, Flag> = (Observations<'py>, Reward, Flag, Flag, Info<'py>);

/// A saved game, followed by the `series`, `number` and `steps` of its `Position`.
type SavedEpisode = (String, u64, u64, u64);

/// Fewer steps than this finish in less time than it can take to get the GIL back.
const MIN_STEPS_TO_RELEASE_GIL: usize = 64;

/// One episode per environment. An episode is one game, from the deal to the end.
#[pyclass(module = "_matchfall.engine")]
pub struct Episodes {
    task: Task,
    /// The name of each level for messages. Without names there is one level, and `info` does not mention it.
    labels: Option<Vec<String>>,
    /// Empty before the first reset.
    episodes: Vec<Episode>,
    max_episode_steps: Option<u64>,
    autoreset: Autoreset,
    pool: Pool,
}

/// The settings of an environment, which Python passes as a tuple: `max_steps`, `max_episode_steps`, the value of
/// Gymnasium's `AutoresetMode`, and the threads.
#[derive(FromPyObject)]
struct Settings(u64, Option<u64>, String, usize);

fn level_error(labels: Option<&[String]>, (level, cause): (usize, impl Display)) -> PyErr {
    value_error(labels.map_or(cause.to_string(), |labels| format!("{}: {cause}", labels[level])))
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(
        levels: Vec<Py<Level>>,
        labels: Option<Vec<String>>,
        encoding: &Encoding,
        settings: Settings,
    ) -> PyResult<Self> {
        let Settings(max_steps, max_episode_steps, autoreset, threads) = settings;
        if encoding.0.action_count() == 0 {
            return Err(value_error("a board of one cell has no swap to choose"));
        }
        let max_steps = max_steps.min(max_episode_steps.unwrap_or(u64::MAX));
        let task = Task::new(&Level::clone_all(&levels), &encoding.0, max_steps)
            .map_err(|error| level_error(labels.as_deref(), error))?;
        let autoreset = match &autoreset[..] {
            "SameStep" => Autoreset::SameStep,
            "Disabled" => Autoreset::Disabled,
            _ => Autoreset::NextStep,
        };
        Ok(Self {
            task,
            labels,
            episodes: Vec::new(),
            max_episode_steps,
            autoreset,
            pool: Pool::new(threads),
        })
    }

    fn __len__(&self) -> usize {
        self.episodes.len()
    }

    /// Starts a game in each environment that is `chosen`, which by default is every one. An environment with no seed
    /// starts the next game of its current series. If any game cannot start, nothing changes.
    fn reset(&mut self, seeds: Vec<Option<u64>>, chosen: Option<Vec<bool>>) -> PyResult<()> {
        let is_chosen = |&index: &usize| chosen.as_ref().is_none_or(|chosen| chosen[index]);
        let indexes = || (0..seeds.len()).filter(is_chosen);
        let start = |index: usize| match seeds[index] {
            Some(seed) => self.task.start(seed, 0),
            None => self.task.start_after(&self.episodes[index]),
        };
        let started =
            indexes().map(start).collect::<Result<Vec<_>, _>>().map_err(|error| self.error(error))?;
        if chosen.is_none() {
            self.episodes = started;
        } else {
            indexes().zip(started).for_each(|(index, episode)| self.episodes[index] = episode);
        }
        Ok(())
    }

    fn game(&self, index: usize) -> Game {
        Game(self.episodes[index].game.clone().into())
    }

    fn level(&self, index: usize) -> usize {
        self.episodes[index].level
    }

    /// The first environment whose episode has ended.
    fn first_ended(&self) -> Option<usize> {
        self.episodes.iter().position(|episode| self.task.has_ended(episode))
    }

    fn save(&self) -> Vec<SavedEpisode> {
        let save = |episode: &Episode| {
            let Position { series, number, steps } = episode.position;
            (episode.game.game.save(), series, number, steps)
        };
        self.episodes.iter().map(save).collect()
    }

    fn restore(&mut self, saved: Vec<SavedEpisode>) -> PyResult<()> {
        let restore = |(game, series, number, steps): SavedEpisode| {
            let game = matchfall_levels::Game::restore(&game).map_err(value_error)?;
            self.task.resume(game, Position { series, number, steps }).map_err(|error| self.error(error))
        };
        self.episodes = saved.into_iter().map(restore).collect::<PyResult<_>>()?;
        Ok(())
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Masks<'py>> {
        encoding::masks(py, self.task.encoding(), self.episodes.iter().map(|episode| &episode.game))
    }

    /// Returns the observation and `info` of a single environment. `is_illegal` says whether the last action was
    /// illegal.
    fn see_one<'py>(&self, py: Python<'py>, is_illegal: bool) -> PyResult<(Observations<'py>, Info<'py>)> {
        let episode = &self.episodes[0];
        let Facts { is_illegal, is_won, score, level } = Facts::new(episode, is_illegal);
        let level = self.labels.is_some().then_some(level);
        let info = info_dict(encoding::mask(py, &episode.game)?, [is_illegal, is_won], score, level)?;
        Ok((encoding::observation(py, &episode.game)?, info))
    }

    /// Makes one step in a single environment.
    fn step_one<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Transition<'py, f64, bool>> {
        let Step { reward, is_terminated, is_truncated, is_illegal } =
            self.task.step(&mut self.episodes[0], move_of_object(self.task.encoding(), action)?);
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
        let actions = actions.as_ref().map(PyReadonlyArray1::as_slice).transpose()?;
        let (task, count) = (&self.task, self.episodes.len());
        let valid_actions = 0..task.encoding().action_count() as i64;
        for (action, episode) in actions.unwrap_or_default().iter().zip(&self.episodes) {
            if !valid_actions.contains(action) && !task.has_ended(episode) {
                move_of(task.encoding(), *action)?;
            }
        }
        let [planes, rows, columns] = task.encoding().shape();
        let observations = empty_array(py, &[count, planes, rows, columns])?;
        let masks = empty_array::<i8>(py, &[count, task.encoding().action_count()])?;
        let mut outcomes = {
            let (mut observations, mut masks) = (observations.readwrite(), masks.readwrite());
            let observations = observations.as_slice_mut()?;
            let masks = bytemuck::cast_slice_mut(masks.as_slice_mut()?);
            let step = VectorStep {
                task,
                autoreset: self.autoreset,
                max_episode_steps: self.max_episode_steps,
                actions,
            };
            let mut run = || step.run(&mut self.episodes, observations, masks, &mut self.pool);
            if count < MIN_STEPS_TO_RELEASE_GIL { run() } else { py.detach(run) }
        };
        if let Some(failure) = outcomes.iter().find_map(|outcome| outcome.failure.as_deref()) {
            return Err(self.error(*failure));
        }
        let info = self.vector_info(masks, &outcomes, |outcome| Some(outcome.facts))?;
        if outcomes.iter().any(|outcome| outcome.ending.is_some()) {
            self.add_endings(&info, &mut outcomes)?;
        }
        Ok((
            observations,
            PyArray1::from_iter(py, outcomes.iter().map(|outcome| outcome.step.reward)),
            PyArray1::from_iter(py, outcomes.iter().map(|outcome| outcome.step.is_terminated)),
            PyArray1::from_iter(py, outcomes.iter().map(|outcome| outcome.step.is_truncated)),
            info,
        ))
    }
}

impl Episodes {
    fn error(&self, error: (usize, impl Display)) -> PyErr {
        level_error(self.labels.as_deref(), error)
    }

    /// The `info` of a vector. For each key, Gymnasium requires a mask that says which environments have the key.
    fn vector_info<'py>(
        &self,
        masks: Masks<'py>,
        outcomes: &[Outcome],
        facts_of: impl Fn(&Outcome) -> Option<Facts>,
    ) -> PyResult<Info<'py>> {
        let py = masks.py();
        let facts = || outcomes.iter().map(|outcome| facts_of(outcome).unwrap_or_default());
        let flags = [
            PyArray1::from_iter(py, facts().map(|facts| facts.is_illegal)),
            PyArray1::from_iter(py, facts().map(|facts| facts.is_won)),
        ];
        let levels = self.labels.is_some().then(|| PyArray1::from_iter(py, facts().map(|facts| facts.level)));
        let info =
            info_dict(masks, flags, PyArray1::from_iter(py, facts().map(|facts| facts.score)), levels)?;
        let has_facts = Vec::from_iter(outcomes.iter().map(|outcome| facts_of(outcome).is_some()));
        let keys = [
            intern!(py, "_action_mask"),
            intern!(py, "_illegal"),
            intern!(py, "_is_success"),
            intern!(py, "_score"),
        ];
        for key in keys.into_iter().chain(self.labels.is_some().then(|| intern!(py, "_level"))) {
            info.set_item(key, PyArray1::from_slice(py, &has_facts))?;
        }
        Ok(info)
    }

    /// Adds `final_obs` and `final_info`, in the form that Gymnasium's own vectors give them.
    fn add_endings(&self, info: &Info<'_>, outcomes: &mut [Outcome]) -> PyResult<()> {
        let (py, encoding) = (info.py(), self.task.encoding());
        let masks = PyArrayDyn::<i8>::zeros(py, &[outcomes.len(), encoding.action_count()][..], false);
        let mut observations = Vec::with_capacity(outcomes.len());
        for (outcome, mask) in
            outcomes.iter_mut().zip(masks.readwrite().as_slice_mut()?.chunks_mut(encoding.action_count()))
        {
            let Some(ending) = &mut outcome.ending else {
                observations.push(py.None());
                continue;
            };
            mask.copy_from_slice(bytemuck::cast_slice(&ending.mask));
            let bytes = PyArray1::from_vec(py, std::mem::take(&mut ending.observation));
            observations.push(bytes.reshape(encoding.shape())?.into_any().unbind());
        }
        let final_info = self.vector_info(masks, outcomes, |outcome| Some(outcome.ending.as_ref()?.facts))?;
        info.set_item(intern!(py, "final_obs"), PyArray1::from_vec(py, observations))?;
        info.set_item(intern!(py, "final_info"), final_info)?;
        for key in [intern!(py, "_final_obs"), intern!(py, "_final_info")] {
            info.set_item(
                key,
                PyArray1::from_iter(py, outcomes.iter().map(|outcome| outcome.ending.is_some())),
            )?;
        }
        Ok(())
    }
}

fn info_dict<'py, Flag: IntoPyObject<'py>, Number: IntoPyObject<'py>>(
    mask: Masks<'py>,
    [is_illegal, is_won]: [Flag; 2],
    score: Number,
    level: Option<Number>,
) -> PyResult<Info<'py>> {
    let py = mask.py();
    let info = PyDict::new(py);
    info.set_item(intern!(py, "action_mask"), mask)?;
    info.set_item(intern!(py, "illegal"), is_illegal)?;
    info.set_item(intern!(py, "is_success"), is_won)?;
    info.set_item(intern!(py, "score"), score)?;
    if let Some(level) = level {
        info.set_item(intern!(py, "level"), level)?;
    }
    Ok(info)
}
