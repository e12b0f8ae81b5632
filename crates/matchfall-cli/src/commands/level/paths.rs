//! The argument of `level lint` and `level test`, which accept many levels.

use std::path::PathBuf;

use matchfall_files::levels::{self, LevelEntry};

use crate::stdin;

#[derive(clap::Args)]
pub struct LevelPaths {
    /// Level files, folders of level files, names of example levels, or `-` for standard input
    #[arg(value_name = "LEVEL", required = true, value_hint = clap::ValueHint::AnyPath)]
    levels: Vec<PathBuf>,
}

impl LevelPaths {
    pub fn entries(&self) -> Vec<LevelEntry> {
        stdin::prompt_if_requested(&self.levels);
        levels::find_all(&self.levels)
    }
}
