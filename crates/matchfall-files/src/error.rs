//! The errors of reading and writing. Their messages are safe to print, even if a file name has control characters.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use matchfall::internal::terminal_safe;

use crate::messages::display_path;

/// An input that is missing or cannot be read.
#[derive(Clone, Debug, thiserror::Error)]
pub enum InputError {
    #[error(
        "there is no file named `{}` (if that is the puzzle itself, give it on standard input)",
        terminal_safe(.0)
    )]
    NoSuchFile(String),
    #[error(
        "there is no file or example named `{}` (`matchfall level examples` lists the examples)",
        terminal_safe(.0)
    )]
    NoSuchLevel(String),
    /// An error in a file or a folder.
    #[error("{}: {message}", display_path(.path))]
    InFile { path: PathBuf, message: String },
    /// An error in an argument or in standard input.
    #[error("{0}")]
    InText(String),
}

/// An output that cannot be written.
#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    #[error("cannot write {}: {cause}", display_path(.path))]
    File { path: PathBuf, cause: String },
    /// An existing file that is replaced only if the user insists.
    #[error("cannot write {}: {reason} (--force replaces it)", display_path(.path))]
    NeedsForce { path: PathBuf, reason: String },
    #[error("cannot write the output: {0}")]
    Stdout(io::Error),
}

impl OutputError {
    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::File { path: path.into(), cause: cause.to_string() }
    }
}
