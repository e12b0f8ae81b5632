//! The classes `Level` and `Game`. Moves are passed as strings, and structured results are passed as JSON.

use std::path::{Path, PathBuf};

use matchfall_api::answers;
use matchfall_files::Input;
use matchfall_files::levels::{self, LevelEntry};
use matchfall_levels::agent::AgentGame;
use matchfall_levels::{LevelReader, LevelText, RuleSet, Status};
use matchfall_view::text;
use matchfall_view::theme::signs;
use matchfall_view::words::level_summary;
use pyo3::prelude::*;

use crate::convert::{note_messages, player, to_json, value_error};
use crate::encoding::{self, Encoding, Masks, Observations};
use crate::long_calls::CallLimits;

#[pyclass(frozen, eq, module = "_matchfall.engine")]
#[derive(PartialEq)]
pub struct Level(pub matchfall_levels::Level);

/// A game in progress. It is boxed because its SIMD vectors need a larger alignment than Python gives to an object.
#[pyclass(eq, module = "_matchfall.engine")]
pub struct Game(pub Box<AgentGame>);

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.0.game == other.0.game
    }
}

impl Game {
    fn new(game: matchfall_levels::Game, encoding: Option<&Encoding>) -> PyResult<Self> {
        Ok(Self(Box::new(match encoding {
            Some(encoding) => AgentGame::with_encoding(game, encoding.0.clone()).map_err(value_error)?,
            None => AgentGame::new(game),
        })))
    }
}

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
        RuleSet::from_name_or_text(rules).map_err(value_error)
    } else {
        matchfall_files::rules::load(rules, Path::new("")).map_err(value_error)
    }
}

fn reader(rules: Option<&str>) -> PyResult<LevelReader<'static>> {
    Ok(LevelReader::new().with_rules(rules.map(read_rules).transpose()?))
}

impl Level {
    pub fn clone_all(levels: &[Py<Self>]) -> Vec<matchfall_levels::Level> {
        levels.iter().map(|level| level.get().0.clone()).collect()
    }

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

    fn start(&self, seed: u64, encoding: Option<&Encoding>) -> PyResult<Game> {
        Game::new(answers::start_game(&self.0, seed).map_err(value_error)?, encoding)
    }
}

#[pymethods]
impl Game {
    #[staticmethod]
    fn restore(saved: &str, encoding: Option<&Encoding>, initial_amounts: Vec<u64>) -> PyResult<Self> {
        let game = Self::new(matchfall_levels::Game::restore(saved).map_err(value_error)?, encoding)?;
        Ok(Self(game.0.counting_from(&initial_amounts).into()))
    }

    fn encoding(&self) -> Encoding {
        Encoding(self.0.encoding().clone())
    }

    fn initial_amounts(&self) -> Vec<u64> {
        self.0.initial_amounts().into()
    }

    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Observations<'py>> {
        encoding::observation(py, &self.0)
    }

    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Masks<'py>> {
        encoding::mask(py, &self.0)
    }

    fn step(&mut self, action: &Bound<'_, PyAny>) -> PyResult<f64> {
        let step = encoding::move_of_object(self.0.encoding(), action)?;
        Ok(self.0.step(step).unwrap_or(0.0))
    }

    fn save(&self) -> String {
        self.0.game.save()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn with_seed(&self, seed: u64) -> Self {
        let mut copy = self.0.clone();
        copy.game = copy.game.with_seed(seed);
        Self(copy)
    }

    fn play(&mut self, step: &str) -> PyResult<()> {
        self.0.game.play(step.parse().map_err(value_error)?).map_err(value_error)
    }

    fn play_with_events(&mut self, step: &str) -> PyResult<String> {
        Ok(to_json(&self.0.game.play_with_events(step.parse().map_err(value_error)?).map_err(value_error)?))
    }

    fn legal(&self) -> Vec<String> {
        self.0.game.legal().sorted().map(|step| step.to_string()).collect()
    }

    fn status(&self) -> &'static str {
        match self.0.game.status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    fn score(&self) -> u64 {
        self.0.game.score()
    }

    fn seed(&self) -> u64 {
        self.0.game.seed()
    }

    fn moves_made(&self) -> u32 {
        self.0.game.moves_made()
    }

    fn moves_left(&self) -> Option<u32> {
        self.0.game.moves_left()
    }

    fn json(&self) -> String {
        to_json(&self.0.game)
    }

    fn text(&self, is_coloured: bool) -> String {
        text::to_string(is_coloured, |out| text::level::write_position(out, &self.0.game))
    }

    fn bot_move(&self, bot: Option<&str>, skill: Option<f64>) -> PyResult<Option<String>> {
        Ok(player(bot, skill)?.choose(&self.0.game, self.0.game.seed()).map(|step| step.to_string()))
    }

    /// Returns a suggested move and a sentence that explains it.
    fn hint(&self, py: Python<'_>, limits: CallLimits) -> PyResult<Option<(String, String)>> {
        Ok(limits
            .run(py, |budget| self.0.game.hint(budget))?
            .map(|hint| (hint.step.to_string(), hint.to_string())))
    }

    fn solve(&self, py: Python<'_>, limits: CallLimits) -> PyResult<String> {
        Ok(to_json(&answers::level(&limits.run(py, |budget| self.0.game.solve_within(budget))?, None)))
    }
}
