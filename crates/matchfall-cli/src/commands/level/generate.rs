//! `matchfall level generate`, which makes puzzles with a known shortest solution.

use std::path::PathBuf;

use matchfall_files::OutputError;
use matchfall_files::output::{OutputFile, OutputFolder, Replace};
use matchfall_learn::words::count;
use matchfall_levels::{GenerateError, Generated, Generator};
use matchfall_view::words::limit_name;

use super::choices::{RulesFlag, Swaps};
use crate::commands::limits::LimitFlags;
use crate::exit::{CommandError, Exit};
use crate::flags::{random_seed, thread_count};
use crate::output;
use crate::output::stderr;
use crate::progress::ProgressLine;

const EXAMPLES: &str = "\
Examples:
  matchfall level generate --moves 4 --unique > puzzle.toml
  matchfall level generate --moves 5 --swaps sideways --seed 1
  matchfall level generate --moves 6 --rules vexed
  matchfall level generate --moves 6 --rows 8 --columns 8 --count 20 --folder pack";

/// Make a puzzle whose shortest solution is proven to have a given length
///
/// It prints a level file with no refill and the goal `clear`. `matchfall level solve` finds the solution.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// The number of moves in the shortest solution
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=80))]
    moves: u32,

    /// Require that there is only one shortest solution. The same moves in another order count as a different
    /// solution
    #[arg(long)]
    unique: bool,

    /// The number of rows on the board
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u8).range(1..=16))]
    rows: u8,

    /// The number of columns on the board
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=16))]
    columns: u8,

    /// The maximum number of colours. More than 8 need --rules
    #[arg(
        long,
        alias = "colors",
        value_name = "N",
        default_value_t = 4,
        value_parser = clap::value_parser!(u8).range(1..=12)
    )]
    colours: u8,

    #[command(flatten)]
    rules: RulesFlag,

    /// The kind of move [default: the rules' own, or matching]
    #[arg(long, value_name = "KIND")]
    swaps: Option<Swaps>,

    /// Let matches create special tiles
    #[arg(long)]
    specials: bool,

    /// The random seed. The same seed gives the same puzzle [default: a random seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of puzzles to make, from consecutive seeds
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        requires = "folder",
        value_parser = clap::value_parser!(u32).range(1..)
    )]
    count: u32,

    /// Save each puzzle as `puzzle-SEED` in this folder. Existing files are never replaced
    #[arg(long, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath)]
    folder: Option<PathBuf>,

    /// Write the level file as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: LimitFlags,
}

impl Generate {
    pub fn run(self) -> Result<Exit, CommandError> {
        let generator = Generator::new(self.moves)
            .with_size(self.rows.into(), self.columns.into())
            .with_colours(self.colours.into())
            .with_swaps(self.swaps.map(Into::into).unwrap_or_default())
            .with_specials(self.specials)
            .with_unique(self.unique);
        let rules = self.rules.load()?;
        let first_seed = self.seed.unwrap_or_else(random_seed);
        let progress = ProgressLine::new().with_hint("Ctrl-C stops. The puzzles that are finished are kept.");
        let folder = self.folder.as_deref().map(OutputFolder::new).transpose()?;
        if let Some(folder) = &folder {
            self.check_existing_puzzles(folder, first_seed)?;
        }
        for number in 1..=self.count {
            let seed = first_seed.wrapping_add((number - 1).into());
            let budget = self.limits.budget(|_| {
                progress.show(|| format!("making puzzle {number} of {}", self.count));
                true
            });
            let budget = budget.with_threads(thread_count(None));
            let puzzle = match &rules {
                Some(rules) => generator.generate_with(rules, seed, budget),
                None => generator.generate(seed, budget),
            };
            let text = match puzzle {
                Ok(puzzle) => self.format_level(puzzle, seed),
                Err(GenerateError::Stopped(limit)) => {
                    progress.suspend(|| {
                        stderr::error(&format!(
                            "no puzzle was found within the --{}-limit",
                            limit_name(limit)
                        ))
                    });
                    return Ok(Exit::LimitReached);
                }
                Err(error) => return Err(CommandError::new(error)),
            };
            match &folder {
                Some(folder) => self.puzzle_file(folder, seed)?.write(text.as_bytes())?,
                None => progress.suspend(|| output::print(|out| out.write_all(text.as_bytes())))?,
            }
        }
        drop(progress);
        if let Some(folder) = &self.folder {
            stderr::note(&stderr::saved_message(&count(self.count as usize, "puzzle"), folder));
        }
        Ok(Exit::Success)
    }

    fn puzzle_file(&self, folder: &OutputFolder, seed: u64) -> Result<OutputFile, OutputError> {
        folder.file(format!("puzzle-{seed}.{}", if self.json { "json" } else { "toml" }), Replace::Never)
    }

    /// Rejects a folder that already has one of the puzzles. It lists the folder, because `--count` may be huge.
    fn check_existing_puzzles(&self, folder: &OutputFolder, first_seed: u64) -> Result<(), OutputError> {
        for entry in folder.path().read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let seed =
                name.strip_prefix("puzzle-").and_then(|rest| rest.split('.').next()?.parse::<u64>().ok());
            if let Some(seed) = seed.filter(|seed| seed.wrapping_sub(first_seed) < self.count.into()) {
                self.puzzle_file(folder, seed)?;
            }
        }
        Ok(())
    }

    fn format_level(&self, puzzle: Generated, seed: u64) -> String {
        let level = puzzle.level.with_name(format!("Puzzle {seed}"));
        if self.json {
            return serde_json::to_string(&level).expect("every key is a string") + "\n";
        }
        let uniqueness = if self.unique { ", and no other is as short" } else { "" };
        format!("# Its shortest solution has {}{uniqueness}.\n{level}", count(self.moves as usize, "move"))
    }
}
