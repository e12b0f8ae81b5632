//! `matchfall level generate`.

use crate::output;
use crate::output::stderr;
use matchfall_files::OutputError;
use matchfall_files::output as files;
use matchfall_learn::words::count;
use matchfall_view::words::limit_name;
use std::path::PathBuf;

use matchfall_levels::{GenerateError, Generated, Generator};

use super::choices::Swaps;
use crate::commands::limits::Limits;
use crate::exit::{Exit, Failure};
use crate::flags::{fresh_seed, threads};
use crate::progress::Spinner;

const EXAMPLES: &str = "\
Examples:
  matchfall level generate --moves 4 --unique > puzzle.toml
  matchfall level generate --moves 5 --swaps sideways --seed 1
  matchfall level generate --moves 6 --rows 8 --columns 8 --count 20 --folder pack";

/// Make a puzzle whose shortest solution is proven to have a given length
///
/// It prints a level file with no refill and the goal `clear`. `matchfall level solve` gives its solution.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// The length of the shortest solution
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=80))]
    moves: u32,

    /// Allow only one shortest solution. The same moves in another order count as another
    #[arg(long)]
    unique: bool,

    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u8).range(1..=16), help = "The board's height")]
    rows: u8,

    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=16), help = "The board's width")]
    columns: u8,

    /// The most colours to use
    #[arg(long, alias = "colors", value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=8))]
    colours: u8,

    /// Which swaps are moves
    #[arg(long, value_name = "KIND", default_value = "matching")]
    swaps: Swaps,

    /// Let matches make specials
    #[arg(long)]
    specials: bool,

    /// The same seed gives the same puzzle [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Make this many, from one seed after another
    #[arg(long, value_name = "N", default_value_t = 1, requires = "folder", value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,

    /// Save each as `puzzle-SEED` in this folder, and replace no file
    #[arg(long, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath)]
    folder: Option<PathBuf>,

    /// Write the level file as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: Limits,
}

impl Generate {
    pub fn run(self) -> Result<Exit, Failure> {
        let generator = Generator::new(self.moves)
            .with_size(self.rows.into(), self.columns.into())
            .with_colours(self.colours.into())
            .with_swaps(self.swaps.into())
            .with_specials(self.specials)
            .with_unique(self.unique);
        let (first, spinner) = (self.seed.unwrap_or_else(fresh_seed), Spinner::new());
        for (number, seed) in (1..=self.count).map(|number| (number, first.wrapping_add((number - 1).into())))
        {
            let ending = if self.json { "json" } else { "toml" };
            let path = self.folder.as_ref().map(|folder| folder.join(format!("puzzle-{seed}.{ending}")));
            if let Some(path) = path.as_ref().filter(|path| path.symlink_metadata().is_ok()) {
                return Err(OutputError::file(path, "it exists").into());
            }
            let budget = self.limits.budget(|_| {
                spinner.show(|| format!("making puzzle {number} of {}", self.count));
                true
            });
            let text = match generator.generate(seed, budget.with_threads(threads(None))) {
                Ok(puzzle) => self.file(puzzle, seed),
                Err(GenerateError::Stopped(limit)) => {
                    spinner.suspend(|| {
                        stderr::error(&format!(
                            "no puzzle was found within the --{}-limit",
                            limit_name(limit)
                        ))
                    });
                    return Ok(Exit::Limit);
                }
                Err(error) => return Err(error.to_string().into()),
            };
            match self.folder.as_ref().zip(path) {
                Some((folder, path)) => {
                    files::create_folder(folder)?;
                    files::write(&path, text.as_bytes())?;
                }
                None => spinner.suspend(|| output::print(|out| out.write_all(text.as_bytes())))?,
            }
        }
        drop(spinner);
        self.folder.inspect(|folder| {
            stderr::note(&stderr::saved_message(&count(self.count as usize, "puzzle"), folder))
        });
        Ok(Exit::Answer)
    }

    fn file(&self, puzzle: Generated, seed: u64) -> String {
        let level = puzzle.level.with_name(format!("Puzzle {seed}"));
        if self.json {
            return serde_json::to_string(&level).expect("every key is a text") + "\n";
        }
        let only = if self.unique { ", and no other is as short" } else { "" };
        format!("# Its shortest solution has {}{only}.\n{level}", count(self.moves as usize, "move"))
    }
}
