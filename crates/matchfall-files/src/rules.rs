//! Finds and reads rules: shipped rule sets by name, and rules files with the files that they extend.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use matchfall::internal::quote;
use matchfall::text::ReadError;
use matchfall_levels::{LevelReader, RuleSet};

use crate::error::InputError;
use crate::input::Input;

pub(crate) const MAX_BYTES: usize = 1 << 20;

/// A longer chain of `extends` is almost certainly a loop.
const MAX_DEPTH: usize = 8;

/// The rules with a name, or in a file. A relative path starts from `folder`.
pub fn load(name: &str, folder: &Path) -> Result<RuleSet, InputError> {
    load_at_depth(name, folder, 0)
}

fn load_at_depth(name: &str, folder: &Path, depth: usize) -> Result<RuleSet, InputError> {
    if let Some(rules) = RuleSet::named(name) {
        return Ok(rules);
    }
    let Some(path) = find_file(name, folder) else {
        return Err(InputError::InText(format!(
            "there is no rule set or rules file {}; the shipped rule sets are {}",
            quote(name),
            Vec::from_iter(RuleSet::names()).join(", ")
        )));
    };
    if depth == MAX_DEPTH {
        let message = format!(
            "{} extends itself, or is past the limit of {MAX_DEPTH} files that extend each other",
            quote(name)
        );
        return Err(InputError::InText(message));
    }
    read_at_depth(&Input::File(path), LevelReader::new(), depth + 1, |reader, text| reader.read_rules(text))
}

/// Reads an input that may name rules files. Their paths start from its folder, or from the current one if it is not a
/// file.
pub(crate) fn read<T>(
    input: &Input,
    reader: LevelReader,
    parse: impl Fn(&LevelReader, &str) -> Result<T, ReadError>,
) -> Result<T, InputError> {
    read_at_depth(input, reader, 0, parse)
}

fn read_at_depth<T>(
    input: &Input,
    reader: LevelReader,
    depth: usize,
    parse: impl Fn(&LevelReader, &str) -> Result<T, ReadError>,
) -> Result<T, InputError> {
    let folder = input.path().parent().unwrap_or(Path::new(""));
    // A mistake inside a rules file is reported there, and not at the line that names the file.
    let inner_error = RefCell::new(None);
    let loader = |name: &str| {
        load_at_depth(name, folder, depth).map_err(|error| {
            inner_error
                .replace(Some(error.clone()).filter(|error| matches!(error, InputError::InFile { .. })));
            error.into()
        })
    };
    let reader = reader.with_loader(&loader);
    input.read(MAX_BYTES, |text| parse(&reader, text)).map_err(|error| inner_error.take().unwrap_or(error))
}

/// The value of `rules` with which a level in `level_folder` finds a rules file. It is `None` for shipped rules.
pub fn path_from(level_folder: &Path, name: &str, folder: &Path) -> Option<String> {
    let file = find_file(name, folder).filter(|_| RuleSet::named(name).is_none())?.canonicalize().ok()?;
    // The folder of the levels may not exist yet.
    let absolute = std::path::absolute(level_folder).ok()?;
    let start = absolute
        .ancestors()
        .find_map(|part| Some(part.canonicalize().ok()?.join(absolute.strip_prefix(part).ok()?)))?;
    Some(pathdiff::diff_paths(file, start)?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// Only a regular file is opened, since a device or a pipe could make the program wait for ever.
fn find_file(name: &str, folder: &Path) -> Option<PathBuf> {
    [name.to_owned(), format!("{name}.toml")]
        .map(|name| folder.join(name))
        .into_iter()
        .find(|path| path.is_file())
}
