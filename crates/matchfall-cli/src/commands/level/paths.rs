//! The argument of the commands that accept many levels.

use std::path::PathBuf;

use matchfall_files::InputError;
use matchfall_files::levels::{self, LevelEntry};
use matchfall_files::messages::display_path;
use matchfall_levels::{Level, RuleSet};

use super::choices::RulesFlag;
use crate::output::stderr;
use crate::stdin;

#[derive(clap::Args)]
pub struct LevelPaths {
    /// Level files, folders of level files, names of example levels, or `-` for standard input
    #[arg(value_name = "LEVEL", required = true, value_hint = clap::ValueHint::AnyPath)]
    levels: Vec<PathBuf>,

    #[command(flatten)]
    pub rules: RulesFlag,
}

impl LevelPaths {
    pub fn entries(&self) -> Vec<LevelEntry> {
        stdin::prompt_if_requested(&self.levels);
        levels::find_all(&self.levels)
    }
}

/// Reads a level, and prints the notes on how it was read.
pub fn read_level(entry: &LevelEntry, rules: Option<&RuleSet>) -> Result<Level, InputError> {
    let text = entry.read(rules)?;
    for note in &text.notes {
        stderr::note(&format!("{}: {note}", display_path(&entry.path)));
    }
    Ok(text.level)
}
