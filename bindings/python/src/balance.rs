//! Fits players and tunes levels for Python. Each call plays one level, so that the package can show the progress.

use std::path::PathBuf;

use matchfall_balance::{Audience, Fit, Observation, Players, Profile, Tuned, Tuner};
use matchfall_files::Input;
use matchfall_import::{Rates, RatesKind};
use matchfall_levels::Player;
use matchfall_view::{csv, html, text};
use pyo3::prelude::*;

use crate::convert::{player, to_json, value_error};
use crate::levels::Level;
use crate::long_calls::run_playtests;

/// The rate and the attempts of a level, if the table has them.
type LevelRate = Option<(f64, Option<u64>)>;

/// `table` is a path, or with `is_text` the table itself. Returns each level's rate, and the notes.
#[pyfunction]
pub fn read_rates(
    table: PathBuf,
    is_text: bool,
    is_curve: bool,
    levels: Vec<(String, Py<Level>)>,
) -> PyResult<(Vec<LevelRate>, Vec<String>)> {
    let input = if is_text {
        Input::Upload { path: "the table".into(), bytes: table.as_os_str().as_encoded_bytes().into() }
    } else {
        Input::File(table)
    };
    let named = Vec::from_iter(levels.iter().map(|(file, level)| (file.as_str(), &level.get().0)));
    let rates = Rates::read(&input, if is_curve { RatesKind::Targets } else { RatesKind::Results }, &named)
        .map_err(value_error)?;
    if !is_curve {
        Fit::check_count(rates.levels.iter().flatten().count()).map_err(value_error)?;
    }
    Ok((
        rates.levels.iter().map(|rate| rate.map(|rate| (rate.win_rate, rate.attempts))).collect(),
        rates.notes,
    ))
}

#[pyfunction]
pub fn profile(
    py: Python<'_>,
    level: &Level,
    games: u64,
    seed: u64,
    threads: Option<u16>,
) -> PyResult<String> {
    Ok(to_json(&run_playtests(py, threads, |play| Profile::measure(&level.0, games, seed, play))?))
}

/// Returns the model's file, and each level's result as JSON.
#[pyfunction]
pub fn fit(py: Python<'_>, observations: &str, games: u64) -> PyResult<(String, String)> {
    let observations: Vec<Observation> = serde_json::from_str(observations).map_err(value_error)?;
    let fit = py.detach(|| Fit::new(&observations, games)).map_err(value_error)?;
    Ok((fit.players.to_string(), to_json(&fit.results)))
}

/// Returns a model's fields as JSON, and its summary.
#[pyfunction]
pub fn describe_players(file: &str) -> PyResult<(String, String)> {
    let players: Players = file.parse().map_err(value_error)?;
    Ok((to_json(&players), text::to_string(false, |out| text::balance::write_fit(out, &players))))
}

#[pyfunction]
pub fn predict(
    py: Python<'_>,
    players: &str,
    level: &Level,
    seed: u64,
    threads: Option<u16>,
) -> PyResult<String> {
    let players: Players = players.parse().map_err(value_error)?;
    let max_moves = level
        .0
        .moves()
        .map_or(matchfall_levels::Playtest::DEFAULT_MAX_MOVES, |moves| moves.saturating_mul(2));
    Ok(to_json(&run_playtests(py, threads, |play| players.predict(&level.0, max_moves, seed, play))?))
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct TuneSettings {
    bot: Option<String>,
    skill: Option<f64>,
    players: Option<String>,
    games: Option<u64>,
    seed: u64,
    tolerance: f64,
    limits: Option<(u32, u32)>,
    only_moves: bool,
    threads: Option<u16>,
}

/// Returns the tuned level, and the result as JSON.
#[pyfunction]
pub fn tune(
    py: Python<'_>,
    file: String,
    level: &Level,
    target: f64,
    settings: TuneSettings,
) -> PyResult<(Level, String)> {
    let TuneSettings { bot, skill, players, games, seed, tolerance, limits, only_moves, threads } = settings;
    let player: Player = player(bot.as_deref(), skill)?;
    let audience = match players {
        Some(players) => Audience::Players(players.parse().map_err(value_error)?),
        None => Audience::Bot { player, games: games.unwrap_or(Tuner::DEFAULT_GAMES) },
    };
    let tuner = Tuner {
        audience,
        seed,
        tolerance,
        limits: limits.map(|(low, high)| low..=high),
        is_only_moves: only_moves,
    };
    let (level, tuned) = run_playtests(py, threads, |play| tuner.tune(file, &level.0, target, play))?;
    Ok((Level(level), to_json(&tuned)))
}

/// Renders tuned levels, which are given as a JSON list. `view` is `page`, `values` for CSV, or anything else for text.
#[pyfunction]
pub fn write_tunings(levels: &str, view: &str) -> PyResult<String> {
    let levels: Vec<Tuned> = serde_json::from_str(levels).map_err(value_error)?;
    let tuned = Vec::from_iter(&levels);
    Ok(match view {
        "page" => html::balance::tuning_page(&tuned, ""),
        "values" => {
            text::to_string(false, |out| csv::write_tuning(out, &Vec::from_iter(levels.iter().map(Ok))))
                + "\n"
        }
        _ => text::to_string(false, |out| text::balance::write_tuning(out, &tuned)),
    })
}
