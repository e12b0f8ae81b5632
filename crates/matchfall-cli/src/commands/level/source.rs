//! The arguments with which `level play` and `level solve` choose a level and a seed.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use matchfall_api::answers;
use matchfall_files::{Input, InputError, levels};
use matchfall_levels::{Game, Level, LevelReader};

use super::choices::{RulesFlag, Swaps};
use crate::exit::CommandError;
use crate::flags::{GridFlags, TextFlags};
use crate::stdin;

#[derive(clap::Args)]
pub struct GameSource {
    /// A level file, the name of an example level, a plain grid or a file with one, or `-` [default: standard input]
    #[arg(value_name = "LEVEL", value_hint = clap::ValueHint::FilePath)]
    level: Option<OsString>,

    /// The random seed, which decides the starting tiles and the new tiles that fall in
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,

    #[command(flatten)]
    pub rules: RulesFlag,

    /// Use this kind of move instead of the level's own
    #[arg(long, value_name = "KIND")]
    swaps: Option<Swaps>,

    #[command(flatten)]
    pub text: TextFlags,

    #[command(flatten)]
    grid: GridFlags,
}

impl GameSource {
    /// Reads the level, and deals a game of it.
    pub fn start(&self) -> Result<(Level, Game), CommandError> {
        let input = find_input(self.level.as_deref(), self.rules.rules.is_some())?;
        self.text.warn_if_file_name(&input);
        let options = self.text.read_options(self.grid.readings());
        let text =
            levels::read(&input, LevelReader::new().with_options(options).with_rules(self.rules.load()?))?;
        self.text.print_notes(&text.notes);
        let level = self.with_chosen_swaps(text.level);
        let game = answers::start_game(&level, self.seed).map_err(|error| input.error(error.to_string()))?;
        Ok((level, game))
    }

    pub fn with_chosen_swaps(&self, level: Level) -> Level {
        let swaps = self.swaps.map_or(level.swaps(), Into::into);
        level.with_swaps(swaps)
    }

    /// The argument as a path.
    pub fn path(&self) -> Option<PathBuf> {
        self.level.clone().map(PathBuf::from)
    }
}

/// Whether an argument is rows of equal length, and names no file.
fn is_drawing(argument: &str) -> bool {
    let width = argument.find('/').unwrap_or(0);
    width > 0 && argument.split('/').all(|row| row.len() == width) && !Path::new(argument).exists()
}

fn find_input(name: Option<&OsStr>, has_rules: bool) -> Result<Input, CommandError> {
    if let Some(example) = name.and_then(levels::example) {
        return Ok(example);
    }
    // A single word could be a grid of one row, but it is much more likely to be a mistyped name of an example.
    let is_word = |word: &str| {
        word.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
            && word.contains(|letter| letter > 'h')
    };
    // Rows such as `../AB` or `#a.a#` can look like a path.
    if let Some(rows) = name.and_then(OsStr::to_str).filter(|rows| has_rules && is_drawing(rows)) {
        return Ok(Input::Argument(rows.into()));
    }
    match stdin::input_from(name)? {
        Input::Argument(word) if is_word(&word) => Err(InputError::NoSuchLevel(word).into()),
        input => Ok(input),
    }
}
