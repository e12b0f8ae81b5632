//! Levels and games.

use std::path::PathBuf;

use matchfall::text::ReadOptions;
use matchfall_api::answers;
use matchfall_files::Input;
use matchfall_files::levels::{self, LevelEntry};
use matchfall_levels::{Bot, LevelText, Move, Status};
use matchfall_view::text;
use matchfall_view::words::level_summary;
use pyo3::prelude::*;

use crate::convert::{bad, json, words};
use crate::long_calls::Limits;

#[pyclass(frozen, eq, module = "_matchfall.engine")]
#[derive(PartialEq)]
pub struct Level(pub matchfall_levels::Level);

/// Boxed, since its vectors need more alignment than Python gives an object.
#[pyclass(eq, module = "_matchfall.engine")]
#[derive(PartialEq)]
pub struct Game(pub Box<matchfall_levels::Game>);

#[pyfunction]
pub fn examples() -> Vec<&'static str> {
    matchfall_levels::examples().iter().map(|example| example.id).collect()
}

impl Level {
    fn with_notes(text: LevelText) -> (Self, Vec<String>) {
        (Self(text.level), words(&text.notes))
    }
}

#[pymethods]
impl Level {
    #[staticmethod]
    fn read(text: &str) -> PyResult<(Self, Vec<String>)> {
        LevelText::read(text).map(Self::with_notes).map_err(bad)
    }

    /// The place of an error is left out, since the user never saw the text.
    #[staticmethod]
    fn of_keys(json: &str) -> PyResult<Self> {
        json.parse().map(Self).map_err(|error: matchfall_levels::ReadError| bad(error.message()))
    }

    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<(Self, Vec<String>)> {
        let input = levels::example(path.as_os_str()).unwrap_or(Input::File(path));
        py.detach(|| levels::read(&input, ReadOptions::default())).map(Self::with_notes).map_err(bad)
    }

    #[staticmethod]
    fn load_folder(py: Python<'_>, path: PathBuf) -> PyResult<Vec<(String, Self)>> {
        let read = |entry: LevelEntry| Ok((entry.file(), Self(entry.read().map_err(bad)?)));
        py.detach(|| levels::find(&path).into_iter().map(read).collect())
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn shape(&self) -> (usize, usize) {
        (self.0.board().rows(), self.0.board().columns())
    }

    fn moves(&self) -> Option<u32> {
        self.0.moves()
    }

    fn summary(&self) -> String {
        level_summary(&self.0)
    }

    fn toml(&self) -> String {
        self.0.to_string()
    }

    fn json(&self) -> String {
        json(&self.0)
    }

    fn lint(&self, py: Python<'_>) -> String {
        py.detach(|| json(&self.0.lint()))
    }

    fn start(&self, seed: u64) -> PyResult<Game> {
        answers::start_game(&self.0, seed).map(|game| Game(game.into())).map_err(bad)
    }
}

#[pymethods]
impl Game {
    #[staticmethod]
    fn restore(saved: &str) -> PyResult<Self> {
        matchfall_levels::Game::restore(saved).map(|game| Self(game.into())).map_err(bad)
    }

    fn save(&self) -> String {
        self.0.save()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn with_seed(&self, seed: u64) -> Self {
        Self(self.0.clone().with_seed(seed).into())
    }

    fn play(&mut self, step: &str) -> PyResult<()> {
        self.0.play(step.parse().map_err(bad)?).map_err(bad)
    }

    fn play_with_events(&mut self, step: &str) -> PyResult<String> {
        Ok(json(&self.0.play_with_events(step.parse().map_err(bad)?).map_err(bad)?))
    }

    fn legal(&self) -> Vec<String> {
        let mut legal = Vec::from_iter(self.0.legal().iter());
        legal.sort_unstable();
        legal.iter().map(Move::to_string).collect()
    }

    fn status(&self) -> &'static str {
        match self.0.status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    fn score(&self) -> u64 {
        self.0.score()
    }

    fn seed(&self) -> u64 {
        self.0.seed()
    }

    fn moves_made(&self) -> u32 {
        self.0.moves_made()
    }

    fn moves_left(&self) -> Option<u32> {
        self.0.moves_left()
    }

    fn json(&self) -> String {
        json(&self.0)
    }

    fn text(&self, is_coloured: bool) -> String {
        text::to_string(is_coloured, |out| text::level::write_position(out, &self.0))
    }

    fn bot_move(&self, bot: &str) -> PyResult<Option<String>> {
        Ok(bot.parse::<Bot>().map_err(bad)?.choose(&self.0, self.0.seed()).map(|step| step.to_string()))
    }

    fn hint(&self, py: Python<'_>, limits: Limits) -> PyResult<Option<(String, String)>> {
        Ok(limits
            .run(py, |budget| self.0.hint(budget))?
            .map(|hint| (hint.step.to_string(), hint.to_string())))
    }

    fn solve(&self, py: Python<'_>, limits: Limits) -> PyResult<String> {
        Ok(json(&answers::level(&limits.run(py, |budget| self.0.solve_within(budget))?, None)))
    }
}
