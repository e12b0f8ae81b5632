//! `matchfall level test`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use matchfall_levels::{Budget, Level, Playtest, PlaytestError};
use matchfall_web::playtest::{self, Tested, Untested};

use super::Bot;
use super::pack::{Entry, Pack};
use crate::commands::flags::threads;
use crate::exit::{Exit, Failure};
use crate::progress::Spinner;
use crate::report::harmless;
use crate::{export, report, view};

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
    Folder(Vec<Entry>),
}

impl Test {
    pub fn run(self) -> Result<Exit, Failure> {
        let (entries, olds) = (self.pack.entries(), self.against.as_deref().map(Entry::all_in));
        let inputs = Vec::from_iter(
            entries.iter().chain(olds.iter().flatten()).map(|entry| entry.path.clone().into()),
        );
        let old = self.against.as_deref().zip(olds).map(|(path, olds)| Old::new(path, olds)).transpose()?;
        export::check(&Vec::from_iter(&self.html), &inputs, self.json || self.csv)?;
        let prints_text = !self.json && !self.csv && self.html.as_deref() != Some(Path::new("-"));

        let progress = Spinner::toward(self.games.saturating_mul(entries.len() as u64));
        let mut results = Vec::new();
        for (number, entry) in (0_u64..).zip(&entries) {
            let budget = Budget::default().with_threads(threads(self.threads)).with_watcher(|seen| {
                let label =
                    || format!("level {} of {}: {}", number + 1, entries.len(), harmless(&entry.file()));
                progress.show_at(number.saturating_mul(self.games).saturating_add(seen.games), label);
                ControlFlow::Continue(())
            });
            let result = self
                .test(entry, old.as_ref(), budget)
                .map_err(|error| Untested { file: entry.file(), error });
            let shown = progress.suspend(|| match &result {
                Ok(tested) if prints_text && !self.brief => {
                    view::print(|out| view::playtest::write(out, tested))
                }
                Ok(tested) => {
                    let warn = |finding| {
                        report::line(&format!(
                            "{}: {}",
                            harmless(&tested.file),
                            view::level::finding(finding)
                        ))
                    };
                    tested.findings.iter().for_each(warn);
                    tested
                        .caveats
                        .iter()
                        .for_each(|caveat| report::note(&format!("{}: {caveat}", harmless(&tested.file))));
                    Ok(())
                }
                Err(untested) => {
                    report::error(&untested.error);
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
            export::write(path, playtest::page(&results).as_bytes())?;
        }
        if self.json {
            let entry = |result: &_| match result {
                Ok(tested) => serde_json::value::to_raw_value::<Tested>(tested),
                Err(untested) => serde_json::value::to_raw_value::<Untested>(untested),
            };
            view::print_json(
                &results.iter().map(entry).collect::<Result<Vec<_>, _>>().map_err(std::io::Error::from)?,
            )?;
        } else if self.csv {
            view::print(|out| export::write_csv(out, &results))?;
        } else if prints_text && is_any_tested {
            view::print(|out| view::playtest::write_summary(out, &results, self.brief))?;
        }
        self.html
            .filter(|path| is_any_tested && path != "-")
            .inspect(|path| report::note(&export::saved("the report", path)));
        Ok(if results.iter().all(Result::is_ok) { Exit::Answer } else { Exit::BadInput })
    }

    fn test(&self, entry: &Entry, old: Option<&Old>, budget: Budget) -> Result<Tested, String> {
        let (level, file) = (entry.read()?, entry.file());
        let playtest = Playtest::new(self.bot.into()).with_seed(self.seed).with_max_moves(self.max_moves);
        let fault = |file: &str, error: PlaytestError| format!("{}: {error}", harmless(file));
        let mut tested = match old.map(|old| old.version_of(entry)).transpose()? {
            Some(Some((old, old_file))) => {
                let comparison = playtest.compare(&level, &old, 0..self.games, budget).map_err(|error| {
                    let is_new =
                        matches!(error, PlaytestError::Start { seed, .. } if level.start(seed).is_err());
                    fault(if is_new { &file } else { &old_file }, error)
                })?;
                Tested::new(file, comparison.new.clone(), self.target).against(old_file, comparison)
            }
            _ => {
                let report =
                    playtest.run(&level, 0..self.games, budget).map_err(|error| fault(&file, error))?;
                Tested::new(file, report, self.target)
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
    fn new(path: &Path, entries: Vec<Entry>) -> Result<Self, String> {
        match &entries[..] {
            [only] if only.path == path => Ok(Self::Level(only.read()?.into(), only.file())),
            _ => Ok(Self::Folder(entries)),
        }
    }

    fn version_of(&self, new: &Entry) -> Result<Option<(Level, String)>, String> {
        match self {
            Self::Level(level, file) => Ok(Some((Level::clone(level), file.clone()))),
            Self::Folder(entries) => {
                let old =
                    entries.iter().find(|old| old.inner.with_extension("") == new.inner.with_extension(""));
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
