//! Observes, steps and rolls out a list of games in one call, for a search.

use matchfall_levels::agent::{self, AgentGame, Rollouts};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::convert::{player, value_error};
use crate::encoding::{self, Masks, Observations, move_of};
use crate::levels::Game;
use crate::long_calls::CallLimits;

pub type Vector<'py, T> = Bound<'py, PyArray1<T>>;

/// The encoding that all the games must have, because they share an array.
fn shared_encoding<'a>(games: &'a [PyRef<'_, Game>]) -> PyResult<&'a agent::Encoding> {
    let first =
        games.first().ok_or_else(|| value_error("found no games, expected at least one"))?.0.encoding();
    match games.iter().position(|game| game.0.encoding() != first) {
        None => Ok(first),
        Some(index) => Err(value_error(format!(
            "games 0 and {index} have different encodings; start them all with `level.start(seed, encoding=...)`"
        ))),
    }
}

#[pyfunction]
pub fn observe_games<'py>(py: Python<'py>, games: Vec<PyRef<'py, Game>>) -> PyResult<Observations<'py>> {
    encoding::observations(py, shared_encoding(&games)?, games.iter().map(|game| &*game.0))
}

#[pyfunction]
pub fn mask_games<'py>(py: Python<'py>, games: Vec<PyRef<'py, Game>>) -> PyResult<Masks<'py>> {
    encoding::masks(py, shared_encoding(&games)?, games.iter().map(|game| &*game.0))
}

/// Returns the rewards. Every action is checked before any game changes.
#[pyfunction]
pub fn step_games<'py>(
    py: Python<'py>,
    games: Vec<Bound<'py, Game>>,
    actions: PyReadonlyArray1<'py, i64>,
) -> PyResult<Vector<'py, f64>> {
    let mut steps = Vec::with_capacity(games.len());
    for (index, (game, &action)) in games.iter().zip(actions.as_array()).enumerate() {
        let game = game.try_borrow_mut().map_err(|_| {
            value_error(format!("game {index} is in the list twice; `game.copy()` makes another game"))
        })?;
        steps.push((move_of(game.0.encoding(), action)?, game));
    }
    Ok(PyArray1::from_iter(py, steps.iter_mut().map(|(step, game)| game.0.step(*step).unwrap_or(0.0))))
}

/// The settings of some rollouts, which Python passes as a tuple: the bot, its skill, the seed, the count for each
/// game, the most moves, and the threads.
#[derive(FromPyObject)]
pub struct RolloutSettings(Option<String>, Option<f64>, u64, usize, Option<u32>, Option<u16>);

/// Returns the reward, whether it was won, and the number of moves of each rollout, game by game.
#[pyfunction]
pub fn roll_out<'py>(
    py: Python<'py>,
    games: Vec<PyRef<'py, Game>>,
    settings: RolloutSettings,
) -> PyResult<(Vector<'py, f64>, Vector<'py, bool>, Vector<'py, i64>)> {
    let RolloutSettings(bot, skill, seed, count, max_moves, threads) = settings;
    let rollouts = Rollouts { player: player(bot.as_deref(), skill)?, seed, count, max_moves };
    // The rollouts use copies, so that another thread can keep playing the games.
    let games = Vec::from_iter(games.into_iter().map(|game| AgentGame::clone(&game.0)));
    let results = CallLimits(None, None, threads).run(py, |budget| rollouts.run(&games, budget))?;
    let results = results.map_err(|_| value_error("the rollouts were stopped"))?;
    Ok((
        PyArray1::from_iter(py, results.iter().map(|result| result.reward)),
        PyArray1::from_iter(py, results.iter().map(|result| result.is_won)),
        PyArray1::from_iter(py, results.iter().map(|result| result.moves.into())),
    ))
}
