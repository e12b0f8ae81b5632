//! Runs playtests for Python, and renders their reports.

use matchfall_levels::agent::{AgentError, AgentGame, play_with_agent};
use matchfall_levels::{Budget, Comparison, Playtest, PlaytestError, Progress};
use matchfall_view::level_report::LevelReport;
use matchfall_view::{csv, html, text};
use numpy::PyReadonlyArray1;
use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{player, to_json, value_error};
use crate::encoding::{Encoding, masks, move_of, observations};
use crate::levels::Level;
use crate::long_calls::CallLimits;

create_exception!(
    _matchfall.engine,
    DealError,
    PyValueError,
    "One of a playtest's games could not be played."
);

#[pyclass(frozen, eq, module = "_matchfall.engine")]
#[derive(PartialEq)]
pub struct Report(matchfall_levels::Report);

/// The settings of a playtest, which Python passes as a tuple: the bot's name, the seed, the maximum number of moves
/// and the skill.
#[derive(FromPyObject)]
struct Settings(Option<String>, u64, Option<u32>, Option<f64>);

/// A comparison with an older level: its file, its report, and the seeds that only the new and only the old level won.
#[derive(FromPyObject)]
pub struct Against(String, Py<Report>, u64, u64);

impl Settings {
    fn playtest(self) -> PyResult<Playtest> {
        let Self(bot, seed, max_moves, skill) = self;
        Ok(Playtest::by(player(bot.as_deref(), skill)?).with_seed(seed).with_max_moves(max_moves))
    }
}

impl Report {
    fn level_report(&self, file: String, target: Option<f64>, against: Option<&Against>) -> LevelReport {
        let report = LevelReport::new(file, self.0.clone(), target);
        let Some(&Against(ref file, ref old, gained, lost)) = against else { return report };
        report
            .against(file.clone(), Comparison::from_parts(self.0.clone(), old.get().0.clone(), gained, lost))
    }
}

/// Runs a playtest, and regularly calls `watch` with the number of finished games.
fn run<T: Send>(
    py: Python<'_>,
    threads: Option<u16>,
    watch: Option<Py<PyAny>>,
    work: impl FnOnce(Budget) -> Result<T, PlaytestError> + Send,
) -> PyResult<T> {
    let report_progress = |py: Python<'_>, progress: &Progress| match &watch {
        Some(watch) => watch.call1(py, (progress.games,)).map(drop),
        None => Ok(()),
    };
    CallLimits(None, None, threads)
        .run_watched(py, report_progress, work)?
        .map_err(|error| DealError::new_err(error.to_string()))
}

#[pymethods]
impl Report {
    /// Plays the games numbered `games.0..games.1`. It regularly calls `watch` with the number of finished games.
    #[staticmethod]
    fn play(
        py: Python<'_>,
        level: &Level,
        settings: Settings,
        games: (u64, u64),
        threads: Option<u16>,
        watch: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let playtest = settings.playtest()?;
        run(py, threads, watch, |budget| playtest.run(&level.0, games.0..games.1, budget)).map(Self)
    }

    /// Lets a function play. It gets observations, masks and the number of finished games, and returns one action for
    /// each game. Returns the report, and whether each game was won.
    #[staticmethod]
    fn play_with_agent(
        level: &Level,
        settings: Settings,
        games: u64,
        encoding: &Encoding,
        function: &Bound<'_, PyAny>,
    ) -> PyResult<(Self, Vec<bool>)> {
        let py = function.py();
        let choose = |games: &[AgentGame], finished: u64| -> PyResult<_> {
            let arguments = (
                observations(py, &encoding.0, games.iter())?,
                masks(py, &encoding.0, games.iter())?,
                finished,
            );
            let actions: PyReadonlyArray1<i64> = function.call1(arguments)?.extract()?;
            actions.as_array().iter().map(|&action| move_of(&encoding.0, action)).collect()
        };
        match play_with_agent(settings.playtest()?, &level.0, encoding.0.clone(), games, choose) {
            Ok((report, wins)) => Ok((Self(report), wins)),
            Err(AgentError::Function(error)) => Err(error),
            Err(error) => Err(DealError::new_err(error.to_string())),
        }
    }

    /// Plays a new and an old level on the same seeds. Returns their reports, and the seeds that only each one won.
    #[staticmethod]
    fn compare(
        py: Python<'_>,
        levels: (Py<Level>, Py<Level>),
        settings: Settings,
        games: u64,
        threads: Option<u16>,
        watch: Option<Py<PyAny>>,
    ) -> PyResult<(Self, Self, u64, u64)> {
        let playtest = settings.playtest()?;
        let found = run(py, threads, watch, |budget| {
            playtest.compare(&levels.0.get().0, &levels.1.get().0, 0..games, budget)
        })?;
        Ok((Self(found.new), Self(found.old), found.gained, found.lost))
    }

    #[staticmethod]
    fn restore(saved: &str) -> PyResult<Self> {
        matchfall_levels::Report::restore(saved).map(Self).map_err(value_error)
    }

    fn save(&self) -> String {
        self.0.save()
    }

    fn merged(&self, other: &Self) -> PyResult<Self> {
        let mut report = self.0.clone();
        report.merge(&other.0).map(|()| Self(report)).map_err(value_error)
    }

    fn level(&self) -> Level {
        Level(self.0.level().clone())
    }

    /// Returns, as JSON, the move limit that gives the win rate `wanted`.
    fn target(&self, wanted: f64) -> String {
        to_json(&self.0.target(wanted))
    }

    fn json(&self, py: Python<'_>, against: Option<Against>) -> String {
        py.detach(|| to_json(&self.level_report(String::new(), None, against.as_ref())))
    }

    fn text(&self, py: Python<'_>, file: String, against: Option<Against>) -> String {
        py.detach(|| {
            let report = self.level_report(file, None, against.as_ref());
            text::to_string(false, |out| text::playtest::write(out, &report))
        })
    }
}

/// Renders several reports, each paired with the name of its level file. `view` is `page` for HTML, `csv` for CSV, or
/// anything else for a text table.
#[pyfunction]
pub fn write_reports(
    py: Python<'_>,
    reports: Vec<(String, Py<Report>, Option<Against>)>,
    target: Option<f64>,
    view: &str,
) -> String {
    py.detach(|| {
        let level_report = |(file, report, against): &(String, Py<Report>, Option<Against>)| {
            Ok(report.get().level_report(file.clone(), target, against.as_ref()))
        };
        let results = Vec::from_iter(reports.iter().map(level_report));
        match view {
            "page" => html::report::page(&results),
            "csv" => text::to_string(false, |out| csv::write(out, &results)) + "\n",
            _ => text::to_string(false, |out| text::playtest::write_summary(out, &results, true)),
        }
    })
}
