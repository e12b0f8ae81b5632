//! `matchfall level test`.

use crate::output;
use crate::output::stderr;
use matchfall::internal::terminal_safe;
use matchfall_files::InputError;
use matchfall_files::levels;
use matchfall_files::levels::LevelEntry;
use matchfall_files::output as files;
use matchfall_view::csv;
use matchfall_view::html;
use matchfall_view::level_report::LevelReport;
use matchfall_view::level_report::UntestedLevel;
use matchfall_view::text;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use matchfall_levels::{Budget, Level, Playtest, PlaytestError};

use super::choices::Bot;
use super::pack::Pack;
use crate::exit::{Exit, Failure};
use crate::flags::threads;
use crate::progress::Spinner;

const EXAMPLES: &str = "\
Examples:
  matchfall level test two-ponds
  matchfall level test levels --target 0.4 --html report.html
  matchfall level test new.toml --against old.toml --games 10000
  matchfall level test levels --bot search --csv > report.csv";

/// Measure how hard levels are, by letting a bot play each many times
///
/// A bot's win rate ranks levels, and is not a human's. A report depends on the level, the bot and the seed, and
/// not on the threads. If a level cannot be read or dealt, the others still run, and the exit code is 2.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Test {
    #[command(flatten)]
    pack: Pack,

    /// The games of each level
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    games: u64,

    /// Who plays
    #[arg(long, value_name = "BOT", default_value = "greedy")]
    bot: Bot,

    /// Picks the games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Play games on to this many moves, to show what other limits give [default: twice the level's limit, or 200]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_moves: Option<u32>,

    /// Name the move limit that gives this win rate, such as 0.4 or 40%
    #[arg(long, value_name = "RATE", value_parser = rate, allow_negative_numbers = true)]
    target: Option<f64>,

    /// Compare with an older level on the same seeds, or with the files of the same names in a folder
    #[arg(long, value_name = "OLD", value_hint = clap::ValueHint::AnyPath)]
    against: Option<PathBuf>,

    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print only a line a level
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    brief: bool,

    /// Print a JSON list, with one report a level
    #[arg(long, conflicts_with = "csv")]
    json: bool,

    /// Print CSV, with one row a level
    #[arg(long)]
    csv: bool,

    /// Also save one offline page, with plots and heat maps
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// What `--against` names.
enum Old {
    Level(Box<Level>, String),
    Folder(Vec<LevelEntry>),
}

impl Test {
    pub fn run(self) -> Result<Exit, Failure> {
        let (entries, olds) = (self.pack.entries(), self.against.as_deref().map(levels::find));
        let inputs = Vec::from_iter(
            entries.iter().chain(olds.iter().flatten()).map(|entry| entry.path.clone().into()),
        );
        let old = self.against.as_deref().zip(olds).map(|(path, olds)| Old::new(path, olds)).transpose()?;
        files::check(&Vec::from_iter(&self.html), &inputs, self.json || self.csv)?;
        let prints_text = !self.json && !self.csv && self.html.as_deref() != Some(Path::new("-"));

        let progress = Spinner::toward(self.games.saturating_mul(entries.len() as u64));
        let mut results = Vec::new();
        for (number, entry) in (0_u64..).zip(&entries) {
            let budget = Budget::default().with_threads(threads(self.threads)).with_watcher(|seen| {
                let label =
                    || format!("level {} of {}: {}", number + 1, entries.len(), terminal_safe(&entry.file()));
                progress.show_at(number.saturating_mul(self.games).saturating_add(seen.games), label);
                ControlFlow::Continue(())
            });
            let result = self
                .test(entry, old.as_ref(), budget)
                .map_err(|error| UntestedLevel { file: entry.file(), error });
            let shown = progress.suspend(|| match &result {
                Ok(tested) if prints_text && !self.brief => {
                    output::print(|out| text::playtest::write(out, tested))
                }
                Ok(tested) => {
                    let warn = |finding| {
                        stderr::line(&format!(
                            "{}: {}",
                            terminal_safe(&tested.file),
                            text::level::finding(finding)
                        ))
                    };
                    tested.findings.iter().for_each(warn);
                    tested.caveats.iter().for_each(|caveat| {
                        stderr::note(&format!("{}: {caveat}", terminal_safe(&tested.file)))
                    });
                    Ok(())
                }
                Err(untested) => {
                    stderr::error(&untested.error);
                    Ok(())
                }
            });
            // The page is still wanted when no one reads the rest.
            shown.or_else(|error| if self.html.is_some() { Ok(()) } else { Err(error) })?;
            results.push(result);
        }
        drop(progress);

        let is_any_tested = results.iter().any(Result::is_ok);
        if let Some(path) = self.html.as_ref().filter(|_| is_any_tested) {
            files::write(path, html::report::page(&results).as_bytes())?;
        }
        if self.json {
            let entry = |result: &_| match result {
                Ok(tested) => serde_json::value::to_raw_value::<LevelReport>(tested),
                Err(untested) => serde_json::value::to_raw_value::<UntestedLevel>(untested),
            };
            output::print_json(
                &results.iter().map(entry).collect::<Result<Vec<_>, _>>().map_err(std::io::Error::from)?,
            )?;
        } else if self.csv {
            output::print(|out| csv::write(out, &results))?;
        } else if prints_text && is_any_tested {
            output::print(|out| text::playtest::write_summary(out, &results, self.brief))?;
        }
        self.html
            .filter(|path| is_any_tested && path != "-")
            .inspect(|path| stderr::note(&stderr::saved_message("the report", path)));
        Ok(if results.iter().all(Result::is_ok) { Exit::Answer } else { Exit::BadInput })
    }

    fn test(&self, entry: &LevelEntry, old: Option<&Old>, budget: Budget) -> Result<LevelReport, String> {
        let (level, file) = (entry.read().map_err(|error| error.to_string())?, entry.file());
        let playtest = Playtest::new(self.bot.into()).with_seed(self.seed).with_max_moves(self.max_moves);
        let fault = |file: &str, error: PlaytestError| format!("{}: {error}", terminal_safe(file));
        let mut tested =
            match old.map(|old| old.version_of(entry)).transpose().map_err(|error| error.to_string())? {
                Some(Some((old, old_file))) => {
                    let comparison = playtest.compare(&level, &old, 0..self.games, budget).map_err(|error| {
                    let is_new =
                        matches!(error, PlaytestError::Start { seed, .. } if level.start(seed).is_err());
                    fault(if is_new { &file } else { &old_file }, error)
                })?;
                    LevelReport::new(file, comparison.new.clone(), self.target).against(old_file, comparison)
                }
                _ => {
                    let report =
                        playtest.run(&level, 0..self.games, budget).map_err(|error| fault(&file, error))?;
                    LevelReport::new(file, report, self.target)
                }
            };
        tested.caveats.extend(
            (old.is_some() && tested.against.is_none())
                .then(|| "it has no older version to compare with".into()),
        );
        Ok(tested)
    }
}

impl Old {
    fn new(path: &Path, entries: Vec<LevelEntry>) -> Result<Self, InputError> {
        match &entries[..] {
            [only] if only.path == path => Ok(Self::Level(only.read()?.into(), only.file())),
            _ => Ok(Self::Folder(entries)),
        }
    }

    fn version_of(&self, new: &LevelEntry) -> Result<Option<(Level, String)>, InputError> {
        match self {
            Self::Level(level, file) => Ok(Some((Level::clone(level), file.clone()))),
            Self::Folder(entries) => {
                let old = entries
                    .iter()
                    .find(|old| old.relative_path.with_extension("") == new.relative_path.with_extension(""));
                old.map(|old| Ok((old.read()?, old.file()))).transpose()
            }
        }
    }
}

fn rate(text: &str) -> Result<f64, &'static str> {
    let rate = text
        .strip_suffix('%')
        .map_or_else(|| text.parse(), |percent| format!("{}e-2", percent.trim()).parse());
    rate.ok()
        .filter(|&rate| rate > 0.0 && rate <= 1.0)
        .ok_or("expected a rate above 0 and at most 1, such as 0.4 or 40%")
}
