//! The classes `Level` and `Game`. Moves are passed as strings, and structured results are passed as JSON.

use std::path::{Path, PathBuf};

use matchfall_api::answers;
use matchfall_files::Input;
use matchfall_files::levels::{self, LevelEntry};
use matchfall_levels::{LevelReader, LevelText, Move, RuleSet, Status};
use matchfall_view::text;
use matchfall_view::theme::signs;
use matchfall_view::words::level_summary;
use pyo3::prelude::*;

use crate::convert::{note_messages, player, to_json, value_error};
use crate::long_calls::CallLimits;

#[pyclass(frozen, eq, module = "_matchfall.engine")]
#[derive(PartialEq)]
pub struct Level(pub matchfall_levels::Level);

/// A game in progress. It is boxed because its SIMD vectors need a larger alignment than Python gives to an object.
#[pyclass(eq, module = "_matchfall.engine")]
#[derive(PartialEq)]
pub struct Game(pub Box<matchfall_levels::Game>);

#[pyfunction]
pub fn examples() -> Vec<&'static str> {
    matchfall_levels::examples().iter().map(|example| example.id).collect()
}

#[pyfunction]
pub fn rule_examples() -> Vec<&'static str> {
    matchfall_levels::rule_examples().iter().map(|example| example.id).collect()
}

/// `rules` is the name of a rule set, or the path or the text of a rules file.
pub fn read_rules(rules: &str) -> PyResult<RuleSet> {
    if rules.contains('\n') {
        answers::read_rules(rules).map_err(value_error)
    } else {
        matchfall_files::rules::load(rules, Path::new("")).map_err(value_error)
    }
}

fn reader(rules: Option<&str>) -> PyResult<LevelReader<'static>> {
    Ok(LevelReader::new().with_rules(rules.map(read_rules).transpose()?))
}

impl Level {
    fn with_notes(text: LevelText) -> (Self, Vec<String>) {
        (Self(text.level), note_messages(&text.notes))
    }
}

#[pymethods]
impl Level {
    #[staticmethod]
    fn read(text: &str, rules: Option<&str>) -> PyResult<(Self, Vec<String>)> {
        reader(rules)?.read(text).map(Self::with_notes).map_err(value_error)
    }

    /// Builds a level from the keys of a level file, given as JSON. An error has no line and column, because the user
    /// never saw the JSON.
    #[staticmethod]
    fn of_keys(json: &str, rules: Option<&str>) -> PyResult<Self> {
        reader(rules)?
            .read_file(json)
            .map(|text| Self(text.level))
            .map_err(|error| value_error(error.message()))
    }

    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf, rules: Option<&str>) -> PyResult<(Self, Vec<String>)> {
        let input = levels::example(path.as_os_str()).unwrap_or(Input::File(path));
        py.detach(|| levels::read(&input, reader(rules)?).map(Self::with_notes).map_err(value_error))
    }

    #[staticmethod]
    fn load_folder(py: Python<'_>, path: PathBuf) -> PyResult<Vec<(String, Self)>> {
        let read = |entry: LevelEntry| Ok((entry.file(), Self(entry.read(None).map_err(value_error)?.level)));
        py.detach(|| levels::find(&path).into_iter().map(read).collect())
    }

    /// Every sign that the level's rules allow, as JSON.
    fn signs(&self) -> String {
        to_json(&signs::of_rules(&self.0.rules()))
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
        to_json(&self.0)
    }

    fn lint(&self, py: Python<'_>) -> String {
        py.detach(|| to_json(&self.0.lint()))
    }

    fn start(&self, seed: u64) -> PyResult<Game> {
        answers::start_game(&self.0, seed).map(|game| Game(game.into())).map_err(value_error)
    }
}

#[pymethods]
impl Game {
    #[staticmethod]
    fn restore(saved: &str) -> PyResult<Self> {
        matchfall_levels::Game::restore(saved).map(|game| Self(game.into())).map_err(value_error)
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
        self.0.play(step.parse().map_err(value_error)?).map_err(value_error)
    }

    fn play_with_events(&mut self, step: &str) -> PyResult<String> {
        Ok(to_json(&self.0.play_with_events(step.parse().map_err(value_error)?).map_err(value_error)?))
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
        to_json(&self.0)
    }

    fn text(&self, is_coloured: bool) -> String {
        text::to_string(is_coloured, |out| text::level::write_position(out, &self.0))
    }

    fn bot_move(&self, bot: Option<&str>, skill: Option<f64>) -> PyResult<Option<String>> {
        Ok(player(bot, skill)?.choose(&self.0, self.0.seed()).map(|step| step.to_string()))
    }

    /// Returns a suggested move and a sentence that explains it.
    fn hint(&self, py: Python<'_>, limits: CallLimits) -> PyResult<Option<(String, String)>> {
        Ok(limits
            .run(py, |budget| self.0.hint(budget))?
            .map(|hint| (hint.step.to_string(), hint.to_string())))
    }

    fn solve(&self, py: Python<'_>, limits: CallLimits) -> PyResult<String> {
        Ok(to_json(&answers::level(&limits.run(py, |budget| self.0.solve_within(budget))?, None)))
    }
}
