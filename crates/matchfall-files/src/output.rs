//! Writes output files, so that none is ever half written and no input is overwritten.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::OutputError;

/// Checks output paths before any work is done. It rejects a path that is a folder, is in a missing folder, or would
/// overwrite an input or another output. `is_stdout_used` says that `-` is not available.
pub fn check_paths(files: &[&PathBuf], inputs: &[OsString], is_stdout_used: bool) -> Result<(), OutputError> {
    let mut used_paths: Vec<PathBuf> =
        inputs.iter().filter_map(|input| fs::canonicalize(input).ok()).collect();
    if is_stdout_used {
        used_paths.push("-".into());
    }
    for &path in files {
        let full_path = if path == "-" {
            path.clone()
        } else {
            resolve(path).map_err(|error| OutputError::file(path, error))?
        };
        if full_path.is_dir() {
            return Err(OutputError::file(path, "it is a folder"));
        }
        if used_paths.contains(&full_path) {
            return Err(OutputError::file(path, "it is the input, or another output"));
        }
        used_paths.push(full_path);
    }
    Ok(())
}

/// Replaces a file atomically, so that it is never half written. `-` is standard output.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), OutputError> {
    if path == "-" {
        return io::stdout().write_all(bytes).map_err(OutputError::Stdout);
    }
    replace_atomically(path, bytes).map_err(|error| OutputError::file(path, error))
}

fn replace_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old_metadata = path.metadata().ok();
    // A device or a pipe must be written to, and not replaced.
    if old_metadata.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    let full_path = resolve(path)?;
    let folder = full_path.parent().unwrap_or(&full_path);
    // `create_new` gives the usual permissions. By default, only its owner could read a temporary file.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    temporary.write_all(bytes)?;
    if let Some(metadata) = old_metadata {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    temporary.persist(full_path).map(drop).map_err(|error| error.error)
}

/// Makes a folder and its parents, unless they exist.
pub fn create_folder(path: &Path) -> Result<(), OutputError> {
    fs::create_dir_all(path).map_err(|error| OutputError::file(path, error))
}

/// Returns the canonical path of a file. The file does not have to exist, but its folder must exist.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}
