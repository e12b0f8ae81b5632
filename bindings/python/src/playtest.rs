//! Runs playtests for Python, and renders their reports.

use matchfall_levels::Playtest;
use matchfall_view::level_report::LevelReport;
use matchfall_view::{csv, html, text};
use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{to_json, value_error};
use crate::levels::Level;
use crate::long_calls::CallLimits;

create_exception!(_matchfall.engine, DealError, PyValueError, "One of a playtest's games could not start.");

#[pyclass(frozen, eq, module = "_matchfall.engine")]
#[derive(PartialEq)]
pub struct Report(matchfall_levels::Report);

/// The settings of a playtest, which Python passes as a tuple: the bot's name, the seed and the maximum number of
/// moves.
#[derive(FromPyObject)]
struct Settings(String, u64, Option<u32>);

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
        let Settings(bot, seed, max_moves) = settings;
        let playtest =
            Playtest::new(bot.parse().map_err(value_error)?).with_seed(seed).with_max_moves(max_moves);
        let report = CallLimits(None, None, threads).run_watched(
            py,
            |py, progress| match &watch {
                Some(watch) => watch.call1(py, (progress.games,)).map(drop),
                None => Ok(()),
            },
            |budget| playtest.run(&level.0, games.0..games.1, budget),
        )?;
        report.map(Self).map_err(|error| DealError::new_err(error.to_string()))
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

    fn json(&self, py: Python<'_>) -> String {
        py.detach(|| to_json(&LevelReport::new(String::new(), self.0.clone(), None)))
    }

    fn text(&self, py: Python<'_>, file: String) -> String {
        py.detach(|| {
            let report = LevelReport::new(file, self.0.clone(), None);
            text::to_string(false, |out| text::playtest::write(out, &report))
        })
    }
}

/// Renders several reports, each paired with the name of its level file. `view` is `page` for HTML, `csv` for CSV, or
/// anything else for a text table.
#[pyfunction]
pub fn write_reports(
    py: Python<'_>,
    reports: Vec<(String, Py<Report>)>,
    target: Option<f64>,
    view: &str,
) -> String {
    py.detach(|| {
        let level_report = |(file, report): &(String, Py<Report>)| {
            Ok(LevelReport::new(file.clone(), report.get().0.clone(), target))
        };
        let results = Vec::from_iter(reports.iter().map(level_report));
        match view {
            "page" => html::report::page(&results),
            "csv" => text::to_string(false, |out| csv::write(out, &results)) + "\n",
            _ => text::to_string(false, |out| text::playtest::write_summary(out, &results, true)),
        }
    })
}
