//! `matchfall level tune`, which changes levels so that they have the win rates that a designer wants.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use matchfall::internal::terminal_safe;
use matchfall_api::edit_in_place;
use matchfall_balance::{Audience, MAX_LIMIT, Tuned, Tuner};
use matchfall_files::levels::LevelEntry;
use matchfall_files::output::{FileKind, OutputFile, Replace, check_distinct};
use matchfall_import::RatesKind;
use matchfall_learn::words::count;
use matchfall_levels::{Level, RuleSet};
use matchfall_view::level_report::UntestedLevel;
use matchfall_view::{csv, html, text};

use super::choices::{BotFlags, PlayersFlag};
use super::level_set::LevelSet;
use super::paths::LevelPaths;
use crate::exit::{CommandError, Exit};
use crate::flags::{ForceFlag, parse_rate, thread_count};
use crate::output;
use crate::output::stderr;

const EXAMPLES: &str = "\
Examples:
  matchfall level tune two-ponds --target 0.4
  matchfall level tune levels --curve curve.csv --html curve.html --write
  matchfall level tune levels --target 40% --players players.toml --csv > values.csv";

/// Find the move limits that give levels the win rates that you want
///
/// Where no sensible limit will do, it tries other sizes of the goals, and one colour more or fewer. It checks each
/// result on games that the search did not play, and suggests the scores for stars. Only --write changes a file.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("wanted").required(true))]
pub struct Tune {
    #[command(flatten)]
    levels: LevelPaths,

    /// The win rate for every level, such as 0.4 or 40%
    #[arg(long, value_name = "RATE", value_parser = parse_rate, allow_negative_numbers = true, group = "wanted")]
    target: Option<f64>,

    /// A CSV file or a workbook with the columns `level` and `target`, or with one rate for each level in order
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, group = "wanted")]
    curve: Option<PathBuf>,

    #[command(flatten)]
    bot: BotFlags,

    #[command(flatten)]
    players: PlayersFlag,

    /// The number of games for each version of a level, and for the check [default: 750]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    games: Option<u64>,

    /// The random seed. The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How far a win rate may be from its target before the goals or the colours are changed
    #[arg(long, value_name = "RATE", value_parser = parse_rate, default_value_t = Tuner::DEFAULT_TOLERANCE)]
    tolerance: f64,

    /// The move limits to choose from, such as 15..40 [default: 5..50, widened to the level's limit and twice that]
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_limits)]
    limits: Option<RangeInclusive<u32>>,

    /// Never change the goals or the colours
    #[arg(long)]
    only_moves: bool,

    /// Write the new values into the level files. Comments stay, and a level gets stars only if it has some
    #[arg(long)]
    write: bool,

    /// The maximum number of threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print a JSON list, with one entry per level
    #[arg(long, conflicts_with = "csv")]
    json: bool,

    /// Print the new values as CSV, with one row per level
    #[arg(long)]
    csv: bool,

    /// Also save a web page with a plot of the curve before and after
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    #[command(flatten)]
    force: ForceFlag,
}

impl Tune {
    pub fn run(self) -> Result<Exit, CommandError> {
        let tuner = self.tuner()?;
        let mut set = LevelSet::read(&self.levels)?;
        let inputs =
            set.levels.iter().map(|(entry, _)| &entry.path).chain(&self.curve).chain(&self.players.players);
        check_distinct(&self.html, &Vec::from_iter(inputs.map(Into::into)), self.json || self.csv)?;
        let page = self.force.output(self.html.as_deref(), FileKind::Html)?;
        let targets = match &self.curve {
            Some(file) => {
                set.keep_rated(file, RatesKind::Targets)?.iter().map(|rate| rate.win_rate).collect()
            }
            None => Vec::from_iter(set.levels.iter().filter_map(|_| self.target)),
        };
        let rules = set.rules.as_ref();
        if self.write {
            // A file that cannot take a new move limit is refused before any game is played.
            let mut files = HashMap::new();
            for (entry, level) in &set.levels {
                if let Some(other) = entry.path.canonicalize().ok().and_then(|file| files.insert(file, entry))
                {
                    return Err(entry
                        .describe(format!(
                            "it is the same file as {}, so name it only once",
                            terminal_safe(&other.file())
                        ))
                        .into());
                }
                let changed = level.clone().with_moves(Some(level.moves().map_or(1, |moves| moves ^ 1)));
                self.prepare_edit(entry, [level, &changed], rules)?;
            }
        }

        let results = set.play_each(thread_count(self.threads), |index, entry, level, play| {
            let result = tuner.tune(entry.file(), level, targets[index], play);
            result.map_err(|error| UntestedLevel { file: entry.file(), error: entry.describe(error) })
        });
        let reports = Vec::from_iter(results.iter().map(|result| result.as_ref().map(|(_, tuned)| tuned)));
        let tuned = Vec::from_iter(reports.iter().flatten().copied());
        // The results are printed even if a file cannot be saved, and saved even if they cannot be printed.
        let printed = self.print(&reports, &tuned);
        let changed = set.levels.iter().zip(&results).filter_map(|((entry, old), result)| {
            result.as_ref().ok().filter(|(new, _)| new != old).map(|(new, _)| (entry, [old, new]))
        });
        self.save_levels(changed.collect(), rules)?;
        if let Some(page) = page {
            page.write(
                html::balance::tuning_page(
                    &tuned,
                    &format!("The win rates are those of {}.", tuner.audience),
                )
                .as_bytes(),
            )?;
            if page.path() != "-" {
                stderr::note(&stderr::saved_message("the curve", page.path()));
            }
        }
        printed?;
        Ok(if tuned.len() == reports.len() { Exit::Success } else { Exit::BadInput })
    }

    fn tuner(&self) -> Result<Tuner, CommandError> {
        let audience = match (self.players.load()?, self.bot.player()?, self.games) {
            (Some(players), None, None) => Audience::Players(players),
            (Some(_), ..) => {
                return Err(CommandError::new(
                    "with --players, the model decides the bots and their games, so leave out --bot, --skill and --games",
                ));
            }
            (None, player, games) => Audience::Bot {
                player: player.unwrap_or_default(),
                games: games.unwrap_or(Tuner::DEFAULT_GAMES),
            },
        };
        Ok(Tuner {
            audience,
            seed: self.seed,
            tolerance: self.tolerance,
            limits: self.limits.clone(),
            is_only_moves: self.only_moves,
        })
    }

    fn print(&self, reports: &[Result<&Tuned, &UntestedLevel>], tuned: &[&Tuned]) -> std::io::Result<()> {
        for report in reports {
            match report {
                Ok(level) => level
                    .caveats
                    .iter()
                    .for_each(|caveat| stderr::note(&format!("{}: {caveat}", terminal_safe(&level.file)))),
                Err(untested) => stderr::error(&untested.error),
            }
        }
        if self.json {
            output::print_json_results(reports)
        } else if self.csv {
            output::print(|out| csv::write_tuning(out, reports))
        } else if tuned.is_empty() || self.html.as_deref() == Some(Path::new("-")) {
            Ok(())
        } else {
            output::print(|out| text::balance::write_tuning(out, tuned))
        }
    }

    /// Every edit is worked out before any file is written.
    fn save_levels(
        &self,
        changed: Vec<(&LevelEntry, [&Level; 2])>,
        rules: Option<&RuleSet>,
    ) -> Result<(), CommandError> {
        let levels = count(changed.len(), "level");
        if !self.write {
            if changed.iter().any(|(entry, _)| entry.path.is_file()) && !self.json && !self.csv {
                stderr::note(&format!("no file was changed; --write changes {levels}"));
            }
            return Ok(());
        }
        let edits = changed.into_iter().map(|(entry, versions)| self.prepare_edit(entry, versions, rules));
        for (file, text) in edits.collect::<Result<Vec<_>, _>>()? {
            file.write(text.as_bytes())?;
        }
        stderr::note(&format!("changed {levels}"));
        Ok(())
    }

    /// The file that holds the level `old`, and its text with the values of `new`.
    fn prepare_edit(
        &self,
        entry: &LevelEntry,
        [old, new]: [&Level; 2],
        rules: Option<&RuleSet>,
    ) -> Result<(OutputFile, String), CommandError> {
        if !entry.path.is_file() {
            return Err(entry
                .describe(
                    "--write needs a level file; `matchfall level examples NAME` prints that of an example",
                )
                .into());
        }
        let bytes = std::fs::read(&entry.path).map_err(|error| entry.describe(error))?;
        let source = String::from_utf8(bytes).map_err(|_| entry.describe("--write needs a file in UTF-8"))?;
        let read = |text: &str| {
            entry.read_text(text, rules).ok().filter(|read| !read.is_bare_grid).map(|read| read.level)
        };
        if read(&source).is_some_and(|level| level != *old) {
            return Err(entry.describe("it was changed during the tuning, so no level was written").into());
        }
        let text = edit_in_place(&source, new, &read)
            .ok_or_else(|| entry.describe("--write needs a level file in plain TOML or JSON"))?;
        let mark =
            if source.starts_with('\u{feff}') && !text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        let file = OutputFile::new(&entry.path, Replace::SameText(source).unless_forced(self.force.force))?;
        Ok((file, mark.to_owned() + &text))
    }
}

fn parse_limits(text: &str) -> Result<RangeInclusive<u32>, String> {
    let ends =
        text.split_once("..").and_then(|(low, high)| low.trim().parse().ok().zip(high.trim().parse().ok()));
    let range = ends
        .filter(|&(low, high)| 1 <= low && low <= high && high <= MAX_LIMIT)
        .map(|(low, high)| low..=high);
    range.ok_or_else(|| format!("expected two move limits from 1 to {MAX_LIMIT}, such as 15..40"))
}
