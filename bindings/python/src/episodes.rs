//! The state of one environment or of many. Every array that leaves is new, so none changes afterwards.

use matchfall::internal::quote;
use matchfall_levels::agent::{self, Episode, Position, Reward, Step, Task};
use matchfall_levels::{Move, Status};
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::bad;
use crate::levels::{Game, Level};

type Observation<'py> = Bound<'py, PyArrayDyn<u8>>;
type Mask<'py> = Bound<'py, PyArrayDyn<i8>>;
type Info<'py> = Bound<'py, PyDict>;
type Row<'py, T> = Bound<'py, PyArray1<T>>;

/// An observation, a reward, `terminated`, `truncated` and `info`.
type Transition<'py, Reward, Flag> = (Observation<'py>, Reward, Flag, Flag, Info<'py>);

/// A saved game, its series, its number in that, and its steps.
type Saved = (String, u64, u64, u64);

/// Fewer steps than this take less time than it may take to get Python back.
const MIN_DETACHED: usize = 64;

#[pyclass(module = "_matchfall.engine")]
pub struct Episodes {
    task: Box<Task>,
    /// There are none before the first reset.
    all: Vec<Episode>,
}

#[pyfunction]
pub fn planes() -> Vec<(String, u8)> {
    agent::planes()
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(level: &Level, reward: &str, max_steps: u64) -> PyResult<Self> {
        let reward = match reward {
            "goals" => Reward::Goals,
            "score" => Reward::Score,
            "win" => Reward::Win,
            _ => {
                return Err(bad(format!(
                    "there is no reward {}: expected goals, score or win",
                    quote(reward)
                )));
            }
        };
        let task = Task::new(&level.0, reward, max_steps);
        if task.actions().is_empty() {
            return Err(bad("a board of one cell has no swap to choose"));
        }
        Ok(Self { task: task.into(), all: Vec::new() })
    }

    fn __len__(&self) -> usize {
        self.all.len()
    }

    fn actions(&self) -> Vec<String> {
        self.task.actions().iter().map(Move::to_string).collect()
    }

    /// One with no seed goes on to the next game of its series.
    fn reset(&mut self, seeds: Vec<Option<u64>>) -> PyResult<()> {
        let start = |(index, seed): (usize, Option<u64>)| match seed {
            Some(seed) => self.task.start(seed, 0),
            None => self.task.start_after(&self.all[index]),
        };
        self.all = seeds.into_iter().enumerate().map(start).collect::<Result<_, _>>().map_err(bad)?;
        Ok(())
    }

    fn game(&self, index: usize) -> Game {
        Game(self.all[index].game().clone().into())
    }

    fn save(&self) -> Vec<Saved> {
        let save = |episode: &Episode| {
            let Position { series, number, steps } = episode.position();
            (episode.game().save(), series, number, steps)
        };
        self.all.iter().map(save).collect()
    }

    fn restore(&mut self, saved: Vec<Saved>) -> PyResult<()> {
        let restore = |(game, series, number, steps): Saved| {
            let game = matchfall_levels::Game::restore(&game).map_err(bad)?;
            self.task.resume(game, Position { series, number, steps }).map_err(bad)
        };
        self.all = saved.into_iter().map(restore).collect::<PyResult<_>>()?;
        Ok(())
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Mask<'py>> {
        let (count, actions) = (self.all.len(), self.task.actions().len());
        let masks = PyArrayDyn::<i8>::zeros(py, &[count, actions][..], false);
        for (episode, zeros) in self.all.iter().zip(masks.readwrite().as_slice_mut()?.chunks_mut(actions)) {
            self.task.mask(episode, bytemuck::cast_slice_mut(zeros));
        }
        Ok(masks)
    }

    fn see_one<'py>(&self, py: Python<'py>, is_illegal: bool) -> PyResult<(Observation<'py>, Info<'py>)> {
        let (task, episode) = (&self.task, &self.all[0]);
        let observation = PyArrayDyn::zeros(py, &task.shape()[..], false);
        task.observe(episode, observation.readwrite().as_slice_mut()?);
        let mask = PyArray1::<i8>::zeros(py, task.actions().len(), false);
        task.mask(episode, bytemuck::cast_slice_mut(mask.readwrite().as_slice_mut()?));
        let game = episode.game();
        Ok((observation, info(py, mask, is_illegal, game.status() == Status::Won, game.score() as i64)?))
    }

    fn step_one<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Transition<'py, f64, bool>> {
        let step = action.extract().ok().and_then(|action| self.swap(action));
        let step = step
            .ok_or_else(|| self.no_action(&action.repr().map(|text| text.to_string()).unwrap_or_default()))?;
        let Step { reward, is_terminated, is_truncated, is_illegal } = self.task.step(&mut self.all[0], step);
        let (observation, info) = self.see_one(action.py(), is_illegal)?;
        Ok((observation, reward, is_terminated, is_truncated, info))
    }

    /// With no actions, it only looks. An episode that has ended starts its next game, and ignores its action.
    fn step_all<'py>(
        &mut self,
        py: Python<'py>,
        actions: Option<PyReadonlyArray1<'py, i64>>,
    ) -> PyResult<Transition<'py, Row<'py, f64>, Row<'py, bool>>> {
        let swap = |(&action, episode): (&i64, &Episode)| match self.task.has_ended(episode) {
            true => Ok(None),
            false => self.swap(action).map(Some).ok_or_else(|| self.no_action(&action.to_string())),
        };
        let swaps = actions
            .map(|actions| actions.as_array().iter().zip(&self.all).map(swap).collect::<PyResult<Vec<_>>>())
            .transpose()?;
        let (count, [planes, rows, columns]) = (self.all.len(), self.task.shape());
        let observations = PyArrayDyn::zeros(py, &[count, planes, rows, columns][..], false);
        let masks = PyArrayDyn::<i8>::zeros(py, &[count, self.task.actions().len()][..], false);
        let steps = {
            let (mut observations, mut masks) = (observations.readwrite(), masks.readwrite());
            let (observations, masks) =
                (observations.as_slice_mut()?, bytemuck::cast_slice_mut(masks.as_slice_mut()?));
            let mut advance = || self.advance(swaps.as_deref(), observations, masks);
            if count < MIN_DETACHED { advance() } else { py.detach(advance) }?
        };
        let flags = |flag: fn(&Step) -> bool| PyArray1::from_iter(py, steps.iter().map(flag));
        let wins = PyArray1::from_iter(py, self.all.iter().map(|each| each.game().status() == Status::Won));
        let scores = PyArray1::from_iter(py, self.all.iter().map(|each| each.game().score() as i64));
        let info = info(py, masks, flags(|step| step.is_illegal), wins, scores)?;
        // Gymnasium wants to be told which environments have each key.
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
    fn swap(&self, action: i64) -> Option<Move> {
        self.task.actions().get(usize::try_from(action).ok()?).copied()
    }

    fn no_action(&self, found: &str) -> PyErr {
        bad(format!("found {}, expected an action from 0 to {}", quote(found), self.task.actions().len() - 1))
    }

    fn advance(
        &mut self,
        swaps: Option<&[Option<Move>]>,
        observations: &mut [u8],
        masks: &mut [u8],
    ) -> PyResult<Vec<Step>> {
        let (task, mut steps) = (&self.task, vec![Step::default(); self.all.len()]);
        let views = observations
            .chunks_mut(task.shape().iter().product())
            .zip(masks.chunks_mut(task.actions().len()));
        for (index, (episode, (observation, mask))) in self.all.iter_mut().zip(views).enumerate() {
            match swaps.map(|swaps| swaps[index]) {
                Some(Some(swap)) => steps[index] = task.step(episode, swap),
                Some(None) => *episode = task.start_after(episode).map_err(bad)?,
                None => {}
            }
            task.observe(episode, observation);
            task.mask(episode, mask);
        }
        Ok(steps)
    }
}

fn info<'py, Flag: IntoPyObject<'py>>(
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
