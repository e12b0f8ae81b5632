//! The many levels that a command is given: files, folders and examples.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use matchfall_levels::Level;

use super::source;
use crate::exit::Failure;
use crate::input::Input;
use crate::report;

#[derive(clap::Args)]
pub struct Pack {
    /// Level files, folders of them, names of examples, or `-`
    #[arg(value_name = "LEVEL", required = true, value_hint = clap::ValueHint::AnyPath)]
    levels: Vec<PathBuf>,
}

/// A level, or why there is none.
pub struct Entry {
    pub path: PathBuf,
    /// Its path within the folder that it was found in, or else its file's name.
    pub inner: PathBuf,
    fault: Option<String>,
}

impl Pack {
    /// Files are in natural order, since a shell's pattern gives 10 before 2.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::from_iter(self.levels.iter().flat_map(|path| Entry::all_in(path)));
        if self.levels.iter().all(|path| source::example(path.as_os_str()).is_none()) {
            entries.sort_by(|one, other| natural_order(&one.path, &other.path));
        }
        entries.dedup_by(|one, other| one.path == other.path);
        entries
    }
}

impl Entry {
    pub fn all_in(path: &Path) -> Vec<Self> {
        let entry = |file: &Path, fault| {
            let inner =
                file.strip_prefix(path).ok().filter(|_| file != path).or(file.file_name().map(Path::new));
            Self { path: file.into(), inner: inner.unwrap_or(file).into(), fault }
        };
        if !path.is_dir() {
            return vec![entry(path, None)];
        }
        let mut files = Vec::new();
        let fault = match walk(path, &mut files) {
            Err(error) => Some(format!("cannot read the folder: {error}")),
            Ok(()) => files.is_empty().then(|| "the folder has no .toml or .json file".to_owned()),
        };
        files.sort_by(|one, other| natural_order(one, other));
        let fault = fault.map(|why| entry(path, Some(format!("{}: {why}", report::name_of(path)))));
        files.iter().map(|file| entry(file, None)).chain(fault).collect()
    }

    pub fn file(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    /// The error names the file.
    pub fn read(&self) -> Result<Level, String> {
        let read = || {
            let is_spreadsheet =
                self.path.extension().is_some_and(|ending| ending == "xlsx" || ending == "csv");
            let input = match source::example(self.path.as_os_str()) {
                Some(example) => Input::Argument(example.text.into()),
                None if self.path == Path::new("-") => Input::Stdin,
                None if self.path.symlink_metadata().is_err() => return Err(source::unknown(&self.file())),
                None => Input::File(self.path.clone()),
            };
            if is_spreadsheet {
                return Err(
                    input.failure("found a spreadsheet; `matchfall level import` makes level files of it")
                );
            }
            input.read(source::MAX_BYTES, str::parse)
        };
        self.fault.clone().map_or_else(|| read().map_err(Failure::into_message), Err)
    }
}

/// Passes over hidden files, and does not follow links to folders.
fn walk(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let (entry, is_level) =
            (entry?, |ending: &OsStr| ["toml", "json"].iter().any(|own| ending.eq_ignore_ascii_case(own)));
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            walk(&entry.path(), files)?;
        } else if entry.path().extension().is_some_and(is_level) {
            files.push(entry.path());
        }
    }
    Ok(())
}

/// 2 before 10, and `level-2` before `level-2-hard`, in any case of letters.
pub fn natural_order(one: &Path, other: &Path) -> Ordering {
    let key = |path: &Path| path.with_extension("").to_string_lossy().to_lowercase();
    alphanumeric_sort::compare_str(key(one), key(other)).then_with(|| one.cmp(other))
}
