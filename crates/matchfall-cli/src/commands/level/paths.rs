//! The argument of the commands that take many levels.

use std::path::PathBuf;

use matchfall_files::levels::{self, LevelEntry};

use crate::stdin;

#[derive(clap::Args)]
pub struct Pack {
    /// Level files, folders of them, names of examples, or `-`
    #[arg(value_name = "LEVEL", required = true, value_hint = clap::ValueHint::AnyPath)]
    levels: Vec<PathBuf>,
}

impl Pack {
    pub fn entries(&self) -> Vec<LevelEntry> {
        stdin::prompt_if_named(&self.levels);
        levels::find_all(&self.levels)
    }
}
