//! `matchfall level fit`, which fits the bots to the win rates of a game's real players.

use std::path::{Path, PathBuf};

use matchfall_balance::{Observation, Players, Profile};
use matchfall_files::output::{FileKind, check_distinct};
use matchfall_import::RatesKind;
use matchfall_view::text;

use super::level_set::LevelSet;
use super::paths::LevelPaths;
use crate::exit::{CommandError, Exit};
use crate::flags::{ForceFlag, thread_count};
use crate::output;
use crate::output::stderr;

const EXAMPLES: &str = "\
Examples:
  matchfall level fit rates.csv levels --save players.toml
  matchfall level test new-levels --players players.toml
  matchfall level tune new-levels --players players.toml --target 0.4";

/// Fit the bots to your players' win rates, to predict how they will do on new levels
///
/// It reports the model's error on levels that the model has not seen, beside the errors of the raw greedy bot and of
/// a constant. It needs the rates of at least 10 levels, and does better with 50 or more.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Fit {
    /// A CSV file or a workbook with the columns `level`, `attempts` and `wins`, or `level` and `win_rate`
    #[arg(value_name = "RATES", value_hint = clap::ValueHint::FilePath)]
    rates: PathBuf,

    #[command(flatten)]
    levels: LevelPaths,

    /// Save the model in this file, for --players
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// The number of games that each fast bot plays on each level. The slow bots play fewer
    #[arg(
        long,
        value_name = "N",
        default_value_t = Profile::DEFAULT_GAMES,
        value_parser = clap::value_parser!(u64).range(1..=Players::MAX_GAMES)
    )]
    games: u64,

    /// The random seed. The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// The maximum number of threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print the model and each level's prediction as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    force: ForceFlag,
}

impl Fit {
    pub fn run(self) -> Result<Exit, CommandError> {
        let mut set = LevelSet::read(&self.levels)?;
        let inputs = set.levels.iter().map(|(entry, _)| &entry.path).chain([&self.rates]);
        check_distinct(&self.save, &Vec::from_iter(inputs.map(Into::into)), self.json)?;
        let file = self.force.output(self.save.as_deref(), FileKind::Players)?;
        let rates = set.keep_rated(&self.rates, RatesKind::Results)?;
        matchfall_balance::Fit::check_count(rates.len()).map_err(CommandError::new)?;

        let observations = set.play_each(thread_count(self.threads), |index, entry, level, play| {
            let profile = Profile::measure(level, self.games, self.seed, play)
                .map_err(|error| entry.describe(error))?;
            Ok(Observation {
                file: entry.file(),
                win_rate: rates[index].win_rate,
                attempts: rates[index].attempts,
                profile,
            })
        });
        let observations = observations.into_iter().collect::<Result<Vec<_>, String>>()?;
        let fit = matchfall_balance::Fit::new(&observations, self.games).map_err(CommandError::new)?;

        file.as_ref().map(|file| file.write(fit.players.to_string().as_bytes())).transpose()?;
        if self.save.as_deref() == Some(Path::new("-")) {
            return Ok(Exit::Success);
        }
        if self.json {
            output::print_json(&fit)?;
        } else {
            output::print(|out| text::balance::write_fit(out, &fit.players))?;
        }
        match &file {
            Some(file) => stderr::note(&stderr::saved_message("the model", file.path())),
            None => stderr::note("the model was not saved; --save FILE keeps it"),
        }
        Ok(Exit::Success)
    }
}
