//! The temporary folder that holds a copy of the solution, its harness and the compiler's output.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use crate::error::{Halt, JudgeError};
use crate::process::{Process, StopReason};
use crate::verdict::{Failure, Verdict};

/// The subfolder for the solution's copy, so that its name cannot clash with the name of a harness.
pub const SOURCE_FOLDER: &str = "source";

/// A harness prints this before each answer, to tell answers from the solution's debug prints.
pub const ANSWER_PREFIX: &str = "\u{1}matchfall:";

const MAX_COMPILE_TIME: Duration = Duration::from_secs(120);
const MAX_COMPILE_MEMORY: usize = 4 << 30;

pub struct WorkFolder {
    folder: TempDir,
    /// Code that is inserted into the solution's first line. It is removed from the compiler's messages.
    prelude: &'static str,
}

impl WorkFolder {
    pub fn new(prelude: &'static str) -> Result<Self, JudgeError> {
        Ok(Self { folder: TempDir::new().map_err(JudgeError::TemporaryFiles)?, prelude })
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root().join(name)
    }

    /// Writes a file, and returns its full path as an argument for a command.
    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<OsString, JudgeError> {
        let path = self.path(name);
        if let Some(parent) = path.parent() {
            fs::create_dir_all(parent).map_err(JudgeError::TemporaryFiles)?;
        }
        fs::write(&path, text).map_err(JudgeError::TemporaryFiles)?;
        Ok(path.into())
    }

    /// Runs a compiler. If it fails, the solution fails with the compiler's messages.
    pub fn compile(&self, command: &[OsString]) -> Result<(), Halt> {
        let mut compiler = Process::start(command, ANSWER_PREFIX, MAX_COMPILE_MEMORY, Some(self.root()))?;
        compiler.close_input();
        let message = match compiler.receive(MAX_COMPILE_TIME) {
            Err(StopReason::Ended(status)) if status.success() => return Ok(()),
            Err(StopReason::Interrupted) => return Err(JudgeError::Interrupted.into()),
            Err(StopReason::Ended(_)) => "it does not compile",
            _ => "the compiler ran out of time or memory",
        };
        let stderr = self.clean_message(&compiler.output().stderr);
        Err(Failure::new(Verdict::Error, message.to_owned(), stderr).into())
    }

    /// Removes this folder's path and the prelude from a message, so that it shows the file as the user wrote it.
    pub fn clean_message(&self, message: &str) -> String {
        let mut message = message.replace(self.prelude, "");
        for prefix in [self.path(SOURCE_FOLDER).join(""), self.path("")] {
            message = message.replace(&*prefix.to_string_lossy(), "");
        }
        message
    }
}
