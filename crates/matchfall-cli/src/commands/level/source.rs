//! The level and the seed that a command is given.

use std::ffi::OsString;
use std::path::Path;

use matchfall_levels::{Game, Level, LevelText, examples};

use super::Swaps;
use crate::commands::flags::{GridFlags, TextFlags};
use crate::exit::Failure;
use crate::input::Input;

const MAX_BYTES: usize = 1 << 20;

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
        let name = self.level.as_deref();
        let example = examples()
            .iter()
            .find(|example| name.is_some_and(|name| name == example.id && !Path::new(name).is_file()));
        let input =
            example.map_or_else(|| Input::new(name), |example| Ok(Input::Argument(example.text.into())))?;
        // A lone word would be a grid of one row, but is far more likely a slip.
        let is_word = |word: &str| {
            word.chars().all(|sign| sign.is_ascii_lowercase() || sign == '-')
                && word.contains(|sign| sign > 'h')
        };
        if let Input::Argument(word) = &input
            && is_word(word)
        {
            return Err(format!(
                "there is no file or example named `{word}` (`matchfall level examples` lists them)"
            )
            .into());
        }
        self.text.doubt(&input);

        let is_toml =
            matches!(&input, Input::File(path) if path.extension().is_some_and(|ending| ending == "toml"));
        let text = input.read(MAX_BYTES, |text| {
            match LevelText::read_with(text, self.text.read_options(self.grid.readings())) {
                Ok(read) if !(is_toml && read.is_bare_grid) => Ok(read),
                read if is_toml => text.parse::<Level>().and(read),
                read => read,
            }
        })?;
        self.text.show_notes(&text.notes);
        let swaps = self.swaps.map_or(text.level.swaps(), Into::into);
        let level = text.level.with_swaps(swaps);
        let game = level
            .start(self.seed)
            .map_err(|error| input.failure(&format!("with seed {}, {error}", self.seed)))?;
        Ok((level, game))
    }
}
