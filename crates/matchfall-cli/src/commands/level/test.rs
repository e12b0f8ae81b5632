//! `matchfall level test`, which measures the difficulty of levels by letting a bot play them.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use matchfall::internal::terminal_safe;
use matchfall_balance::Players;
use matchfall_files::levels::LevelEntry;
use matchfall_files::output::{FileKind, check_distinct};
use matchfall_files::{InputError, levels};
use matchfall_learn::words::count;
use matchfall_levels::{Band, Budget, Playtest, PlaytestError, RuleSet};
use matchfall_view::level_report::{LevelReport, LevelResult, UntestedLevel};
use matchfall_view::{csv, html, text};

use super::baseline::Baseline;
use super::choices::{BotFlags, PlayersFlag};
use super::paths::{LevelPaths, read_level};
use super::test_progress::TestProgress;
use crate::exit::{CommandError, Exit};
use crate::flags::{ForceFlag, parse_rate, thread_count};
use crate::output;
use crate::output::stderr;

const EXAMPLES: &str = "\
Examples:
  matchfall level test two-ponds
  matchfall level test levels --target 0.4 --html report.html
  matchfall level test new.toml --against old.toml --games 10000
  matchfall level test levels --players players.toml --expect 0.3..0.6
  matchfall level test levels --bot search --csv > report.csv";

/// Measure how hard levels are, by letting a bot play each level many times
///
/// Use the bot's win rate to rank levels. It is not the win rate of a human player. A report depends on the level,
/// the bot and the seed, but not on the number of threads. If a level cannot be read or dealt, the other levels are
/// still tested, and the exit code is 2.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Test {
    #[command(flatten)]
    levels: LevelPaths,

    /// The number of games to play on each level
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1000,
        value_parser = clap::value_parser!(u64).range(1..=1 << 40)
    )]
    games: u64,

    #[command(flatten)]
    bot: BotFlags,

    #[command(flatten)]
    players: PlayersFlag,

    /// The random seed. The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Continue each game for up to this many moves, to show the win rate at other move limits [default: twice the
    /// level's limit, or 200 if it has no limit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_moves: Option<u32>,

    /// Find the move limit that gives this win rate, such as 0.4 or 40%
    #[arg(long, value_name = "RATE", value_parser = parse_rate, allow_negative_numbers = true)]
    target: Option<f64>,

    /// Compare with an older version of the level, using the same seeds. If OLD is a folder, each level is compared
    /// with the file of the same name in it
    #[arg(long, value_name = "OLD", value_hint = clap::ValueHint::AnyPath)]
    against: Option<PathBuf>,

    /// Exit with code 1 if a level's whole interval is outside this band, such as 0.3..0.6, or if lint finds an error.
    /// Without BAND, each level is held to its own `expect`
    #[arg(long, value_name = "BAND", value_parser = parse_band)]
    expect: Option<Option<Band>>,

    /// The maximum number of threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print only one line per level
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    brief: bool,

    /// Print a JSON list, with one report per level
    #[arg(long, conflicts_with = "csv")]
    json: bool,

    /// Print CSV, with one row per level
    #[arg(long)]
    csv: bool,

    /// Also save the report as one web page that works offline, with plots and heat maps
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    #[command(flatten)]
    force: ForceFlag,
}

/// The reason why one level could not be tested.
#[derive(Debug, thiserror::Error)]
enum TestError {
    #[error(transparent)]
    Read(#[from] InputError),
    #[error("{}: {error}", terminal_safe(.file))]
    Play { file: String, error: PlaytestError },
}

/// What is read or checked once, for all the levels.
struct Setup<'a> {
    playtest: Playtest,
    players: Option<Players>,
    baseline: Option<Baseline>,
    rules: Option<&'a RuleSet>,
}

impl Test {
    pub fn run(self) -> Result<Exit, CommandError> {
        let player = self.bot.player()?.unwrap_or_default();
        let playtest = Playtest::by(player).with_seed(self.seed).with_max_moves(self.max_moves);
        let players = self.players.load()?;
        let rules = self.levels.rules.load()?;
        let rules = rules.as_ref();
        let entries = self.levels.entries();
        let old_entries = self.against.as_deref().map(levels::find).unwrap_or_default();
        let inputs =
            Vec::from_iter(entries.iter().chain(&old_entries).map(|entry| entry.path.clone().into()));
        let baseline =
            self.against.as_deref().map(|path| Baseline::new(path, old_entries, rules)).transpose()?;
        check_distinct(&self.html, &inputs, self.json || self.csv)?;
        let page = self.force.output(self.html.as_deref(), FileKind::Html)?;

        let results = self.test_all(&entries, &Setup { playtest, players, baseline, rules })?;
        let page = page.filter(|_| results.iter().any(Result::is_ok));
        let saved = page.as_ref().map(|file| file.write(html::report::page(&results).as_bytes()));
        // The results are printed even if the page could not be saved, so that the games are not lost.
        let printed = self.print_results(&results);
        saved.transpose()?;
        // A closed pipe must not turn a failed gate into a success.
        let verdict = self.expect.map(|_| judge(&results)).transpose()?.unwrap_or(Exit::Success);
        if verdict == Exit::Success {
            printed?;
        }
        if let Some(file) = page.filter(|file| file.path() != "-") {
            stderr::note(&stderr::saved_message("the report", file.path()));
        }
        Ok(if results.iter().all(Result::is_ok) { verdict } else { Exit::BadInput })
    }

    /// Whether standard output is used for the text report, and not for JSON, CSV or HTML.
    fn prints_text(&self) -> bool {
        !self.json && !self.csv && self.html.as_deref() != Some(Path::new("-"))
    }

    /// Tests the levels in order, and prints the result of each level as soon as it is known.
    fn test_all(&self, entries: &[LevelEntry], setup: &Setup) -> io::Result<Vec<LevelResult>> {
        let progress = TestProgress::new(entries.len() as u64, self.games);
        let mut results = Vec::new();
        for (index, entry) in (0_u64..).zip(entries) {
            let show_progress = progress.start_level(index, &entry.file());
            let budget = Budget::default().with_threads(thread_count(self.threads)).with_watcher(|state| {
                show_progress(state);
                ControlFlow::Continue(())
            });
            let result = self
                .test_level(entry, setup, budget)
                .and_then(|report| self.add_verdicts(report, setup))
                .map(|report| LevelReport { rules_flag: self.levels.rules.rules.clone(), ..report })
                .map_err(|error| UntestedLevel { file: entry.file(), error: error.to_string() });
            let print_result = progress.line.suspend(|| self.print_level(&result));
            // Testing continues with standard output closed if there is still a page to save or an exit code to find.
            if self.html.is_none() && self.expect.is_none() {
                print_result?;
            }
            results.push(result);
        }
        Ok(results)
    }

    /// Adds the players' predicted rate, and the verdict of --expect.
    fn add_verdicts(&self, mut level: LevelReport, setup: &Setup) -> Result<LevelReport, TestError> {
        if let Some(players) = &setup.players {
            let budget = || Budget::default().with_threads(thread_count(self.threads));
            let report = &level.report;
            let prediction = players.predict(
                report.level(),
                report.max_moves(),
                self.seed,
                &mut |playtest, level, games| playtest.run(level, games, budget()),
            );
            let prediction =
                prediction.map_err(|error| TestError::Play { file: level.file.clone(), error })?;
            level = level.with_players(prediction);
        }
        let Some(shared_band) = self.expect else { return Ok(level) };
        let band = shared_band.or(level.report.level().expect());
        if band.is_none() {
            level.caveats.push("it has no `expect`, so only lint can fail it".into());
        }
        Ok(level.expecting(band))
    }

    fn test_level(
        &self,
        entry: &LevelEntry,
        &Setup { playtest, ref baseline, rules, .. }: &Setup,
        budget: Budget,
    ) -> Result<LevelReport, TestError> {
        let level = read_level(entry, rules)?;
        let file = entry.file();
        if let Some(baseline) = baseline
            && let Some(old) = baseline.old_version_of(entry, rules)?
        {
            let comparison =
                playtest.compare(&level, &old.level, 0..self.games, budget).map_err(|error| {
                    let is_in_new_level =
                        matches!(error, PlaytestError::Start { seed, .. } if level.start(seed).is_err());
                    TestError::Play {
                        file: if is_in_new_level { file.clone() } else { old.file.clone() },
                        error,
                    }
                })?;
            return Ok(
                LevelReport::new(file, comparison.new.clone(), self.target).against(old.file, comparison)
            );
        }
        let report = playtest
            .run(&level, 0..self.games, budget)
            .map_err(|error| TestError::Play { file: file.clone(), error })?;
        let mut level_report = LevelReport::new(file, report, self.target);
        if baseline.is_some() {
            level_report.caveats.push("it has no older version to compare with".into());
        }
        Ok(level_report)
    }

    /// Prints one level's section of the text report. If the output has no such sections, it prints only the
    /// findings and the caveats, on standard error.
    fn print_level(&self, result: &LevelResult) -> io::Result<()> {
        match result {
            Ok(level) if self.prints_text() && !self.brief => {
                output::print(|out| text::playtest::write(out, level))?;
            }
            Ok(level) => {
                let file = terminal_safe(&level.file);
                for finding in &level.findings {
                    stderr::line(&format!("{file}: {}", text::level::format_finding(finding)));
                }
                for caveat in &level.caveats {
                    stderr::note(&format!("{file}: {caveat}"));
                }
            }
            Err(untested) => stderr::error(&untested.error),
        }
        Ok(())
    }

    /// Prints the output that covers all the levels: the JSON, the CSV or the text summary.
    fn print_results(&self, results: &[LevelResult]) -> io::Result<()> {
        if self.json {
            output::print_json_results(results)
        } else if self.csv {
            output::print(|out| csv::write(out, results))
        } else if self.prints_text() && results.iter().any(Result::is_ok) {
            output::print(|out| text::playtest::write_summary(out, results, self.brief))
        } else {
            Ok(())
        }
    }
}

/// Prints why each level failed the gate, and returns the exit code.
fn judge(results: &[LevelResult]) -> Result<Exit, CommandError> {
    let verdicts = Vec::from_iter(
        results.iter().flatten().filter_map(|level| Some((&level.file, level.expect.as_ref()?))),
    );
    let mut failures = 0;
    for (file, reason) in verdicts.iter().filter_map(|(file, verdict)| Some((file, verdict.reason.as_ref()?)))
    {
        stderr::line(&format!("{}: {}", terminal_safe(file), terminal_safe(reason)));
        failures += 1;
    }
    if failures > 0 {
        stderr::error(&format!("{failures} of {} failed --expect", count(verdicts.len(), "level")));
        return Ok(Exit::ProblemFound);
    }
    if !verdicts.is_empty() && verdicts.iter().all(|(_, verdict)| verdict.band.is_none()) {
        let message =
            "no level has a band; write `--expect 0.3..0.6`, or put `expect = [0.3, 0.6]` in the levels";
        return Err(CommandError::new(message));
    }
    Ok(Exit::Success)
}

fn parse_band(text: &str) -> Result<Band, String> {
    let advice = if text.contains("..") && !text.contains('/') {
        ""
    } else {
        "; a bare --expect goes after the levels"
    };
    text.parse().map_err(|error| format!("{error}{advice}"))
}
