//! The older levels that `level test --against` compares with.

use std::path::Path;

use matchfall_files::InputError;
use matchfall_files::levels::LevelEntry;
use matchfall_levels::{Level, RuleSet};

/// An older version of a level.
#[derive(Clone)]
pub struct OldVersion {
    pub level: Level,
    pub file: String,
}

impl OldVersion {
    fn read(entry: &LevelEntry, rules: Option<&RuleSet>) -> Result<Self, InputError> {
        Ok(Self { level: entry.read(rules)?.level, file: entry.file() })
    }
}

pub enum Baseline {
    /// Every level is compared with this one level.
    Level(Box<OldVersion>),
    /// Each level is compared with the entry that has the same relative path, ignoring the extension.
    Folder(Vec<LevelEntry>),
}

impl Baseline {
    /// `entries` has the levels that were found at `path`.
    pub fn new(path: &Path, entries: Vec<LevelEntry>, rules: Option<&RuleSet>) -> Result<Self, InputError> {
        match &entries[..] {
            [only] if only.path == path => Ok(Self::Level(OldVersion::read(only, rules)?.into())),
            _ => Ok(Self::Folder(entries)),
        }
    }

    /// Returns `None` if the folder has no level with the same name.
    pub fn old_version_of(
        &self,
        new: &LevelEntry,
        rules: Option<&RuleSet>,
    ) -> Result<Option<OldVersion>, InputError> {
        match self {
            Self::Level(old) => Ok(Some(OldVersion::clone(old))),
            Self::Folder(entries) => {
                let name = new.relative_path.with_extension("");
                let old = entries.iter().find(|old| old.relative_path.with_extension("") == name);
                old.map(|old| OldVersion::read(old, rules)).transpose()
            }
        }
    }
}
