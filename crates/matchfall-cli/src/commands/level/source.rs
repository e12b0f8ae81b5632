//! The arguments with which `level play` and `level solve` choose a level and a seed.

use std::ffi::{OsStr, OsString};

use matchfall_api::answers;
use matchfall_files::{Input, InputError, levels};
use matchfall_levels::{Game, Level};

use super::choices::Swaps;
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

    /// Use this rule for swaps instead of the level's own rule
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
        let input = find_input(self.level.as_deref())?;
        self.text.warn_if_file_name(&input);
        let text = levels::read(&input, self.text.read_options(self.grid.readings()))?;
        self.text.print_notes(&text.notes);
        let swaps = self.swaps.map_or(text.level.swaps(), Into::into);
        let level = text.level.with_swaps(swaps);
        let game = answers::start_game(&level, self.seed).map_err(|error| input.error(error.to_string()))?;
        Ok((level, game))
    }
}

fn find_input(name: Option<&OsStr>) -> Result<Input, CommandError> {
    if let Some(example) = name.and_then(levels::example) {
        return Ok(example);
    }
    // A single word could be a grid of one row, but it is much more likely to be a mistyped name of an example.
    let is_word = |word: &str| {
        word.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
            && word.contains(|letter| letter > 'h')
    };
    match stdin::input_from(name)? {
        Input::Argument(word) if is_word(&word) => Err(InputError::NoSuchLevel(word).into()),
        input => Ok(input),
    }
}
