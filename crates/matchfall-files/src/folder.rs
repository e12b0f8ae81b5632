//! Lists the files in a user's folder.

use std::cmp::Ordering;
use std::io;
use std::path::{Path, PathBuf};

use glob::MatchOptions;

/// The files of a folder and its subfolders, in natural order. It skips hidden files, and does not follow links to
/// folders.
pub fn list_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in folder.read_dir()? {
            let entry = entry?;
            if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                if entry.file_type()?.is_dir() { &mut folders } else { &mut files }.push(entry.path());
            }
        }
    }
    files.sort_by(|one, other| natural_order(one, other));
    Ok(files)
}

/// The files that a pattern such as `*.csv` matches, in natural order. The shells of Windows leave this to the program.
/// A path that exists, or that matches nothing, stands for itself.
pub fn expand_wildcards(path: &Path) -> Vec<PathBuf> {
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_leading_dot: true,
        ..MatchOptions::new()
    };
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && path.symlink_metadata().is_err());
    // A bracket is an ordinary character of a name there.
    let matches = pattern.and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok());
    let mut paths = Vec::from_iter(matches.into_iter().flatten().flatten());
    paths.sort_by(|one, other| natural_order(one, other));
    if paths.is_empty() { vec![path.into()] } else { paths }
}

/// Sorts 2 before 10, and `level-2` before `level-2-hard`, ignoring letter case.
pub fn natural_order(one: &Path, other: &Path) -> Ordering {
    let key = |path: &Path| path.with_extension("").to_string_lossy().to_lowercase();
    alphanumeric_sort::compare_str(key(one), key(other)).then_with(|| one.cmp(other))
}
