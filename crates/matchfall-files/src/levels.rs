//! Finds and reads levels: files, folders of files, and the examples by name.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use matchfall_levels::{Example, LevelReader, LevelText, RuleSet, examples, rule_examples};

use crate::error::InputError;
use crate::folder::{expand_wildcards, list_files, natural_order};
use crate::input::Input;
use crate::messages::display_path;
use crate::rules;

/// The examples of both versions.
pub fn all_examples() -> impl Iterator<Item = &'static Example> {
    examples().iter().chain(rule_examples())
}

/// Returns the example level with this name, unless a file has the same name.
pub fn example(name: &OsStr) -> Option<Input> {
    let example = all_examples().find(|example| name == example.id && !Path::new(name).is_file())?;
    Some(Input::Argument(example.text.into()))
}

/// Reads a level file, or a bare grid, which is tiles with no settings. A `.toml` file is never read as a bare grid.
pub fn read(input: &Input, reader: LevelReader) -> Result<LevelText, InputError> {
    let is_toml =
        matches!(input, Input::File(path) if path.extension().is_some_and(|extension| extension == "toml"));
    rules::read(
        input,
        reader,
        |reader, text| if is_toml { reader.read_file(text) } else { reader.read(text) },
    )
}

/// A level that has been found, but not read yet.
pub struct LevelEntry {
    pub path: PathBuf,
    /// The path relative to the folder that was searched, or the file's name if no folder was searched.
    pub relative_path: PathBuf,
    /// Set if this entry represents a folder that is empty or cannot be listed.
    folder_error: Option<InputError>,
}

/// Finds the levels at several paths. Files are sorted in natural order, because a shell's wildcard lists 10 before
/// 2. If any path names an example, the order is left as it is.
pub fn find_all(paths: &[PathBuf]) -> Vec<LevelEntry> {
    let paths = Vec::from_iter(paths.iter().flat_map(|path| expand_wildcards(path)));
    let mut entries = Vec::from_iter(paths.iter().flat_map(|path| find(path)));
    if paths.iter().all(|path| example(path.as_os_str()).is_none()) {
        entries.sort_by(|one, other| natural_order(&one.path, &other.path));
    }
    // A pattern such as `*.toml` also matches the rules of the levels.
    if paths.len() > 1 {
        entries.retain(|entry| !is_rules_or_map(&entry.path));
    }
    entries.dedup_by(|one, other| one.path == other.path);
    entries
}

/// Finds every level in a folder and its subfolders, but no rules file or map. If `path` is not a folder, it is the only entry.
pub fn find(path: &Path) -> Vec<LevelEntry> {
    let single = LevelEntry {
        path: path.into(),
        relative_path: path.file_name().map_or(path, Path::new).into(),
        folder_error: None,
    };
    if !path.is_dir() {
        return vec![single];
    }
    let (mut files, problem) = match list_files(path) {
        Ok(files) => (files, None),
        Err(error) => (Vec::new(), Some(format!("cannot read the folder: {error}"))),
    };
    files.retain(|file| is_level_file(file) && !is_rules_or_map(file));
    let problem = problem.or_else(|| {
        files.is_empty().then(|| "the folder has no .toml or .json file with a level".to_owned())
    });
    let mut entries = Vec::from_iter(files.iter().map(|file| LevelEntry {
        path: file.clone(),
        relative_path: file.strip_prefix(path).unwrap_or(file).into(),
        folder_error: None,
    }));
    if let Some(message) = problem {
        let folder_error = Some(InputError::InFile { path: path.into(), message });
        entries.push(LevelEntry { folder_error, ..single });
    }
    entries
}

impl LevelEntry {
    /// The path as a string, for reports.
    pub fn file(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    /// A message about this level that names its file.
    pub fn describe(&self, message: impl std::fmt::Display) -> String {
        format!("{}: {message}", display_path(&self.path))
    }

    /// Reads the level file. A bare grid is an error here, unless it is given `rules`.
    pub fn read(&self, rules: Option<&RuleSet>) -> Result<LevelText, InputError> {
        if let Some(error) = &self.folder_error {
            return Err(error.clone());
        }
        let input = match example(self.path.as_os_str()) {
            Some(example) => example,
            None if self.path == Path::new("-") => Input::Stdin,
            None if self.path.symlink_metadata().is_err() => {
                return Err(InputError::NoSuchLevel(self.file()));
            }
            None => Input::File(self.path.clone()),
        };
        if self
            .path
            .extension()
            .is_some_and(|extension| ["xlsx", "xls", "ods", "csv"].iter().any(|known| extension == *known))
        {
            return Err(
                input.error("found a spreadsheet; `matchfall level import` turns it into level files")
            );
        }
        if is_rules_or_map(&self.path) {
            let message = "found rules, a map or a model of players, expected a level; `matchfall level rules FILE` checks rules";
            return Err(input.error(message));
        }
        read_entry(&input, rules)
    }

    /// Reads a text as if it were the content of the level file.
    pub fn read_text(&self, text: &str, rules: Option<&RuleSet>) -> Result<LevelText, InputError> {
        read_entry(&Input::Upload { path: self.path.clone(), bytes: text.as_bytes().into() }, rules)
    }
}

fn read_entry(input: &Input, rules: Option<&RuleSet>) -> Result<LevelText, InputError> {
    match rules {
        Some(rules) => read(input, LevelReader::new().with_rules(Some(rules.clone()))),
        None => rules::read(input, LevelReader::new(), |reader, text| reader.read_file(text)),
    }
}

fn is_rules_or_map(path: &Path) -> bool {
    // Nearly every level has this line, which saves parsing it twice.
    let is_other = |text: String| !text.contains("\nboard =") && LevelReader::is_rules_or_map(&text);
    path.is_file() && Input::File(path.into()).read_text(rules::MAX_BYTES).is_ok_and(is_other)
}

fn is_level_file(path: &Path) -> bool {
    let is_known =
        |extension: &OsStr| ["toml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known));
    path.extension().is_some_and(is_known)
}
