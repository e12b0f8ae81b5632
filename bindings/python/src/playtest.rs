//! Playtests and their reports.

use matchfall_levels::Playtest;
use matchfall_view::level_report::LevelReport;
use matchfall_view::{csv, html, text};
use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{bad, json};
use crate::levels::Level;
use crate::long_calls::Limits;

create_exception!(_matchfall.engine, DealError, PyValueError, "One of a playtest's games could not start.");

#[pyclass(frozen, eq, module = "_matchfall.engine")]
#[derive(PartialEq)]
pub struct Report(matchfall_levels::Report);

/// The bot, the seed and the most moves.
#[derive(FromPyObject)]
struct Settings(String, u64, Option<u32>);

#[pymethods]
impl Report {
    /// Plays a range of a playtest's games, and now and then tells `watch` how many are done.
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
        let playtest = Playtest::new(bot.parse().map_err(bad)?).with_seed(seed).with_max_moves(max_moves);
        let report = Limits(None, None, threads).run_watched(
            py,
            |py, seen| watch.iter().try_for_each(|watch| watch.call1(py, (seen.games,)).map(drop)),
            |budget| playtest.run(&level.0, games.0..games.1, budget),
        )?;
        report.map(Self).map_err(|error| DealError::new_err(error.to_string()))
    }

    #[staticmethod]
    fn restore(saved: &str) -> PyResult<Self> {
        matchfall_levels::Report::restore(saved).map(Self).map_err(bad)
    }

    fn save(&self) -> String {
        self.0.save()
    }

    fn merged(&self, other: &Self) -> PyResult<Self> {
        let mut report = self.0.clone();
        report.merge(&other.0).map(|()| Self(report)).map_err(bad)
    }

    fn level(&self) -> Level {
        Level(self.0.level().clone())
    }

    fn target(&self, wanted: f64) -> String {
        json(&self.0.target(wanted))
    }

    fn json(&self, py: Python<'_>) -> String {
        py.detach(|| json(&LevelReport::new(String::new(), self.0.clone(), None)))
    }

    fn text(&self, py: Python<'_>, file: String) -> String {
        py.detach(|| {
            let report = LevelReport::new(file, self.0.clone(), None);
            text::to_string(false, |out| text::playtest::write(out, &report))
        })
    }
}

/// Each report comes with its file.
#[pyfunction]
pub fn write_reports(
    py: Python<'_>,
    reports: Vec<(String, Py<Report>)>,
    target: Option<f64>,
    view: &str,
) -> String {
    py.detach(|| {
        let tested = |(file, report): &(String, Py<Report>)| {
            Ok(LevelReport::new(file.clone(), report.get().0.clone(), target))
        };
        let results = Vec::from_iter(reports.iter().map(tested));
        match view {
            "page" => html::report::page(&results),
            "csv" => text::to_string(false, |out| csv::write(out, &results)) + "\n",
            _ => text::to_string(false, |out| text::playtest::write_summary(out, &results, true)),
        }
    })
}
