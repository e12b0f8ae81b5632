//! The level and the seed that a command is given.

use crate::stdin;
use matchfall_api::answers;
use matchfall_files::Input;
use matchfall_files::InputError;
use matchfall_files::levels;
use std::ffi::{OsStr, OsString};

use matchfall_levels::{Game, Level};

use super::choices::Swaps;
use crate::exit::Failure;
use crate::flags::{GridFlags, TextFlags};

#[derive(clap::Args)]
pub struct Source {
    /// A level file, the name of an example, a bare grid or its file, or `-` [default: standard input]
    #[arg(value_name = "LEVEL", value_hint = clap::ValueHint::FilePath)]
    level: Option<OsString>,

    /// Picks the deal and the tiles that fall
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,

    /// Use these swaps in place of the level's own
    #[arg(long, value_name = "KIND")]
    swaps: Option<Swaps>,

    #[command(flatten)]
    pub text: TextFlags,

    #[command(flatten)]
    grid: GridFlags,
}

impl Source {
    pub fn start(&self) -> Result<(Level, Game), Failure> {
        let input = input(self.level.as_deref())?;
        self.text.doubt(&input);
        let text = levels::read(&input, self.text.read_options(self.grid.readings()))?;
        self.text.show_notes(&text.notes);
        let swaps = self.swaps.map_or(text.level.swaps(), Into::into);
        let level = text.level.with_swaps(swaps);
        let game = answers::start_game(&level, self.seed).map_err(|error| input.error(error.to_string()))?;
        Ok((level, game))
    }
}

fn input(name: Option<&OsStr>) -> Result<Input, Failure> {
    if let Some(example) = name.and_then(levels::example) {
        return Ok(example);
    }
    // A lone word would be a grid of one row, but is far more likely a slip.
    let is_word = |word: &str| {
        word.chars().all(|sign| sign.is_ascii_lowercase() || sign == '-') && word.contains(|sign| sign > 'h')
    };
    match stdin::input_from(name)? {
        Input::Argument(word) if is_word(&word) => Err(InputError::NoSuchLevel(word).into()),
        input => Ok(input),
    }
}
