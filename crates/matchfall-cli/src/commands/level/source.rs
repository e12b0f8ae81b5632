//! The level and the seed that a command is given.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use matchfall_levels::{Example, Game, Level, LevelText, ReadError, examples};

use super::Swaps;
use crate::commands::flags::{GridFlags, TextFlags};
use crate::exit::Failure;
use crate::input::Input;

pub const MAX_BYTES: usize = 1 << 20;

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
        let text =
            read(&input, |text| LevelText::read_with(text, self.text.read_options(self.grid.readings())))?;
        self.text.show_notes(&text.notes);
        let swaps = self.swaps.map_or(text.level.swaps(), Into::into);
        let level = text.level.with_swaps(swaps);
        let game = level
            .start(self.seed)
            .map_err(|error| input.failure(&format!("with seed {}, {error}", self.seed)))?;
        Ok((level, game))
    }
}

/// The example of a name that no file has.
pub fn example(name: &OsStr) -> Option<&'static Example> {
    examples().iter().find(|example| name == example.id && !Path::new(name).is_file())
}

fn input(name: Option<&OsStr>) -> Result<Input, Failure> {
    if let Some(example) = name.and_then(example) {
        return Ok(Input::Argument(example.text.into()));
    }
    // A lone word would be a grid of one row, but is far more likely a slip.
    let is_word = |word: &str| {
        word.chars().all(|sign| sign.is_ascii_lowercase() || sign == '-') && word.contains(|sign| sign > 'h')
    };
    match Input::new(name)? {
        Input::Argument(word) if is_word(&word) => Err(unknown(&word)),
        input => Ok(input),
    }
}

pub fn unknown(name: &str) -> Failure {
    let name = crate::report::harmless(name);
    format!("there is no file or example named `{name}` (`matchfall level examples` lists them)").into()
}

/// A `.toml` file is never a bare grid.
pub fn read(
    input: &Input,
    read: impl Fn(&str) -> Result<LevelText, ReadError>,
) -> Result<LevelText, Failure> {
    let is_toml =
        matches!(input, Input::File(path) if path.extension().is_some_and(|ending| ending == "toml"));
    input.read(MAX_BYTES, |text| {
        if is_toml {
            text.parse::<Level>()?;
        }
        read(text)
    })
}
