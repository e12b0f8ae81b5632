//! Writes every output file, so that none is ever half written and no file of the user's is lost.
//!
//! A command first makes an [`OutputFile`], which checks that the file may be written. It then does its work, and
//! calls [`OutputFile::write`].

mod kind;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub use self::kind::FileKind;
use crate::error::OutputError;

/// Says which existing file an output may replace.
#[derive(Clone)]
pub enum Replace {
    Never,
    /// A writable file that is empty or of this kind.
    SameKind(FileKind),
    /// A writable file that is empty or holds exactly this text.
    SameText(String),
    Always,
}

impl Replace {
    /// This rule, or [`Replace::Always`] if the user asked for that.
    pub fn unless_forced(self, force: bool) -> Self {
        if force { Self::Always } else { self }
    }
}

/// A file that has passed the checks for writing. The path `-` is standard output.
pub struct OutputFile {
    path: PathBuf,
    replace: Replace,
    /// A folder to create before the file is written.
    folder: Option<PathBuf>,
}

impl OutputFile {
    /// Checks a file in an existing folder.
    pub fn new(path: &Path, replace: Replace) -> Result<Self, OutputError> {
        let file = Self { path: path.into(), replace, folder: None };
        if path != "-" && !is_stream(path) {
            file.check_existing()?;
            // Only an attempt shows whether a folder is writable, because there are many ways to forbid it.
            let attempt = resolve(path).and_then(|full_path| temporary_beside(&full_path));
            attempt.map_err(|error| OutputError::file(path, error))?;
        }
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the file atomically. It checks the existing file again, which may have changed during the work.
    pub fn write(&self, bytes: &[u8]) -> Result<(), OutputError> {
        if self.path == Path::new("-") {
            return io::stdout().write_all(bytes).map_err(OutputError::Stdout);
        }
        self.check_existing()?;
        self.replace_atomically(bytes).map_err(|error| OutputError::file(&self.path, error))
    }

    fn check_existing(&self) -> Result<(), OutputError> {
        let path = &self.path;
        if matches!(self.replace, Replace::Never) && path.symlink_metadata().is_ok() {
            return Err(OutputError::file(path, "it already exists"));
        }
        if path.is_dir() {
            return Err(OutputError::file(path, "it is a folder"));
        }
        let Some(metadata) = path.metadata().ok().filter(fs::Metadata::is_file) else { return Ok(()) };
        // The superuser can open any file, so the permissions are checked too.
        let is_read_only =
            || metadata.permissions().readonly() || File::options().write(true).open(path).is_err();
        let has_text = |text: &str| {
            metadata.len() == text.len() as u64 && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        let reason = match &self.replace {
            Replace::Never | Replace::Always => return Ok(()),
            _ if is_read_only() => "it is read-only".to_owned(),
            _ if metadata.len() == 0 => return Ok(()),
            Replace::SameKind(kind) if !kind.is_kind_of(path).unwrap_or(false) => {
                format!("it exists, and is not {}", kind.description())
            }
            Replace::SameText(text) if !has_text(text) => "it exists, and has other content".to_owned(),
            Replace::SameKind(_) | Replace::SameText(_) => return Ok(()),
        };
        Err(OutputError::NeedsForce { path: path.clone(), reason })
    }

    fn replace_atomically(&self, bytes: &[u8]) -> io::Result<()> {
        if is_stream(&self.path) {
            return fs::write(&self.path, bytes);
        }
        if let Some(folder) = &self.folder {
            fs::create_dir_all(folder)?;
        }
        let full_path = resolve(&self.path)?;
        let mut temporary = temporary_beside(&full_path)?;
        temporary.write_all(bytes)?;
        if let Ok(metadata) = full_path.metadata() {
            temporary.as_file().set_permissions(metadata.permissions())?;
        }
        temporary.persist(full_path).map(drop).map_err(|error| error.error)
    }
}

/// A folder that has passed the checks for writing. It is created when its first file is written.
pub struct OutputFolder(PathBuf);

impl OutputFolder {
    pub fn new(path: &Path) -> Result<Self, OutputError> {
        let check = || {
            let full_path = std::path::absolute(path)?;
            let existing = full_path.ancestors().find(|folder| folder.exists()).unwrap_or(&full_path);
            if existing.is_file() {
                return Err(io::Error::other("expected a folder, but found a file"));
            }
            temporary_beside(&existing.join("file"))
        };
        check().map_err(|error| OutputError::file(path, error))?;
        Ok(Self(path.into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Checks a file in this folder.
    pub fn file(&self, name: impl AsRef<Path>, replace: Replace) -> Result<OutputFile, OutputError> {
        let file = OutputFile { path: self.0.join(name), replace, folder: Some(self.0.clone()) };
        file.check_existing()?;
        Ok(file)
    }
}

/// Rejects an output that is also an input or another output. No flag allows that. `is_stdout_used` says that `-` is
/// not available.
pub fn check_distinct<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: &[OsString],
    is_stdout_used: bool,
) -> Result<(), OutputError> {
    let mut used_paths: Vec<PathBuf> =
        inputs.iter().filter_map(|input| fs::canonicalize(input).ok()).collect();
    if is_stdout_used {
        used_paths.push("-".into());
    }
    for path in outputs {
        let full_path = if path == "-" {
            path.clone()
        } else {
            resolve(path).map_err(|error| OutputError::file(path, error))?
        };
        if used_paths.contains(&full_path) {
            return Err(OutputError::file(path, "it is the input, or another output"));
        }
        used_paths.push(full_path);
    }
    Ok(())
}

/// Whether a path is a device or a pipe, which must be written to and not replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

fn temporary_beside(full_path: &Path) -> io::Result<NamedTempFile> {
    // `create_new` gives the usual permissions. By default, only its owner could read a temporary file.
    tempfile::Builder::new().make_in(full_path.parent().unwrap_or(full_path), |path| File::create_new(path))
}

/// Returns the canonical path of a file. The file does not have to exist, but its folder must exist.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}
