//! The levels of a whole game, which `level fit` and `level tune` read before they play any.

use std::ops::ControlFlow;
use std::path::Path;

use matchfall::internal::terminal_safe;
use matchfall_balance::Play;
use matchfall_files::Input;
use matchfall_files::levels::LevelEntry;
use matchfall_import::{LevelRate, Rates, RatesKind};
use matchfall_learn::words::count;
use matchfall_levels::{Budget, Level, RuleSet};

use super::paths::{LevelPaths, read_level};
use crate::exit::CommandError;
use crate::output::stderr;
use crate::progress::ProgressLine;

pub struct LevelSet {
    pub levels: Vec<(LevelEntry, Level)>,
    pub rules: Option<RuleSet>,
}

impl LevelSet {
    /// A level that cannot be read stops the command, since a table of rates may go by the order of the levels.
    pub fn read(paths: &LevelPaths) -> Result<Self, CommandError> {
        let rules = paths.rules.load()?;
        let (mut levels, mut errors) = (Vec::new(), Vec::new());
        for entry in paths.entries() {
            match read_level(&entry, rules.as_ref()) {
                Ok(level) => levels.push((entry, level)),
                Err(error) => errors.push(error),
            }
        }
        match &errors[..] {
            [] if levels.is_empty() => Err(CommandError::new("found no level")),
            [] => Ok(Self { levels, rules }),
            [only] => Err(only.clone().into()),
            _ => {
                errors.iter().for_each(|error| stderr::error(&error.to_string()));
                Err(format!("{} cannot be read, so none was played", count(errors.len(), "level")).into())
            }
        }
    }

    /// Reads a table of rates, and keeps only the levels that it has. Returns their rates in order.
    pub fn keep_rated(&mut self, table: &Path, kind: RatesKind) -> Result<Vec<LevelRate>, CommandError> {
        let input = if table == "-" { Input::Stdin } else { Input::File(table.into()) };
        let files = Vec::from_iter(self.levels.iter().map(|(entry, _)| entry.file()));
        let named =
            Vec::from_iter(files.iter().zip(&self.levels).map(|(file, (_, level))| (file.as_str(), level)));
        let rates = Rates::read(&input, kind, &named).map_err(CommandError::new)?;
        rates.notes.iter().for_each(|note| stderr::note(note));
        let mut each_rate = rates.levels.iter();
        self.levels.retain(|_| each_rate.next().is_some_and(Option::is_some));
        Ok(rates.levels.into_iter().flatten().collect())
    }

    /// Calls `work` for each level in order, with its index and the function that plays its games.
    pub fn play_each<T>(
        &self,
        threads: usize,
        mut work: impl FnMut(usize, &LevelEntry, &Level, Play) -> T,
    ) -> Vec<T> {
        let total = self.levels.len();
        let progress = ProgressLine::with_total(total as u64).with_hint("Ctrl-C stops, and changes no file.");
        let run = |(index, (entry, level)): (usize, &(LevelEntry, Level))| {
            let budget = || {
                Budget::default().with_threads(threads).with_watcher(|_| {
                    progress.show_at(index as u64, || {
                        format!("level {} of {total}: {}", index + 1, terminal_safe(&entry.file()))
                    });
                    ControlFlow::Continue(())
                })
            };
            work(index, entry, level, &mut |playtest, level, games| playtest.run(level, games, budget()))
        };
        self.levels.iter().enumerate().map(run).collect()
    }
}
