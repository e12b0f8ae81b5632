//! The class `Encoding`, and the arrays of observations and masks.

use std::sync::Arc;

use matchfall::internal::quote;
use matchfall_levels::Move;
use matchfall_levels::agent::{self, AgentGame, GoalScale, Reward};
use numpy::{Element, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use crate::convert::{to_json, value_error};
use crate::levels::Level;

pub type Observations<'py> = Bound<'py, PyArrayDyn<u8>>;
/// One entry per action: 1 if the action is legal, and otherwise 0.
pub type Masks<'py> = Bound<'py, PyArrayDyn<i8>>;

#[pyclass(frozen, eq, module = "_matchfall.engine")]
#[derive(PartialEq)]
pub struct Encoding(pub Arc<agent::Encoding>);

/// The name and the highest value of each plane (channel) of an observation in version 1.
#[pyfunction]
pub fn planes() -> Vec<(String, u8)> {
    agent::standard_planes()
}

#[pymethods]
impl Encoding {
    #[new]
    fn new(levels: Vec<Py<Level>>, shape: Option<[u8; 2]>, goals: &str, reward: &str) -> PyResult<Self> {
        let mut encoding = agent::Encoding::of_levels(&Level::clone_all(&levels));
        encoding.goals = match goals {
            "relative" => GoalScale::Relative,
            "absolute" => GoalScale::Absolute,
            _ => {
                return Err(value_error(format!(
                    "found goals={}, expected relative or absolute",
                    quote(goals)
                )));
            }
        };
        encoding.reward = match reward {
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
        let [_, rows, columns] = encoding.shape();
        let shape = shape.unwrap_or([rows as u8, columns as u8]);
        Self::with_size(encoding, shape)
    }

    #[staticmethod]
    fn restore(json: &str) -> PyResult<Self> {
        let encoding: agent::Encoding = serde_json::from_str(json).map_err(value_error)?;
        let [_, rows, columns] = encoding.shape();
        Self::with_size(encoding, [rows as u8, columns as u8])
    }

    fn save(&self) -> String {
        to_json(&*self.0)
    }

    fn shape(&self) -> (usize, usize, usize) {
        self.0.shape().into()
    }

    fn planes(&self) -> Vec<(String, u8)> {
        self.0.planes()
    }

    fn actions(&self) -> Vec<String> {
        (0..).map_while(|action| self.0.move_of(action)).map(|step| step.to_string()).collect()
    }
}

impl Encoding {
    fn with_size(encoding: agent::Encoding, size: [u8; 2]) -> PyResult<Self> {
        let encoding = encoding.with_size(size).ok_or_else(|| value_error("no board has this shape"))?;
        Ok(Self(encoding.into()))
    }
}

/// The move of an action that Python passed.
pub fn move_of_object(encoding: &agent::Encoding, action: &Bound<'_, PyAny>) -> PyResult<Move> {
    let step = action.extract().ok().and_then(|action| encoding.move_of(action));
    step.ok_or_else(|| {
        invalid_action(encoding, &action.repr().map(|text| text.to_string()).unwrap_or_default())
    })
}

pub fn move_of(encoding: &agent::Encoding, action: i64) -> PyResult<Move> {
    encoding.move_of(action).ok_or_else(|| invalid_action(encoding, &action.to_string()))
}

fn invalid_action(encoding: &agent::Encoding, found: &str) -> PyErr {
    let last = encoding.action_count() as i64 - 1;
    value_error(format!("found {}, expected an action from 0 to {last}", quote(found)))
}

/// A new array whose items are not set yet. NumPy would clear a large array on one thread, and it would then be out of
/// the cache by the time it is filled.
pub fn empty_array<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let array = EMPTY.import(py, "numpy", "empty")?.call1((PyTuple::new(py, shape)?, T::get_dtype(py)))?;
    Ok(array.cast_into()?)
}

/// The observations of some games that have this encoding, in one array.
pub fn observations<'py, 'a>(
    py: Python<'py>,
    encoding: &agent::Encoding,
    games: impl ExactSizeIterator<Item = &'a AgentGame>,
) -> PyResult<Observations<'py>> {
    let [planes, rows, columns] = encoding.shape();
    let array = empty_array(py, &[games.len(), planes, rows, columns])?;
    for (game, output) in games.zip(array.readwrite().as_slice_mut()?.chunks_mut(planes * rows * columns)) {
        game.observe(output);
    }
    Ok(array)
}

pub fn masks<'py, 'a>(
    py: Python<'py>,
    encoding: &agent::Encoding,
    games: impl ExactSizeIterator<Item = &'a AgentGame>,
) -> PyResult<Masks<'py>> {
    let array = empty_array::<i8>(py, &[games.len(), encoding.action_count()])?;
    // A board of one cell has no actions.
    for (game, output) in
        games.zip(array.readwrite().as_slice_mut()?.chunks_mut(encoding.action_count().max(1)))
    {
        game.mask(bytemuck::cast_slice_mut(output));
    }
    Ok(array)
}

pub fn observation<'py>(py: Python<'py>, game: &AgentGame) -> PyResult<Observations<'py>> {
    let array = PyArrayDyn::zeros(py, &game.encoding().shape()[..], false);
    game.observe(array.readwrite().as_slice_mut()?);
    Ok(array)
}

pub fn mask<'py>(py: Python<'py>, game: &AgentGame) -> PyResult<Masks<'py>> {
    let array = PyArrayDyn::<i8>::zeros(py, &[game.encoding().action_count()][..], false);
    game.mask(bytemuck::cast_slice_mut(array.readwrite().as_slice_mut()?));
    Ok(array)
}
