//! Writes output files, so that none is ever half written and no input is overwritten.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::OutputError;

/// Refuses, before any work is done, files that cannot be written or that would overwrite something needed.
pub fn check(files: &[&PathBuf], inputs: &[OsString], is_output_taken: bool) -> Result<(), OutputError> {
    let mut taken: Vec<PathBuf> = inputs.iter().filter_map(|input| fs::canonicalize(input).ok()).collect();
    taken.extend(is_output_taken.then(|| "-".into()));
    for &path in files {
        let place = if path == "-" {
            path.clone()
        } else {
            resolved(path).map_err(|error| OutputError::file(path, error))?
        };
        if place.is_dir() {
            return Err(OutputError::file(path, "it is a folder"));
        }
        if taken.contains(&place) {
            return Err(OutputError::file(path, "it is the input, or another output"));
        }
        taken.push(place);
    }
    Ok(())
}

/// Replaces a file atomically, so that it is never half written. `-` is standard output.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), OutputError> {
    if path == "-" {
        return io::stdout().write_all(bytes).map_err(OutputError::Stdout);
    }
    let replace = || {
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, bytes);
        }
        let place = resolved(path)?;
        let folder = place.parent().unwrap_or(&place);
        // Made like any new file, since a temporary one would be private.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        draft.write_all(bytes)?;
        old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
        draft.persist(place).map(drop).map_err(|error| error.error)
    };
    replace().map_err(|error| OutputError::file(path, error))
}

/// Makes a folder and its parents, unless they exist.
pub fn create_folder(path: &Path) -> Result<(), OutputError> {
    fs::create_dir_all(path).map_err(|error| OutputError::file(path, error))
}

/// The full path of a file that need not exist yet, in a folder that must.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}
